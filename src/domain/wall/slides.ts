import type { Day } from '../calendar.ts';
import { endOf, type League, type LeagueStatus } from '../leagues/league.ts';
import { EVERY_BOARD } from '../scores/boardIds.ts';
import { addressOf, visibleBoards, type Board, type HallSettings } from '../scores/settings.ts';
import type { Period } from '../scores/periods.ts';
import type { Standing } from '../scores/ranking.ts';
import { BEST_EVER } from '../scores/ledger.ts';

export const ROWS_ON_WALL = 10;
const LEADERS_PER_PAGE = 24;
const DAYS_A_CHAMPION_IS_SHOWN = 7;

/** What a wall shows, as chosen in its address. */
export interface WallSettings {
  /** A board's address, or `EVERY_BOARD`. */
  readonly board: string;
  /** The period that named boards show. Without one they show each period in turn. */
  readonly period?: Period | undefined;
}

/** One period of one board, as a page of the wall. */
export interface BoardPeriod {
  readonly key: string;
  readonly board: Board;
  readonly period: Period;
  /** A board's first slide, which is where records are set. */
  readonly isMain: boolean;
}

const LONGEST_FIRST: readonly Period[] = ['all', 'month', 'today'];

export function slidesOf(
  hall: Pick<HallSettings, 'boards'>,
  { board: address, period: chosen }: WallSettings,
): BoardPeriod[] {
  const boards = visibleBoards(hall).filter((board) =>
    [EVERY_BOARD, board.id, addressOf(board)].includes(address),
  );
  const ofNamed = chosen ? [chosen] : LONGEST_FIRST;

  return boards.flatMap((board) => {
    const periods: readonly Period[] = board.kind === 'named' ? ofNamed : ['all'];
    return periods.map((period, index) => ({
      key: `${board.id} ${period}`,
      board,
      period,
      isMain: index === 0,
    }));
  });
}

/** Leaves out a shorter period that is empty, or that only repeats the slide before it. */
export function withoutRepeats<Filled extends BoardPeriod & { readonly rows: readonly Standing[] }>(
  slides: readonly Filled[],
): Filled[] {
  return slides.filter(
    ({ isMain, rows }, index) =>
      isMain ||
      (rows.length > 0 && JSON.stringify(rows) !== JSON.stringify(slides[index - 1]?.rows)),
  );
}

/** The Best Ever is on the all-time board from the start, and shows nothing of the hall's own play. */
export function hasBeenPlayed(rows: readonly Standing[]): boolean {
  return rows.some(({ player }) => player !== BEST_EVER.id);
}

/** Splits the boards into pages of about one size, so that the last page is never nearly empty. */
export function leaderPages<Slide>(boards: readonly Slide[]): Slide[][] {
  const pages = Math.ceil(boards.length / LEADERS_PER_PAGE);
  const startOf = (page: number): number => Math.ceil((page * boards.length) / pages);
  return Array.from({ length: pages }, (_, page) => boards.slice(startOf(page), startOf(page + 1)));
}

interface LeagueState {
  readonly league: League;
  readonly status: LeagueStatus;
  readonly isHidden: boolean;
  readonly players: number;
}

/** An owner's device is told of hidden leagues too, but its wall is as public as any other. */
export function isLeagueOnWall(
  { league, status, isHidden, players }: LeagueState,
  today: Day,
): boolean {
  if (isHidden || status === 'upcoming') return false;
  return (
    status !== 'finished' || (players > 0 && today - endOf(league) <= DAYS_A_CHAMPION_IS_SHOWN)
  );
}
