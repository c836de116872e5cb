import type { ReactNode } from 'react';
import type { Page } from '../../domain/scores/views/view.ts';
import { IconButton } from '../controls/Button.tsx';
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
