import type { ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { Pair } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';

interface Props {
  /** Where each page after the first begins, up to the one on screen. */
  readonly starts: readonly number[];
  /** Where the next page begins: null if there is none, and undefined while that is not known. */
  readonly next: number | null | undefined;
  readonly onTurn: (starts: readonly number[]) => void;
}

/** Turns the pages of a list that is read from the ledger, newest first. */
export function NewerOlder({ starts, next, onTurn }: Props): ReactNode {
  const text = useMessages().scores.history;
  if (starts.length === 0 && !next) return null;
  return (
    <Pair>
      <Button
        icon="back"
        aria-disabled={starts.length === 0}
        onClick={() => onTurn(starts.slice(0, -1))}
      >
        {text.newer}
      </Button>
      <Button
        icon="forward"
        aria-disabled={!next}
        onClick={() => next && onTurn([...starts, next])}
      >
        {text.older}
      </Button>
    </Pair>
  );
}
