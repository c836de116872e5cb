import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { importId, type ImportStore } from '../../../state/import/importer.ts';
import { Button } from '../../controls/Button.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { useMessages } from '../../services.ts';
import { useView } from '../../useView.ts';

/** Says what became of an import whose tab was closed: all of it was saved, or none. */
export function CutShortNotice({ importer }: { importer: ImportStore }): ReactNode {
  const { shell, importing: text } = useMessages('importing');
  const at = useStore(importer, (state) => state.cutShortAt);
  const saved = useView(at === undefined ? undefined : { view: 'entry', id: importId(at) }).value;
  if (at === undefined || saved === undefined) return null;

  const close = <Button onClick={importer.getState().acknowledge}>{shell.close}</Button>;
  return (
    <Notice tone={saved ? 'good' : 'bad'} actions={close}>
      {saved ? text.finishedUnseen(at) : text.cutShort(at)}
    </Notice>
  );
}
