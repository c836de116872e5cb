import { EVERY_BOARD, OPEN_MONDAY } from '../../domain/scores/boardIds.ts';
import type { Hall } from '../../domain/scores/hall.ts';
import { ok } from '../../domain/result.ts';
import { isRecord, type Standing } from '../../domain/scores/ranking.ts';
import {
  ROWS_ON_WALL,
  slidesOf,
  withoutRepeats,
  type WallSettings,
  type Slide,
} from '../../domain/wall/slides.ts';
import type { HallProblem, Outcome } from '../../ledger/outcome.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { StandingsPage } from '../../ledger/views.ts';
import type { Stop } from '../ports.ts';

export type FilledSlide = Slide & StandingsPage;

export interface Slides {
  /** Undefined until they have first been read. After that they stay through any problem. */
  readonly slides: readonly FilledSlide[] | undefined;
  readonly problem: HallProblem | undefined;
}

export interface NewRecord {
  readonly slide: Slide;
  readonly leader: Standing;
  readonly beaten: Standing | undefined;
}

interface Feed {
  stop?: Stop;
  page?: StandingsPage;
  problem?: HallProblem | undefined;
}

/**
 * Follows every slide of a wall, not only the one on screen: a record can fall on any
 * board, and the pages go on turning while the hall is out of reach.
 */
export function watchSlides(
  hall: HallConnection,
  settings: WallSettings,
  onChange: (slides: Slides) => void,
  onRecord: (record: NewRecord) => void,
): Stop {
  const feeds = new Map<string, Feed>();
  let planned: Map<string, Slide> | undefined;
  let hallProblem: HallProblem | undefined;

  function report(): void {
    const filled = Array.from(planned?.values() ?? []).flatMap((slide) => {
      const page = feeds.get(slide.key)?.page;
      return page ? { ...slide, ...page } : [];
    });
    const isKnown = filled.length > 0 || planned?.size === 0;
    onChange({
      slides: isKnown ? withoutRepeats(filled) : undefined,
      problem: hallProblem ?? [...feeds.values()].find(({ problem }) => problem)?.problem,
    });
  }

  function follow({ key, board, period }: Slide): void {
    const query = { view: 'standings', board: board.id, period, limit: ROWS_ON_WALL } as const;
    const feed: Feed = {};
    feeds.set(key, feed);
    feed.stop = hall.watch(query, (outcome) => {
      // The hall's own watch deals with a board that has gone.
      feed.problem = outcome.ok || outcome.problem === 'board-gone' ? undefined : outcome.problem;
      const record = outcome.ok && updateFeed(feed, planned?.get(key), outcome.value);
      report();
      if (record) onRecord(record);
    });
  }

  function plan(outcome: Outcome<Pick<Hall, 'boards'>>): void {
    hallProblem = outcome.ok ? undefined : outcome.problem;
    if (outcome.ok) {
      planned = new Map(slidesOf(outcome.value, settings).map((slide) => [slide.key, slide]));
      for (const [key, feed] of feeds) {
        if (planned.has(key)) continue;
        feed.stop?.();
        feeds.delete(key);
      }
      for (const slide of planned.values()) if (!feeds.has(slide.key)) follow(slide);
    }
    report();
  }

  // A board that is named by its id may be a past Monday, which the hall's own page leaves out.
  const stopHall = [EVERY_BOARD, OPEN_MONDAY].includes(settings.board)
    ? hall.watch({ view: 'hall' }, plan)
    : hall.watch({ view: 'board', board: settings.board }, (outcome) =>
        plan(outcome.ok ? ok({ boards: outcome.value ? [outcome.value] : [] }) : outcome),
      );

  return () => {
    stopHall();
    feeds.forEach((feed) => feed.stop?.());
  };
}

/** Keeps the new page, and gives the record that it brings, if any. */
function updateFeed(
  feed: Feed,
  slide: Slide | undefined,
  page: StandingsPage,
): NewRecord | undefined {
  const before = feed.page;
  const {
    latest,
    rows: [leader],
  } = page;
  feed.page = page;
  if (!latest || latest.entry === before?.latest?.entry) return undefined;
  if (!before || !slide?.isMain || latest.name !== leader?.name) return undefined;
  const [beaten] = before.rows;
  return isRecord(slide.board.rule, leader, beaten) ? { slide, leader, beaten } : undefined;
}
