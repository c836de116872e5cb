import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Hall } from '../../../domain/scores/hall.ts';
import { wasImported, type ImportStore } from '../../../state/import/importer.ts';
import { Button } from '../../controls/Button.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages } from '../../services.ts';

/** Says what became of an import whose tab was closed: all of it was saved, or none. */
export function CutShortNotice({
  importer,
  hall,
}: {
  importer: ImportStore;
  hall: Hall;
}): ReactNode {
  const { shell, importing: text } = useMessages('importing');
  const at = useStore(importer, (state) => state.cutShortAt);
  if (at === undefined) return null;

  const saved = wasImported(hall, at);
  const close = <Button onClick={importer.getState().acknowledge}>{shell.close}</Button>;
  return (
    <Notice tone={saved ? 'good' : 'bad'} actions={close}>
      {saved ? text.finishedUnseen(at) : text.cutShort(at)}
    </Notice>
  );
}
