import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { createCutShortStore } from '../../state/spreadsheets/cutShort.ts';
import { Button } from '../controls/Button.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages, useServices } from '../services.ts';
import { useView } from '../useView.ts';

/** Says what became of an import whose tab was closed: all of it was saved, or none. */
export function CutShortNotice(): ReactNode {
  const { shell, spreadsheets } = useMessages('spreadsheets');
  const { begun, acknowledge } = useStore(useServices().feature(createCutShortStore));
  const entry = useView(begun?.id ? { view: 'entry', id: begun.id } : undefined).value;
  if (!begun || (begun.id && entry === undefined)) return null;

  const outcome = begun.id === null ? 'unknown' : entry ? 'saved' : 'lost';
  const close = <Button onClick={acknowledge}>{shell.close}</Button>;
  return (
    <Notice tone={outcome === 'saved' ? 'good' : 'bad'} actions={close}>
      {spreadsheets.cutShort[outcome](begun.at)}
    </Notice>
  );
}
