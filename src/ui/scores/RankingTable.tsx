import { memo, type ReactNode, type Ref } from 'react';
import { isOnPodium, type Standing } from '../../domain/scores/ranking.ts';
import type { Rule } from '../../domain/scores/rules.ts';
import type { StandingsPage } from '../../domain/scores/views/boards.ts';
import { RankBadge, RankingHead, RemoveButton } from '../controls/Ranking.tsx';
import { playerAddress } from '../routes.ts';
import { useMessages } from '../services.ts';
import styles from '../controls/ranking.module.css';
import { useGlow, type Glow } from './useGlow.ts';
import { useOwnPlayer } from './useOwnPlayer.ts';
import { valueText } from './wording.ts';

interface Props {
  /** A guest's table is given no way to remove a player. */
  readonly onRemove?: ((name: string) => void) | undefined;
  readonly ref?: Ref<HTMLTableElement>;
  readonly label: string;
  readonly rule: Rule;
  readonly page: Pick<StandingsPage, 'rows' | 'latest'>;
  readonly isBusy?: boolean;
}

export function RankingTable({ ref, label, rule, page, isBusy, onRemove }: Props): ReactNode {
  const { scores: text } = useMessages();
  const glowOf = useGlow(page);
  const own = useOwnPlayer();
  const valueName = rule === 'fastest' ? text.time : text.headers.score;
  return (
    <div className={styles.frame}>
      <table ref={ref} className={styles.table} aria-label={label} aria-busy={isBusy} tabIndex={-1}>
        <RankingHead value={valueName} hasActions={Boolean(onRemove)} />
        <tbody>
          {page.rows.map((player) => (
            <PlayerRow
              key={player.player}
              {...player}
              rule={rule}
              isOwn={player.player === own}
              glow={glowOf(player.name)}
              onRemove={onRemove}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

type RowProps = Standing &
  Pick<Props, 'rule' | 'onRemove'> & { readonly glow: Glow | undefined; readonly isOwn: boolean };

/** Memoised, since a change leaves most rows as they were. */
const PlayerRow = memo(function PlayerRow(props: RowProps): ReactNode {
  const { rank, player, name, value, rule, glow, isOwn, onRemove } = props;
  const words = useMessages();
  return (
    <tr
      aria-current={isOwn || undefined}
      data-glow={glow}
      data-podium={isOnPodium(rank) || undefined}
    >
      <RankAndName rank={rank} player={player} name={name} />
      <td>{valueText(rule, value, words)}</td>
      {onRemove && (
        <td>
          <RemoveButton name={name} onRemove={onRemove} />
        </td>
      )}
    </tr>
  );
});

/** The first two cells of a player's row, on a board or in a league. */
export function RankAndName({ rank, player, name }: Omit<Standing, 'value'>): ReactNode {
  return (
    <>
      <td>
        <RankBadge rank={rank} />
      </td>
      <td translate="no">
        <a href={playerAddress(player)}>
          <bdi>{name}</bdi>
        </a>
      </td>
    </>
  );
}
