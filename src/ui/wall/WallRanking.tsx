import type { ReactNode } from 'react';
import { isOnPodium } from '../../domain/scores/ranking.ts';
import { ROWS_ON_WALL } from '../../domain/wall/slides.ts';
import { useMessages } from '../services.ts';
import { lengthOf } from '../controls/lengthOf.ts';
import styles from './WallRanking.module.css';

interface WallRow {
  readonly rank: number;
  readonly name: string;
  /** As it is to be read: points, a time or a count of words. */
  readonly value: string;
  /** It gets no medal, whatever its rank. */
  readonly isPlain?: boolean;
  readonly afterName?: ReactNode;
  readonly glow?: string | undefined;
}

interface Props {
  readonly label: string;
  readonly headers: Readonly<Record<'rank' | 'name' | 'value', string>>;
  /** Up to ten. Each gets a tenth of the height, whatever it holds. */
  readonly rows: readonly WallRow[];
}

export function WallRanking({ label, headers, rows }: Props): ReactNode {
  const { format } = useMessages();
  return (
    <div className={styles.ranking}>
      <div className={styles.slots} aria-hidden>
        {Array.from({ length: ROWS_ON_WALL }, (_, slot) => (
          <i key={slot} data-vacant={slot >= rows.length ? format.number(slot + 1) : undefined} />
        ))}
      </div>
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col">{headers.rank}</th>
            <th scope="col">{headers.name}</th>
            <th scope="col">{headers.value}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ rank, name, value, isPlain, afterName, glow }, slot) => (
            // Rows are keyed by slot, since one that moved would play its entrance again.
            <tr
              key={slot}
              data-medal={isOnPodium(rank) && !isPlain ? rank : undefined}
              data-glow={glow}
              style={{ animationDelay: `${slot * 50}ms` }}
            >
              <td>
                <span>{format.number(rank)}</span>
              </td>
              <td style={lengthOf(name)}>
                <bdi translate="no">{name}</bdi>
                {afterName}
              </td>
              <td style={lengthOf(value)}>
                <b>{value}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
