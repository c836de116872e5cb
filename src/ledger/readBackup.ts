import * as v from 'valibot';
import {
  BACKUP_VERSION,
  beginsAsBackup,
  LOCAL_FORMATS,
  RECORD_FORMATS,
  type Backup,
  type BackupProblem,
} from '../domain/backup.ts';
import { hash } from '../domain/game/random.ts';
import { LESSON_REPORTS_FORMAT } from '../domain/race/lesson.ts';
import { fail, ok, type Result } from '../domain/result.ts';
import { momentSchema, parseJson, readSaved, readWith, type Format } from '../domain/saved.ts';
import {
  changesOf,
  hasRows,
  isReversal,
  type Change,
  type Entry,
} from '../domain/scores/entries.ts';
import { BEST_EVER } from '../domain/scores/ledger.ts';
import { isSavedName } from '../domain/scores/names.ts';
import { hasBadNames, upgradeHall, type StoredHall } from '../migrations/upgrade.ts';
import type { Setting } from '../migrations/version1/migrate.ts';

const envelope = v.object({
  version: v.number(),
  checksum: v.optional(v.number()),
  data: v.unknown(),
});

const dataSchema = v.object({
  madeAt: momentSchema,
  entries: v.optional(v.custom<unknown[]>(Array.isArray)),
  lessons: v.optional(LESSON_REPORTS_FORMAT.schema),
  saved: v.optional(v.record(v.string(), v.unknown())),
});

/** One bad part refuses the whole file. A hall that kept no time zone is given `timeZone`. */
export function readBackup(text: string, timeZone: string): Result<Backup, BackupProblem> {
  if (!beginsAsBackup(text)) return fail('not-a-backup');
  const file = readWith(envelope, parseJson(text));
  if (!file.ok) return file;
  const { version, checksum, data } = file.value;
  if (version > BACKUP_VERSION) return fail('newer');
  const contents = readWith(dataSchema, data);
  // The checksum is taken over compact JSON, so that an editor's indentation or line ends change nothing.
  if (!contents.ok || (version > 1 && checksum !== hash(JSON.stringify(data)))) {
    return fail('unreadable');
  }

  const { madeAt, entries, lessons, saved } = contents.value;
  const ledger = readLedger(entries ? { entries } : { records: saved ?? {} }, {
    now: madeAt,
    timeZone,
  });
  if (!ledger.ok) return ledger;

  const parts = new Map<Format<unknown>, unknown>();
  for (const format of [...RECORD_FORMATS, ...LOCAL_FORMATS]) {
    if (saved?.[format.key] === undefined) continue;
    const part = readSaved(format, saved[format.key]);
    if (!part.ok) return part;
    parts.set(format, part.value);
  }
  return ok({ madeAt, entries: ledger.value, lessons, parts: saved && parts });
}

/** Checks a whole ledger that comes from outside, as in a restore. The only damage that it may hold is what its hall had marked as such. */
export function readLedger(stored: StoredHall, setting: Setting): Result<Entry[], BackupProblem> {
  const upgraded = upgradeHall(stored, setting);
  if (!upgraded.ok) return upgraded;
  const entries = upgraded.value;
  const raw = 'entries' in stored ? stored.entries : [];
  const hasNewDamage = entries.some(
    ({ kind }, index) => kind === 'damaged' && Object(raw[index]).kind !== kind,
  );
  if (hasNewDamage || !isInOrder(entries)) return fail('unreadable');

  const names = new Set<string>();
  for (const change of entries.flatMap(changesOf)) {
    for (const name of namesIn(change)) names.add(name);
  }
  return [...names].every(isSavedName) && !hasBadNames(stored) ? upgraded : fail('bad-name');
}

/** Whether each id is new, and each entry refers only to earlier ones. The id of a damaged entry is lost. */
function isInOrder(entries: readonly Entry[]): boolean {
  const ids = new Set<string>([BEST_EVER.id]);
  const lost = new Set<string>();
  let hasDamage = false;
  for (const entry of entries) {
    hasDamage ||= entry.kind === 'damaged';
    for (const id of targetsOf(entry)) if (!ids.has(id)) lost.add(id);
    // Earlier releases could write a second opening entry, with the id of the first.
    const isRepeated = ids.has(entry.id) && entry.id !== 'opening';
    if (isRepeated || lost.has(entry.id) || (lost.size > 0 && !hasDamage)) return false;
    ids.add(entry.id);
  }
  return true;
}

/** The rows of an entry, whose ids have a colon, are left out, since they cannot lead in a circle. */
function targetsOf(entry: Entry): readonly string[] {
  if (isReversal(entry)) return [entry.entry];
  const scores = changesOf(entry).flatMap((change) => ('scores' in change ? change.scores : []));
  return scores.filter((id) => !id.includes(':'));
}

/** The names that a change gives to players, boards or the hall. */
function namesIn(change: Change): readonly string[] {
  if (hasRows(change)) return change.names;
  if ('to' in change && change.to) {
    return [typeof change.to === 'string' ? change.to : change.to.name];
  }
  return 'name' in change && change.name ? [change.name] : [];
}
