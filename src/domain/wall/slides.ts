import { EVERY_BOARD } from '../scores/boardIds.ts';
import { addressOf, visibleBoards, type Board, type Hall } from '../scores/hall.ts';
import type { Period } from '../scores/periods.ts';
import type { Standing } from '../scores/ranking.ts';

export const ROWS_ON_WALL = 10;

/** What a wall shows, as chosen in its address. */
export interface WallSettings {
  /** A board's address, or `EVERY_BOARD`. */
  readonly board: string;
  /** The period that named boards show. Without one they show each period in turn. */
  readonly period?: Period | undefined;
}

/** One page of the wall. */
export interface Slide {
  readonly key: string;
  readonly board: Board;
  readonly period: Period;
  /** A board's first slide. It is always shown, and it is where records are set. */
  readonly isMain: boolean;
}

const LONGEST_FIRST: readonly Period[] = ['all', 'month', 'today'];

export function slidesOf(
  hall: Pick<Hall, 'boards'>,
  { board: address, period: chosen }: WallSettings,
): Slide[] {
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
export function withoutRepeats<Filled extends Slide & { readonly rows: readonly Standing[] }>(
  slides: readonly Filled[],
): Filled[] {
  return slides.filter(
    ({ isMain, rows }, index) =>
      isMain ||
      (rows.length > 0 && JSON.stringify(rows) !== JSON.stringify(slides[index - 1]?.rows)),
  );
}
