import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { createImportStore } from '../../state/spreadsheets/importer.ts';
import { Button } from '../controls/Button.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';

/** Says what became of an import whose tab was closed: all of it was saved, or none. */
export function CutShortNotice(): ReactNode {
  const { shell, spreadsheets } = useMessages();
  const { cutShort: begun, forgetCutShort } = useStore(useServices().feature(createImportStore));
  const entry = useView(begun?.id ? { view: 'entry', id: begun.id } : undefined).value;
  if (!begun || (begun.id && entry === undefined)) return null;

  const outcome = begun.id === null ? 'unknown' : entry ? 'saved' : 'lost';
  const close = <Button onClick={forgetCutShort}>{shell.close}</Button>;
  return (
    <Notice tone={outcome === 'saved' ? 'good' : 'bad'} actions={close}>
      {spreadsheets.cutShort[outcome](begun.at)}
    </Notice>
  );
}
