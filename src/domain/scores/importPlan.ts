import type { Day } from '../calendar.ts';
import { removedBy, undoneBy } from './amendments.ts';
import type { Hall } from './hall.ts';
import { recordedScore } from './ledger.ts';
import { nameKey } from './names.ts';
import { rankingOf } from './ranking.ts';
import { beats, fitsRule, MAX_PLAYERS, valueAfter, type Rule } from './rules.ts';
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

/** Scores as flat lists, each with the day on which it was played. */
export interface DatedRows extends Columns {
  readonly days: readonly (Day | null)[];
}

export function emptyRows(): { names: string[]; values: number[]; days: (Day | null)[] } {
  return { names: [], values: [], days: [] };
}

export function addRow(
  rows: ReturnType<typeof emptyRows>,
  name: string,
  value: number,
  day: Day | null,
): void {
  rows.names.push(name);
  rows.values.push(value);
  rows.days.push(day);
}

/** What an import is compared with on one board. Its own columns are the board's players, best first. */
export interface ImportBase extends Columns {
  /** The board's scores, as they were first entered. */
  readonly entered: DatedRows;
  /** The total that was last set for each player, as it was first entered. */
  readonly totals: Columns;
  /** Each merged name, with the name of the player to whom it leads. */
  readonly aliases: readonly (readonly [string, string])[];
  /** The key of each name that a rename has freed and nobody has taken, with that player's name now. */
  readonly renamed: readonly (readonly [string, string])[];
  readonly banned: readonly string[];
}

/** `board` is undefined for one that the import would make. */
export function importBaseOf(hall: Hall, board: Board | undefined): ImportBase {
  const { players } = hall;
  const places = board ? rankingOf(hall, board).places : [];
  const names = new Map(places.map(({ player }) => [player, players.nameOf(player)]));
  const nameOf = (id: string): string => names.get(id) ?? players.nameOf(players.survivorOf(id));
  const numbers = hall.byBoard.get(board?.id ?? '') ?? [];

  const entered = emptyRows();
  const totals = new Map<string, number>();
  for (const number of numbers) {
    const score = recordedScore(hall, number);
    if (isWithdrawn(hall, score)) continue;
    if (score.isTotal) totals.set(nameOf(score.player), score.value);
    else addRow(entered, nameOf(score.player), score.value, score.day);
  }
  return {
    names: [...names.values()],
    values: places.map(({ value }) => value),
    entered,
    totals: toColumns(totals),
    renamed: hall.amendments.playerChanges.flatMap(({ change }) => {
      if (change.kind !== 'rename-player') return [];
      const holder = players.find(change.from);
      return holder && players.hasScores(holder)
        ? []
        : [[nameKey(change.from), nameOf(change.player)] as const];
    }),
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
  readonly scores: DatedRows;
  /** The rows that were planned. Where totals are set, there is one for each player. */
  readonly rows: DatedRows;
  /** Who would be first on the board. */
  readonly leader: { readonly name: string; readonly value: number } | undefined;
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
  file: DatedRows,
  options: ImportOptions,
): ImportPlan {
  const { add, clear, again } = options;
  const setsTotals = rule === 'total' && !add;
  const held = fromColumns(base);
  const named = underBoardNames(base, file);
  const rows = setsTotals ? highestOfEach(named) : named;
  const isRepeat = repeatTest(clear ? emptyRows() : setsTotals ? base.totals : base.entered);

  const scores = emptyRows();
  /** Each of the file's players, with the value that they would have. */
  const after = new Map<string, number | undefined>();
  let repeats = 0;
  let isInRange = true;
  rows.names.forEach((name, row) => {
    const [value = NaN, day = null] = [rows.values[row], rows.days[row]];
    const before = after.get(name) ?? (clear ? undefined : held.get(name));
    const isSetAlready = setsTotals && value === before;
    const isRepeated = !isSetAlready && isRepeat(name, value, day);
    if (isRepeated) repeats += 1;
    if (isSetAlready || (isRepeated && !again)) return void after.set(name, before);
    const next = setsTotals ? value : valueAfter(rule, before, value);
    isInRange &&= fitsRule(rule, value) && fitsRule(rule, next);
    after.set(name, next);
    addRow(scores, name, value, day);
  });

  const counts = { added: 0, changed: 0, unchanged: 0 };
  for (const [name, value] of after) {
    if (value === held.get(name)) counts.unchanged += 1;
    else counts[held.has(name) ? 'changed' : 'added'] += 1;
  }
  const removed = clear ? held.size - counts.changed - counts.unchanged : 0;
  const isFull = held.size + counts.added - removed > Math.max(MAX_PLAYERS, held.size);
  const days = new Set(rows.days);
  const hasOtherDays = base.entered.days.some((day) => !days.has(day));
  const isSameBoard = counts.added + counts.changed + removed === 0 && !hasOtherDays;
  const overflow = isFull ? 'board-full' : undefined;
  return {
    scores,
    rows,
    leader: leaderOf(rule, clear ? after : new Map([...held, ...after])),
    repeats,
    ...counts,
    removed,
    changesNothing: clear ? isSameBoard : scores.names.length === 0,
    refusal: isInRange ? overflow : 'out-of-range',
  };
}

function leaderOf(
  rule: Rule,
  values: ReadonlyMap<string, number | undefined>,
): ImportPlan['leader'] {
  let leader: ImportPlan['leader'];
  for (const [name, value] of values) {
    if (value !== undefined && (!leader || beats(rule, value, leader.value))) {
      leader = { name, value };
    }
  }
  return leader;
}

/** The file's rows without those of banned players, each under the name that its player has on the board. */
function underBoardNames(base: ImportBase, file: DatedRows): DatedRows {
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
  const rows = emptyRows();

  file.names.forEach((typed, row) => {
    if (!found.has(typed)) found.set(typed, spell(typed));
    const name = found.get(typed);
    if (name) addRow(rows, name, file.values[row] ?? NaN, file.days[row] ?? null);
  });
  return rows;
}

/** Totals are set for All time, so they get no day. */
function highestOfEach({ names, values }: Columns): DatedRows {
  const highest = new Map<string, number>();
  names.forEach((name, row) =>
    highest.set(name, valueAfter('best', highest.get(name), values[row] ?? NaN)),
  );
  return { ...toColumns(highest), days: Array.from(highest, () => null) };
}

/** Gives a test that matches rows one to one with these scores: each score answers for one row only. */
function repeatTest({
  names,
  values,
  days,
}: Columns & Partial<DatedRows>): (name: string, value: number, day: Day | null) => boolean {
  const unmatched = new Map<string, number>();
  names.forEach((name, row) => {
    const key = `${days?.[row] ?? null} ${values[row]} ${name}`;
    unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  });
  return (name, value, day) => {
    if (unmatched.size === 0) return false;
    const key = `${day} ${value} ${name}`;
    const left = unmatched.get(key) ?? 0;
    if (left > 0) unmatched.set(key, left - 1);
    return left > 0;
  };
}
