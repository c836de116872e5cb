import * as v from 'valibot';
import { dayOf, type Day } from '../../calendar.ts';
import { countSchema, momentSchema, type Format } from '../../saved.ts';
import type { ListLanguage } from '../../language.ts';
import { FIRST_RIDDLE_DAY } from '../daily.ts';
import type { SharedList } from '../ownLists.ts';
import { hash } from '../random.ts';
import { puzzleId, type GameResult } from '../results.ts';

/** `place` is a word's place in its list, and `at` is a moment on the calendar's clock. */
const moveSchema = v.object({
  /** Only an earlier release made a `bonus`. */
  kind: v.picklist(['find', 'hint', 'bonus']),
  place: countSchema,
  at: momentSchema,
});

const progressSchema = v.object({
  id: v.string(),
  /** A daily puzzle that was begun with a theme keeps its grid, whatever the day has now. */
  kind: v.picklist(['riddle', 'theme', 'own']),
  /** When a daily puzzle was first opened, unless that was after its day. */
  openedAt: v.optional(momentSchema),
  /** How often an own list's puzzle has been begun again. */
  round: countSchema,
  /** Which of the puzzle's grids is on screen. */
  page: countSchema,
  moves: v.array(moveSchema),
});

export type PuzzleMove = v.InferOutput<typeof moveSchema>;

/** Grids are not saved, since they can be dealt again. */
export type Progress = v.InferOutput<typeof progressSchema>;

const fromVersion1 = v.pipe(
  v.looseObject({ id: v.string() }),
  v.transform((saved) => ({ ...saved, kind: saved.id.startsWith('list-') ? 'own' : 'theme' })),
);

/** Each puzzle has progress of its own, so opening one costs neither another nor the timed game. */
export const PUZZLES_FORMAT: Format<readonly Progress[]> = {
  key: 'puzzles',
  version: 2,
  schema: v.array(progressSchema),
  migrations: { 1: v.array(fromVersion1) },
};

const MAX_PUZZLES = 100;
const MAX_HINTS_FOR_TWO_STARS = 3;

/** A puzzle that was opened on its day may be finished this long after midnight. */
const GRACE_MS = 3_600_000;

export type PuzzleChoice =
  | { readonly list: ListLanguage; readonly day: Day }
  | { readonly list: 'own'; readonly own: SharedList };

/** An own list keeps its progress for as long as its grids stay the same. */
export function progressId(choice: PuzzleChoice): string {
  if (choice.list !== 'own') return puzzleId(choice.list, choice.day);
  const { words, small, straight } = choice.own;
  return `list-${hash(JSON.stringify([words, small, straight]))}`;
}

export function progressIn(saved: readonly Progress[], choice: PuzzleChoice): Progress {
  const id = progressId(choice);
  const kind = choice.list === 'own' ? 'own' : choice.day < FIRST_RIDDLE_DAY ? 'theme' : 'riddle';
  return saved.find((each) => each.id === id) ?? { id, kind, round: 0, page: 0, moves: [] };
}

export function withProgress(saved: readonly Progress[], progress: Progress): Progress[] {
  return [...saved.filter(({ id }) => id !== progress.id), progress].slice(-MAX_PUZZLES);
}

/** The words that moves of one kind were made on, once for each move. */
export function placesOf(kind: PuzzleMove['kind'], { moves }: Progress): number[] {
  return moves.filter((move) => move.kind === kind).map(({ place }) => place);
}

export function starsFor(hints: number): number {
  if (hints === 0) return 3;
  return hints <= MAX_HINTS_FOR_TWO_STARS ? 2 : 1;
}

/** The result of a solved daily puzzle. Only one that was solved on its day keeps the streak. */
export function dailyPuzzleResult(list: ListLanguage, day: Day, progress: Progress): GameResult {
  const startedAt = progress.openedAt ?? progress.moves[0]?.at ?? 0;
  const finishedAt = progress.moves.at(-1)?.at ?? 0;
  const isOnTime = dayOf(startedAt) <= day && dayOf(finishedAt - GRACE_MS) <= day;
  return {
    id: puzzleId(list, day),
    startedAt,
    day,
    mode: isOnTime ? 'puzzle' : 'past-puzzle',
    list,
    listKey: null,
    seed: 0,
    words: placesOf('find', progress).length,
    hints: placesOf('hint', progress).length,
    misses: 0,
    time: null,
  };
}
