import type { Day } from '../calendar.ts';
import { removedBy, scoreAt, undoneBy } from './amendments.ts';
import type { Hall } from './hall.ts';
import { recordedScore, sourceOf } from './ledger.ts';
import { nameKey } from './names.ts';
import { rankingOf } from './ranking.ts';
import { fitsRule, MAX_PLAYERS, valueAfter, type Rule } from './rules.ts';
import { fromColumns, toColumns, type Columns } from './schemas.ts';
import type { Score } from './score.ts';
import type { Board } from './settings.ts';

export interface ImportOptions {
  /** On a Total board, adds the rows instead of setting the totals to them. */
  readonly add: boolean;
  /** Takes back the board's scores first. */
  readonly clear: boolean;
  /** Enters the rows that the board has already, instead of skipping them. */
  readonly again: boolean;
}

/** What an import is compared with on one board. Its own columns are the board's players, best first. */
export interface ImportBase extends Columns {
  /** The scores of the import's day, as they were first entered. */
  readonly sameDay: Columns;
  /** The total that was last set for each player, as it was first entered. */
  readonly totals: Columns;
  /** Whether any score of another day stands on the board. */
  readonly hasOtherDays: boolean;
  /** Each merged name, with the name of the player to whom it leads. */
  readonly aliases: readonly (readonly [string, string])[];
  readonly banned: readonly string[];
}

/** `board` is undefined for one that the import would make. */
export function importBaseOf(hall: Hall, board: Board | undefined, day: Day | null): ImportBase {
  const { players } = hall;
  const places = board ? rankingOf(hall, board).places : [];
  const names = new Map(places.map(({ player }) => [player, players.nameOf(player)]));
  const nameOf = (id: string): string => names.get(id) ?? players.nameOf(players.survivorOf(id));
  const numbers = hall.byBoard.get(board?.id ?? '') ?? [];

  const sameDay = { names: [] as string[], values: [] as number[] };
  const totals = new Map<string, number>();
  for (const number of numbers.filter((each) => sourceOf(hall, each).day === day)) {
    const score = recordedScore(hall, number);
    if (isWithdrawn(hall, score)) continue;
    if (score.isTotal) {
      totals.set(nameOf(score.player), score.value);
    } else {
      sameDay.names.push(nameOf(score.player));
      sameDay.values.push(score.value);
    }
  }
  return {
    names: [...names.values()],
    values: places.map(({ value }) => value),
    sameDay,
    totals: toColumns(totals),
    hasOtherDays: numbers.some(
      (each) => sourceOf(hall, each).day !== day && scoreAt(hall, each).stands,
    ),
    aliases: players.mergedIds.map((id) => [players.nameOf(id), nameOf(id)]),
    banned: players.banned.flatMap(players.idsOf).map(players.nameOf),
  };
}

/**
 * A score that was corrected or taken back by itself still matches its row, so that a second import does not bring
 * the mistake back. One that was undone, or went with its whole import or board, can be imported anew.
 */
function isWithdrawn({ amendments }: Hall, score: Score): boolean {
  const kind = removedBy(amendments, score)?.change.kind;
  if (kind === undefined) return false;
  const wentWithImport =
    score.index !== undefined && undoneBy(amendments, score.entry) !== undefined;
  return kind === 'void' || kind === 'clear' || wentWithImport;
}

/** What rows would do to one board. The preview shows it, and the ledger holds to it. */
export interface ImportPlan {
  /** The scores or totals to record, under the names that the board has. */
  readonly scores: Columns;
  /** The rows that were planned. Where totals are set, there is one for each player. */
  readonly rows: Columns;
  /** How many rows the board has already. */
  readonly repeats: number;
  /** These four count players, and how their values on the board would change. */
  readonly added: number;
  readonly changed: number;
  readonly unchanged: number;
  readonly removed: number;
  readonly changesNothing: boolean;
  readonly refusal: 'out-of-range' | 'board-full' | undefined;
}

/** Gives a test for whether a row's name leads to a banned player. */
export function bannedTest({ banned }: Pick<ImportBase, 'banned'>): (name: string) => boolean {
  const keys = new Set(banned.map(nameKey));
  return (name) => keys.size > 0 && keys.has(nameKey(name));
}

