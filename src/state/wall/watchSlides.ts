import type { Day } from '../../domain/calendar.ts';
import { ok } from '../../domain/result.ts';
import { EVERY_BOARD, OPEN_MONDAY } from '../../domain/scores/boardIds.ts';
import type { Board } from '../../domain/scores/settings.ts';
import { isRecord, type Standing } from '../../domain/scores/ranking.ts';
import type { WallContents } from '../../domain/wall/lap.ts';
import {
  isLeagueOnWall,
  ROWS_ON_WALL,
  slidesOf,
  type BoardPeriod,
  type WallSettings,
} from '../../domain/wall/slides.ts';
import type { Climb } from '../../domain/scores/views/news.ts';
import type { HallProblem, Outcome } from '../../ledger/outcome.ts';
import type { HallConnection } from '../../protocol/connection.ts';
import type { Query } from '../../protocol/messages.ts';
import type { Stop } from '../ports.ts';
import { boardContents, hallContents, type Slide, type SlideOf } from './contents.ts';
import { createWatchSet } from './watchSet.ts';

export interface WallUpdate {
  /** Undefined until all of it has first been read, so that the wall does not begin in the middle. */
  readonly contents: WallContents<Slide> | undefined;
  readonly climbs: readonly Climb[];
  readonly problem: HallProblem | undefined;
}

/** Something that the wall celebrates. */
export type WallEvent =
  | { readonly kind: 'champion'; readonly slide: SlideOf<'league'> }
  | {
      readonly kind: 'record';
      readonly slide: SlideOf<'board'>;
      readonly leader: Standing;
      readonly beaten: Standing | undefined;
    };

type QueryOf<View extends Query['view']> = Query & { readonly view: View };

/** Few past leagues are asked for, since each has to be added up and only the last week's are shown. */
const LEAGUE_LISTS = [
  ['current', { view: 'leagues', when: 'current', limit: 100 }],
  ['past', { view: 'leagues', when: 'past', limit: 10 }],
] as const;

/**
 * Follows every slide of a wall, not only the one on screen: a record can fall on any
 * board, and the pages go on turning while the hall is out of reach.
 */
