import { fail, ok, problemOf, type Result } from '../domain/result.ts';
import { readSaved, type SavedProblem } from '../domain/saved.ts';
import { damagedEntry, readEntry, type Entry } from '../domain/scores/entries.ts';
import { isSavedName } from '../domain/scores/names.ts';
import { ledgerFromVersion1, type Setting } from './version1/migrate.ts';
import { OLD_HALL_FORMAT } from './version1/savedHall.ts';
import { readOldEntry } from './version2/entries.ts';
import { migrateEntries } from './version2/migrate.ts';

/** A hall as any release has saved it: a list of entries or, in version 1, a few records by their keys. */
export type StoredHall =
  | { readonly entries: readonly unknown[] }
  | { readonly records: Readonly<Record<string, unknown>> };

/** The one way in for older halls. An entry that cannot be read stays in its place, as one of the kind `damaged`. */
export function upgradeHall(stored: StoredHall, setting: Setting): Result<Entry[], SavedProblem> {
  if ('records' in stored) {
    const hall = readSaved(OLD_HALL_FORMAT, stored.records[OLD_HALL_FORMAT.key]);
    return hall.ok
      ? ok(ledgerFromVersion1(hall.value, { ...setting, records: stored.records }))
      : hall;
  }

  const { entries } = stored;
  const orDamaged = <Read>(
    entry: Result<Read, unknown>,
    index: number,
  ): Read | ReturnType<typeof damagedEntry> =>
    entry.ok ? entry.value : damagedEntry(JSON.stringify(entries[index]) ?? '', index + 1);
  if (isOfVersion2(entries)) return ok(migrateEntries(entries.map(readOldEntry).map(orDamaged)));
  const read = entries.map(readEntry);
  return read.some((entry) => problemOf(entry) === 'newer')
    ? fail('newer')
    : ok(read.map(orDamaged));
}

/** Many entries are the same in versions 2 and 3, so only those that differ can tell. */
function isOfVersion2(entries: readonly unknown[]): boolean {
  const hasToday = entries.some((raw) => readEntry(raw).ok && !readOldEntry(raw).ok);
  return !hasToday && entries.some((raw) => readOldEntry(raw).ok && !readEntry(raw).ok);
}

/** Version 1's names are mended when its hall is opened, but a backup with a bad one is refused like any other. */
export function hasBadNames(stored: StoredHall): boolean {
  if (!('records' in stored)) return false;
  const hall = readSaved(OLD_HALL_FORMAT, stored.records[OLD_HALL_FORMAT.key]);
  return hall.ok && Object.values(hall.value.boards).some(({ names }) => !names.every(isSavedName));
}
