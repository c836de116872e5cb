import type { Day } from '../../domain/calendar.ts';
import type { WallContents } from '../../domain/wall/lap.ts';
import {
  hasBeenPlayed,
  leaderPages,
  withoutRepeats,
  type BoardPeriod,
} from '../../domain/wall/slides.ts';
import type { LeaguePage } from '../../domain/leagues/views.ts';
import type { StandingsPage } from '../../domain/scores/views/boards.ts';

type BoardSlide = { readonly kind: 'board' } & BoardPeriod & StandingsPage;

/** One page of the wall, with what it shows. */
export type Slide =
  | BoardSlide
  | { readonly kind: 'leaders'; readonly key: string; readonly boards: readonly BoardSlide[] }
  | ({ readonly kind: 'league'; readonly key: string; readonly today: Day } & LeaguePage);

export type SlideOf<Kind extends Slide['kind']> = Extract<Slide, { kind: Kind }>;

/** The contents of a wall that shows nothing but these boards, empty or not. */
export function boardContents(slides: readonly BoardSlide[]): WallContents<Slide> {
  return { leaders: [], leagues: [], boards: byBoard(slides, new Set()) };
}

/** The contents of a wall for a whole hall. `playedToday` holds ids of boards. */
export function hallContents(
  slides: readonly BoardSlide[],
  leagues: readonly SlideOf<'league'>[],
  playedToday: ReadonlySet<string>,
): WallContents<Slide> {
  const played = slides.filter(({ rows }) => hasBeenPlayed(rows));
  if (played.length === 0 && leagues.length === 0) return boardContents(slides);

  const all = slides.filter(({ board, isMain }) => board.kind === 'named' && isMain);
  const pages = all.some(({ rows }) => rows.length > 0) ? leaderPages(all) : [];
  return {
    leaders: pages.map((boards, page) => ({ kind: 'leaders', key: `leaders:${page}`, boards })),
    leagues,
    boards: byBoard(played, playedToday),
  };
}

function byBoard(
  slides: readonly BoardSlide[],
  playedToday: ReadonlySet<string>,
): WallContents<Slide>['boards'] {
  const shown = withoutRepeats(slides);
  return shown
    .filter(({ isMain }) => isMain)
    .map(({ board: { id } }) => ({
      slides: shown.filter(({ board }) => board.id === id),
      isPlayedToday: playedToday.has(id),
    }));
}
