import { fail, ok, type Result } from '../result.ts';
import type { SavedProblem } from '../saved.ts';
import { amendmentsIn, amendmentsOf, undoneBy } from './amendments.ts';
import {
  changesOf,
  isHallChange,
  isReversal,
  readEntry,
  type Change,
  type Entry,
} from './entries.ts';
import { changeHall, newHall, type WholeHall } from './hall.ts';
import { isSavedName } from './names.ts';
import { BEST_EVER } from './score.ts';
import { readOldEntry } from './version2/entries.ts';
import { createMigration } from './version2/migrate.ts';

export type LedgerProblem = SavedProblem | 'bad-name';

/**
 * Checks a whole ledger that comes from outside, as in a restore, and yields its entries a step at a time.
 * One of version 2 is migrated, which reads `source` several times and yields empty steps meanwhile.
 */
export function* readLedger(
  source: () => Iterable<readonly unknown[]>,
): Generator<Result<Entry[], LedgerProblem>, void> {
  const migration = isOfVersion2(source()) ? createMigration() : undefined;
  for (const survey of migration?.surveys ?? []) {
    for (const step of source()) {
      const old = readAll(step, readOldEntry);
      if (!old.ok) return yield fail('unreadable');
      old.value.forEach((entry) => survey(entry));
      yield ok([]);
    }
  }

  const check = createLedgerCheck();
  let count = 0;
  function read(raw: unknown): Result<Entry, LedgerProblem> {
    const old = migration && readOldEntry(raw);
    count += 1;
    const entry = migration && old?.ok ? ok(migration.migrate(old.value, count)) : readEntry(raw);
    const problem = entry.ok && check(entry.value);
    return problem ? fail(problem) : entry;
  }
  for (const step of source()) {
    const entries = readAll(step, read);
    yield entries;
    if (!entries.ok) return;
  }
}

/** Some kinds of entry are the same in both versions, so the first that is not decides. */
function isOfVersion2(steps: Iterable<readonly unknown[]>): boolean {
  for (const step of steps) {
    const telling = step.find((raw) => !readEntry(raw).ok || !readOldEntry(raw).ok);
    if (telling !== undefined) return readOldEntry(telling).ok;
  }
  return false;
}

function readAll<Value, Problem>(
  raw: readonly unknown[],
  read: (entry: unknown) => Result<Value, Problem>,
): Result<Value[], Problem> {
  const values: Value[] = [];
  for (const each of raw) {
    const entry = read(each);
    if (!entry.ok) return entry;
    values.push(entry.value);
  }
  return ok(values);
}

/** Gives a check for a ledger's entries in their order: each id is new, each refers only to earlier ones, and names are sound. */
function createLedgerCheck(): (entry: Entry) => LedgerProblem | undefined {
  const ids = new Set([BEST_EVER.entry.id]);
  return (entry) => {
    const changes = changesOf(entry);
    // The rows of an entry, whose ids have a colon, cannot lead in a circle.
    const targets = isReversal(entry)
      ? [entry.entry]
      : changes.flatMap((change) =>
          'scores' in change ? change.scores.filter((id) => !id.includes(':')) : [],
        );
    if (ids.has(entry.id) || !targets.every((id) => ids.has(id))) return 'unreadable';
    ids.add(entry.id);
    return changes.every((change) => namesIn(change).every(isSavedName)) ? undefined : 'bad-name';
  };
}

/** The names that a change gives to players, boards or the hall. */
function namesIn(change: Change): readonly string[] {
  if (change.kind === 'scores') return change.names;
  if ('to' in change && change.to) {
    return [typeof change.to === 'string' ? change.to : change.to.name];
  }
  return 'name' in change && change.name ? [change.name] : [];
}

/** The boards and settings that a whole ledger comes to, for a look at a backup before it is restored. */
export function hallOf(entries: readonly Entry[]): WholeHall {
  const amendments = amendmentsOf(entries.flatMap((entry, seq) => amendmentsIn({ seq, entry })));
  const standing = entries.filter(({ id }) => !undoneBy(amendments, id));
  return standing.flatMap(changesOf).filter(isHallChange).reduce(changeHall, newHall('UTC'));
}