export function watchSlides(
  hall: HallConnection,
  settings: WallSettings,
  onChange: (update: WallUpdate) => void,
  onEvent: (event: WallEvent) => void,
): Stop {
  const standings = createWatchSet<QueryOf<'standings'>>(hall, report);
  const leagueLists = createWatchSet<QueryOf<'leagues'>>(hall, followLeagues);
  const leagues = createWatchSet<QueryOf<'league'>>(hall, followLeagues);
  const climbs = createWatchSet<QueryOf<'climbs'>>(hall, report);
  const watchSets = [standings, leagueLists, leagues, climbs];

  let planned: readonly BoardPeriod[] | undefined;
  /** The named boards' slides for today. There are none unless this is the wall of a whole hall. */
  let todays: readonly BoardPeriod[] = [];
  let today: Day = 0;
  let hallProblem: HallProblem | undefined;
  let reported: Map<string, Slide> | undefined;

  function plan(outcome: Outcome<{ boards: readonly Board[]; today?: Day }>): void {
    hallProblem = outcome.ok ? undefined : outcome.problem;
    if (!outcome.ok) return report();

    today = outcome.value.today ?? today;
    planned = slidesOf(outcome.value, settings);
    todays = slidesOf(outcome.value, { ...settings, period: 'today' }).filter(
      ({ board }) => settings.board === EVERY_BOARD && board.kind === 'named',
    );
    standings.follow(
      [...planned, ...todays].map(({ key, board, period }) => [
        key,
        { view: 'standings', board: board.id, period, limit: ROWS_ON_WALL },
      ]),
    );
    leagueLists.follow(todays.length > 0 ? LEAGUE_LISTS : []);
    climbs.follow(todays.length > 0 ? [['latest', { view: 'climbs' }]] : []);
    followLeagues();
  }

  /** A league that ends is in neither list for a moment, so it is followed for as long as its own page is shown. */
  function followLeagues(): void {
    const listed = leagueLists.all().flatMap(({ value }) => value?.rows ?? []);
    const shown = [...listed.filter((each) => isLeagueOnWall(each, today)), ...leagueSlides()];
    leagues.follow(
      shown.flatMap(({ league: { id, season }, status }) => {
        const query = { view: 'league', league: id, limit: ROWS_ON_WALL } as const;
        const tonight = [`${id} ${today}`, { ...query, day: today }] as const;
        return [...(season && status === 'running' ? [tonight] : []), [id, query] as const];
      }),
    );
    report();
  }

  function leagueSlides(): SlideOf<'league'>[] {
    return leagues.all().flatMap(({ value: page }) =>
      page && isLeagueOnWall(page, today) && (!page.round || page.status === 'running')
        ? {
            ...page,
            kind: 'league',
            key: `${page.round ? 'round' : 'league'}:${page.league.id}`,
            today,
          }
        : [],
    );
  }

  function boardSlides(wanted: readonly BoardPeriod[]): SlideOf<'board'>[] {
    return wanted.flatMap((slide) => {
      const page = standings.get(slide.key);
      return page ? { ...slide, ...page, kind: 'board' } : [];
    });
  }

  function report(): void {
    const watches = watchSets.flatMap((each): { value?: unknown; problem?: HallProblem }[] =>
      each.all(),
    );
    const problem = hallProblem ?? watches.find((watch) => watch.problem)?.problem;
    const [ofBoards, ofLeagues] = [boardSlides(planned ?? []), leagueSlides()];
    const isRead = problem
      ? ofBoards.length > 0
      : planned && watches.every(({ value }) => value !== undefined);
    if (!reported && !isRead) return onChange({ contents: undefined, climbs: [], problem });

    const playedToday = boardSlides(todays).filter(({ players }) => players > 0);
    const contents =
      todays.length > 0
        ? hallContents(ofBoards, ofLeagues, new Set(playedToday.map(({ board }) => board.id)))
        : boardContents(ofBoards);
    const slides = [...ofBoards, ...ofLeagues];
    const events = slides.flatMap((slide) => eventBetween(reported?.get(slide.key), slide) ?? []);
    reported = new Map(slides.map((slide) => [slide.key, slide]));
    onChange({ contents, climbs: climbs.get('latest') ?? [], problem });
    events.forEach(onEvent);
  }

  // A board that is named by its id may be a past Monday, which the hall's own page leaves out.
  const stopHall = [EVERY_BOARD, OPEN_MONDAY].includes(settings.board)
    ? hall.watch({ view: 'hall' }, plan)
    : hall.watch({ view: 'board', board: settings.board }, (outcome) =>
        plan(outcome.ok ? ok({ boards: outcome.value ? [outcome.value] : [] }) : outcome),
      );

  return () => {
    stopHall();
    watchSets.forEach(({ follow }) => follow([]));
  };
}

/** What there is to celebrate in a slide's change, if anything. */
function eventBetween(before: Slide | undefined, slide: Slide): WallEvent | undefined {
  if (before?.kind === 'league' && slide.kind === 'league') {
    const hasEnded = before.status !== 'finished' && slide.status === 'finished';
    const isCrowned = !before.league.crown && slide.league.crown !== undefined;
    return hasEnded || isCrowned ? { kind: 'champion', slide } : undefined;
  }
  if (before?.kind !== 'board' || slide.kind !== 'board' || !slide.isMain) return undefined;
  const { latest, board } = slide;
  const [leader, beaten] = [slide.rows[0], before.rows[0]];
  if (!latest || latest.entry === before.latest?.entry || latest.name !== leader?.name) {
    return undefined;
  }
  return isRecord(board.rule, leader, beaten)
    ? { kind: 'record', slide, leader, beaten }
    : undefined;
}
