import type { ReactNode } from 'react';
import { useMessages } from '../services.ts';
import { IconButton } from './Button.tsx';
import { firstClickOnly } from './presses.ts';
import styles from './RankBadge.module.css';

const MEDALS = [styles.gold, styles.silver, styles.bronze];

/** A rank, with a medal for the first three unless it `isPlain`. */
export function RankBadge({ rank, isPlain }: { rank: number; isPlain?: boolean }): ReactNode {
  const { format } = useMessages();
  return (
    <span className={(!isPlain && MEDALS[rank - 1]) || styles.rank}>{format.number(rank)}</span>
  );
}

/** The head of a board's or a race's table. `value` names the third column. */
export function RankingHead(props: { value: string; hasActions: boolean }): ReactNode {
  const { headers, actions } = useMessages().scores;
  return (
    <thead>
      <tr>
        <th>{headers.rank}</th>
        <th>{headers.name}</th>
        <th>{props.value}</th>
        {props.hasActions && (
          <th>
            <span className="visually-hidden">{actions}</span>
          </th>
        )}
      </tr>
    </thead>
  );
}

/** Removes a player from a board or a race. */
export function RemoveButton({
  name,
  onRemove,
}: {
  name: string;
  onRemove: (name: string) => void;
}): ReactNode {
  const { remove } = useMessages().scores;
  return (
    <IconButton icon="trash" label={remove(name)} onClick={firstClickOnly(() => onRemove(name))} />
  );
}
