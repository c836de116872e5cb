import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { createUpsetsStore } from '../../state/leagues/upsets.ts';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { useMessages, useServices } from '../services.ts';

/** Asks before a change, made on any page, that would alter a league's champion or its finalists. */
export function UpsetQuestion(): ReactNode {
  const { format, leagues: text } = useMessages();
  const { asked } = useStore(useServices().feature(createUpsetsStore));
  if (!asked) return null;
  const { upsets, answer } = asked;
  return (
    <ConfirmDialog
      title={text.upset.title}
      action={text.upset.anyway}
      onConfirm={() => answer(true)}
      onClose={() => answer(false)}
    >
      {(['champion', 'finalists'] as const).map((kind) => {
        const names = upsets.filter((each) => each.kind === kind).map(({ league }) => league);
        return names.length > 0 && <p key={kind}>{text.upset[kind](format.someOf(names))}</p>;
      })}
    </ConfirmDialog>
  );
}
