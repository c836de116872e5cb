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
import { changeHall, newHall, type Hall } from './hall.ts';
import { isSavedName } from './names.ts';
import { BEST_EVER } from './score.ts';
import { readOldEntry } from './version2/entries.ts';
import { migrateEntries } from './version2/migrate.ts';

export type LedgerProblem = SavedProblem | 'bad-name';

/** Checks a whole ledger that comes from outside, as in a restore. One of version 2 is migrated. */
export function readLedger(raw: unknown): Result<Entry[], LedgerProblem> {
  if (!Array.isArray(raw)) return fail('unreadable');
  const entries = readEitherVersion(raw);
  if (!entries.ok) return entries;
  const check = createLedgerCheck();
  for (const entry of entries.value) {
    const problem = check(entry);
    if (problem) return fail(problem);
  }
  return entries;
}

function readEitherVersion(raw: readonly unknown[]): Result<Entry[], SavedProblem> {
  const current = readAll(raw, readEntry);
  if (current.ok) return current;
  const old = readAll(raw, readOldEntry);
  if (old.ok) return ok(migrateEntries(old.value));
  // Each reader takes the other's kinds for newer ones, so a ledger is newer only if both say so.
  return old.problem === 'newer' ? current : old;
}

function readAll<Value>(
  raw: readonly unknown[],
  read: (entry: unknown) => Result<Value, SavedProblem>,
): Result<Value[], SavedProblem> {
  const values: Value[] = [];
  for (const each of raw) {
    const entry = read(each);
    if (!entry.ok) return entry;
    values.push(entry.value);
  }
  return ok(values);
}

/** Gives a check for a ledger's entries in their order: each id is new, each refers only to earlier ones, and names are sound. */
export function createLedgerCheck(): (entry: Entry) => LedgerProblem | undefined {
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
export function hallOf(entries: readonly Entry[]): Hall {
  const amendments = amendmentsOf(entries.flatMap((entry, seq) => amendmentsIn({ seq, entry })));
  const standing = entries.filter(({ id }) => !undoneBy(amendments, id));
  return standing.flatMap(changesOf).filter(isHallChange).reduce(changeHall, newHall('UTC'));
}