export function planImport(
  base: ImportBase,
  rule: Rule,
  file: Columns,
  options: ImportOptions,
): ImportPlan {
  const { add, clear, again } = options;
  const setsTotals = rule === 'total' && !add;
  const held = fromColumns(base);
  const named = underBoardNames(base, file);
  const rows = setsTotals ? highestOfEach(named) : named;
  const isRepeat = repeatTest(clear ? NO_ROWS : setsTotals ? base.totals : base.sameDay);

  const scores = { names: [] as string[], values: [] as number[] };
  /** Each of the file's players, with the value that they would have. */
  const after = new Map<string, number | undefined>();
  let repeats = 0;
  let isInRange = true;
  rows.names.forEach((name, row) => {
    const value = rows.values[row] ?? NaN;
    const before = after.get(name) ?? (clear ? undefined : held.get(name));
    const isSetAlready = setsTotals && value === before;
    const isRepeated = !isSetAlready && isRepeat(name, value);
    if (isRepeated) repeats += 1;
    if (isSetAlready || (isRepeated && !again)) return void after.set(name, before);
    const next = setsTotals ? value : valueAfter(rule, before, value);
    isInRange &&= fitsRule(rule, value) && fitsRule(rule, next);
    after.set(name, next);
    scores.names.push(name);
    scores.values.push(value);
  });

  const counts = { added: 0, changed: 0, unchanged: 0 };
  for (const [name, value] of after) {
    if (value === held.get(name)) counts.unchanged += 1;
    else counts[held.has(name) ? 'changed' : 'added'] += 1;
  }
  const removed = clear ? held.size - counts.changed - counts.unchanged : 0;
  const isFull = held.size + counts.added - removed > Math.max(MAX_PLAYERS, held.size);
  const isSameBoard = counts.added + counts.changed + removed === 0 && !base.hasOtherDays;
  const overflow = isFull ? 'board-full' : undefined;
  return {
    scores,
    rows,
    repeats,
    ...counts,
    removed,
    changesNothing: clear ? isSameBoard : scores.names.length === 0,
    refusal: isInRange ? overflow : 'out-of-range',
  };
}

const NO_ROWS: Columns = { names: [], values: [] };

/** The file's rows without those of banned players, each under the name that its player has on the board. */
function underBoardNames(base: ImportBase, file: Columns): Columns {
  const isBanned = bannedTest(base);
  const aliases = base.aliases.map(([from, to]) => [nameKey(from), to] as const);
  let spellings: Map<string, string> | undefined;

  /** Null stands for a banned player. Keys are slow to make, so a file whose names are all the board's makes none. */
  function spell(typed: string): string | null {
    if (isBanned(typed)) return null;
    spellings ??= new Map([
      ...base.names.map((name) => [nameKey(name), name] as const).toReversed(),
      ...aliases,
    ]);
    const key = nameKey(typed);
    if (!spellings.has(key)) spellings.set(key, typed);
    return spellings.get(key) ?? typed;
  }
  const found = new Map<string, string | null>(base.names.map((name) => [name, name]));
  const rows = { names: [] as string[], values: [] as number[] };

  file.names.forEach((typed, row) => {
    if (!found.has(typed)) found.set(typed, spell(typed));
    const name = found.get(typed);
    if (!name) return;
    rows.names.push(name);
    rows.values.push(file.values[row] ?? NaN);
  });
  return rows;
}

function highestOfEach({ names, values }: Columns): Columns {
  const highest = new Map<string, number>();
  names.forEach((name, row) =>
    highest.set(name, valueAfter('best', highest.get(name), values[row] ?? NaN)),
  );
  return toColumns(highest);
}

/** Gives a test that matches rows one to one with these scores: each score answers for one row only. */
function repeatTest({ names, values }: Columns): (name: string, value: number) => boolean {
  const unmatched = new Map<string, number>();
  names.forEach((name, row) => {
    const key = `${values[row]} ${name}`;
    unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  });
  return (name, value) => {
    if (unmatched.size === 0) return false;
    const key = `${value} ${name}`;
    const left = unmatched.get(key) ?? 0;
    if (left > 0) unmatched.set(key, left - 1);
    return left > 0;
  };
}
