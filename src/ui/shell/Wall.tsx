import type { ReactNode } from 'react';
import { ROWS_ON_WALL } from '../../domain/wall/slides.ts';
import { onDemand } from '../onDemand.tsx';
import { useIsShared } from '../services.ts';
import { useView } from '../useView.ts';
import { WallDisplay } from '../wall/WallDisplay.tsx';

const RaceWall = onDemand(() => import('../race/wall/RaceWall.tsx'), { sections: ['race'] });

/** The wall shows the boards, and gives way to a race while one is on. */
export default function Wall({ board, query }: { board: string; query: string }): ReactNode {
  const race = useView(useIsShared() ? { view: 'race', limit: ROWS_ON_WALL } : undefined).value;
  const address = useView({ view: 'hall' }).value?.guestAddress ?? '';
  const takeover = race?.isOnWall && <RaceWall race={race} address={address} />;
  return <WallDisplay board={board} query={query} takeover={takeover} />;
}
