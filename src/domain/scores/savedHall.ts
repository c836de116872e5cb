import * as v from 'valibot';
import { countSchema, momentSchema, type Format } from '../saved.ts';
import type { ScoreBoard } from './board.ts';
import { BOARD_IDS, MOST_PLAYERS, type BoardId, type Hall } from './hall.ts';
import type { Reversal } from './history.ts';
import { LONGEST_NAME_TEXT } from './names.ts';

/** Two flat lists are valid JSON, and several times quicker to store than a list of pairs. */
interface SavedBoard {
  readonly names: readonly string[];
  readonly scores: readonly number[];
}

export interface SavedHall extends Omit<Hall, 'boards'> {
  readonly boards: Readonly<Record<BoardId, SavedBoard>>;
}

const name = v.custom<string>(isName);
const score = v.custom<number>(Number.isSafeInteger);
const boardId = v.picklist(BOARD_IDS);

const board = v.pipe(
  v.object({ names: column<string>(isName), scores: column<number>(Number.isSafeInteger) }),
  v.check(({ names, scores }) => names.length === scores.length),
  v.check(({ names }) => new Set(names).size === names.length),
);

const deed = v.variant('kind', [
  v.object({ kind: v.picklist(['enter', 'game']), name, points: score, score }),
  v.object({ kind: v.literal('replace'), name, was: score, score }),
  v.object({ kind: v.literal('remove'), name, score }),
  v.object({ kind: v.picklist(['rename', 'merge']), name, from: name }),
  v.object({ kind: v.picklist(['bonus', 'new-monday', 'import']), players: countSchema }),
]);

const historyEntry = v.object({
  id: countSchema,
  at: momentSchema,
  boards: v.array(boardId),
  deed,
  size: countSchema,
  undoneAt: v.nullable(momentSchema),
});

const patch = v.variant('kind', [
  v.object({ kind: v.literal('shift'), points: score }),
  v.object({
    kind: v.literal('swap'),
    drop: v.array(name),
    restore: v.array(v.tuple([countSchema, name, score])),
  }),
]);

const reversal = v.object({
  patches: v.array(v.object({ board: boardId, patch })),
  bonusAt: v.nullable(momentSchema),
});

export const HALL_FORMAT: Format<SavedHall> = {
  key: 'hall',
  version: 1,
  schema: v.object({
    boards: v.object({ allTime: board, monday: board }),
    bonusAt: v.nullable(momentSchema),
    history: v.array(historyEntry),
  }),
};

/** Each reversal is a record of its own, so that an entry never has to read an old import's. */
export function reversalFormat(entryId: number): Format<Reversal> {
  return { key: `reversal:${entryId}`, version: 1, schema: reversal };
}

export function toSavedHall(hall: Hall): SavedHall {
  const { allTime, monday } = hall.boards;
  return { ...hall, boards: { allTime: toSavedBoard(allTime), monday: toSavedBoard(monday) } };
}

export function fromSavedHall(saved: SavedHall): Hall {
  const { allTime, monday } = saved.boards;
  return { ...saved, boards: { allTime: fromSavedBoard(allTime), monday: fromSavedBoard(monday) } };
}

function isName(value: unknown): boolean {
  return typeof value === 'string' && value !== '' && value.length <= LONGEST_NAME_TEXT;
}

/** Every entry checks a whole board, which `v.array` would copy and take far longer over. */
function column<Item>(isItem: (value: unknown) => boolean): v.GenericSchema<unknown, Item[]> {
  // `findIndex`, unlike `every`, also visits the holes of a damaged list.
  return v.custom<Item[]>(
    (list) =>
      Array.isArray(list) &&
      list.length <= MOST_PLAYERS &&
      list.findIndex((item) => !isItem(item)) < 0,
  );
}

function toSavedBoard(entries: ScoreBoard): SavedBoard {
  return { names: [...entries.keys()], scores: [...entries.values()] };
}

function fromSavedBoard({ names, scores }: SavedBoard): ScoreBoard {
  const entries = new Map<string, number>();
  names.forEach((player, index) => entries.set(player, scores[index] ?? 0));
  return entries;
}
