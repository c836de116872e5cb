import type { Day } from '../calendar.ts';
import { forEachInSteps, type Steps } from '../steps.ts';
import { nameKey, speller } from './names.ts';
import { fitsRule, MOST_PLAYERS, valueAfter, type Rule } from './rules.ts';
import { toColumns, type Columns } from './schemas.ts';

export interface ImportOptions {
  /** On a Total board, adds the rows instead of setting the totals to them. */
  readonly add: boolean;
  /** Takes back the board's scores first. */
  readonly clear: boolean;
  /** The day on which the file's scores were played, if that is known. */
  readonly day: Day | null;
}

/** What an import is compared with on one board. Its own columns are the board's players, best first. */
export interface ImportBase extends Columns {
  /** The standing scores of the import's day. A Total board needs none. */
  readonly sameDay: Columns;
  /** Each merged name, with the name of the player to whom it leads. */
  readonly aliases: readonly (readonly [string, string])[];
  readonly banned: readonly string[];
}

/** What rows would do to one board. The preview shows it, and the ledger holds to it. */
export interface ImportPlan {
  /** The scores to record, under the names that the board has. Where totals are set, they are the differences. */
  readonly scores: Columns;
  /** The least that has to be sent to the ledger for it to make this same plan. */
  readonly rows: Columns;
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

export function* planImport(
  base: ImportBase,
  rule: Rule,
  rows: Columns,
  { add, clear }: ImportOptions,
): Steps<ImportPlan> {
  const spell = speller();
  const held = new Map<string, number>();
  yield* forEachInSteps(base.names, (name, row) => {
    spell(name);
    held.set(name, base.values[row] ?? 0);
  });
  const aliases = new Map(base.aliases.map(([from, to]) => [nameKey(from), to]));
  const isBanned = bannedTest(base);
  const nameFor = (typed: string): string =>
    held.has(typed) ? typed : spell((aliases.size > 0 && aliases.get(nameKey(typed))) || typed);

  const known = new Set<string>();
  yield* forEachInSteps(clear ? [] : base.sameDay.names, (name, row) => {
    known.add(`${base.sameDay.values[row]} ${name}`);
  });

  const setsTotals = rule === 'total' && !add;
  const scores = { names: [] as string[], values: [] as number[] };
  const record = (name: string, value: number): void => {
    isInRange &&= fitsRule(rule, value);
    scores.names.push(name);
    scores.values.push(value);
  };
  /** What each player's rows come to. Of several totals for one player, the highest counts. */
  const inFile = new Map<string, number>();
  let isInRange = true;

  yield* forEachInSteps(rows.names, (typed, row) => {
    if (isBanned(typed)) return;
    const [name, value] = [nameFor(typed), rows.values[row] ?? NaN];
    inFile.set(name, valueAfter(setsTotals ? 'best' : rule, inFile.get(name), value));
    if (setsTotals || known.has(`${value} ${name}`)) return;
    if (rule !== 'total') known.add(`${value} ${name}`);
    record(name, value);
  });

  const counts = { added: 0, changed: 0, unchanged: 0 };
  yield* forEachInSteps(inFile, ([name, arriving]) => {
    const before = held.get(name);
    const kept = clear ? undefined : before;
    const after = setsTotals ? arriving : valueAfter(rule, kept, arriving);
    isInRange &&= fitsRule(rule, after);
    if (setsTotals && after !== kept) record(name, after - (kept ?? 0));
    counts[before === undefined ? 'added' : before === after ? 'unchanged' : 'changed'] += 1;
  });

  const removed = clear ? held.size - counts.changed - counts.unchanged : 0;
  const overflow = held.size + counts.added - removed > MOST_PLAYERS ? 'board-full' : undefined;
  const changesNothing = clear
    ? counts.added + counts.changed + removed === 0
    : scores.names.length === 0;
  return {
    scores,
    rows: setsTotals ? toColumns(inFile) : scores,
    ...counts,
    removed,
    changesNothing,
    refusal: isInRange ? overflow : 'out-of-range',
  };
}
