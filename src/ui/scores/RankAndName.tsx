import type { ReactNode } from 'react';
import type { Standing } from '../../domain/scores/ranking.ts';
import { RankBadge } from '../controls/Ranking.tsx';
import { playerAddress } from '../routes.ts';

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
