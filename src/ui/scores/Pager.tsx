import type { ReactNode } from 'react';
import type { Page } from '../../domain/scores/views/view.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Pair } from '../controls/Layout.tsx';
import { useMessages } from '../services.ts';
import styles from './Leaderboard.module.css';

interface Props {
  readonly page: Page<unknown>;
  readonly size: number;
  /** Says which rows are on the page. */
  readonly describe?: (first: number, last: number, total: number) => string;
  readonly onTurn: (offset: number) => void;
}

export function Pager({ page, size, describe, onTurn }: Props): ReactNode {
  const { rows, offset, matches } = page;
  const { scores: text } = useMessages();
  const isLast = offset + size >= matches;
  return (
    <div className={styles.pager}>
      <p className="muted" role="status">
        {rows.length > 0 && describe?.(offset + 1, offset + rows.length, matches)}
      </p>
      {matches > size && (
        <>
          <IconButton
            icon="back"
            label={text.previousPage}
            aria-disabled={offset === 0}
            onClick={() => onTurn(Math.max(0, offset - size))}
          />
          <IconButton
            icon="forward"
            label={text.nextPage}
            aria-disabled={isLast}
            onClick={() => onTurn(isLast ? offset : offset + size)}
          />
        </>
      )}
    </div>
  );
}

interface NewerOlderProps {
  /** Where each page after the first begins, up to the one on screen. */
  readonly starts: readonly number[];
  /** Where the next page begins: null if there is none, and undefined while that is not known. */
  readonly next: number | null | undefined;
  readonly onTurn: (starts: readonly number[]) => void;
}

/** Turns the pages of a list that is read from the ledger, newest first. */
export function NewerOlder({ starts, next, onTurn }: NewerOlderProps): ReactNode {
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
