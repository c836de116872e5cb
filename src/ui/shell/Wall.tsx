import type { ReactNode } from 'react';
import { ROWS_ON_WALL } from '../../domain/wall/slides.ts';
import { RaceWall } from '../race/wall/RaceWall.tsx';
import type { Route } from '../routes.ts';
import { useIsShared } from '../services.ts';
import { useView } from '../useView.ts';
import { WallDisplay } from '../wall/WallDisplay.tsx';

/** The wall shows the boards, and gives way to a race while one is on. */
export default function Wall({ route }: { route: Route }): ReactNode {
  const race = useView(useIsShared() ? { view: 'race', limit: ROWS_ON_WALL } : undefined).value;
  const hall = useView({ view: 'hall' }).value;
  const takeover = hall && race?.isOnWall && <RaceWall race={race} hall={hall} />;
  return (
    route.page === 'display' && (
      <WallDisplay board={route.board} query={route.query} takeover={takeover} />
    )
  );
}
