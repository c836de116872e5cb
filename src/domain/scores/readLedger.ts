import { fail, ok, type Result } from '../result.ts';
import type { SavedProblem } from '../saved.ts';
import { changesOf, playersOf, readEntry, type Entry } from './entries.ts';
import { isSavedName } from './names.ts';

/** Checks a whole ledger that comes from outside, as in a restore. */
export function readLedger(raw: unknown): Result<Entry[], SavedProblem | 'bad-name'> {
  if (!Array.isArray(raw)) return fail('unreadable');
  const entries = new Map<string, Entry>();
  const names = new Set<string>();

  for (const each of raw) {
    const read = readEntry(each);
    if (!read.ok) return read;
    const entry = read.value;
    const isAstray = entry.kind === 'void' && !entries.has(entry.entry);
    if (isAstray || entries.has(entry.id)) return fail('unreadable');
    entries.set(entry.id, entry);
    namesIn(entry).forEach((name) => names.add(name));
  }
  return [...names].every(isSavedName) ? ok([...entries.values()]) : fail('bad-name');
}

/** Of players, boards and the hall. A note's are only ever shown, and its schema bounds them. */
function namesIn(entry: Entry): readonly string[] {
  if (entry.kind === 'note') return [];
  const others = changesOf(entry).flatMap((change) =>
    change.kind === 'rows' ? change.names : ('name' in change && change.name) || [],
  );
  return [...playersOf(entry), ...others];
}
