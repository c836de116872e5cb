import * as v from 'valibot';
import { dayOf, isoDate } from './calendar.ts';
import { PUZZLES_FORMAT } from './game/puzzle/progress.ts';
import { hash } from './game/random.ts';
import { RESULTS_FORMAT } from './game/results.ts';
import { GAME_FORMAT } from './game/savedGame.ts';
import { PIZZA_FORMAT } from './pizza/savedPlan.ts';
import { PREFERENCES_FORMAT } from './preferences.ts';
import { fail, ok, type Result } from './result.ts';
import {
  momentSchema,
  parseJson,
  readSaved,
  readWith,
  toSaved,
  type Format,
  type SavedProblem,
} from './saved.ts';
import type { Entry } from './scores/entries.ts';
import { isSavedName } from './scores/names.ts';
import { readLedger } from './scores/readLedger.ts';
import { ledgerFromVersion1 } from './scores/version1/migrate.ts';
import { OLD_HALL_FORMAT } from './scores/version1/savedHall.ts';

/** About the longest text that a browser can hold, and so the most that it could have written. */
export const LARGEST_BACKUP_BYTES = 512 * 1024 * 1024;

/** A backup names the app within this many bytes, so any other file is refused unread. */
export const BACKUP_HEAD_BYTES = 200;

/** Beside the ledger, a backup holds these from the database, and those below from localStorage. */
export const RECORD_FORMATS: readonly Format<unknown>[] = [RESULTS_FORMAT];

export const LOCAL_FORMATS: readonly Format<unknown>[] = [
  PREFERENCES_FORMAT,
  GAME_FORMAT,
  PUZZLES_FORMAT,
  PIZZA_FORMAT,
];

export const LAST_BACKUP_FORMAT: Format<number> = {
  key: 'last-backup',
  version: 1,
  schema: momentSchema,
};

export interface Backup {
  readonly madeAt: number;
  readonly entries: readonly Entry[];
  /** A browser's other data, checked against its formats. A server's backup has none. */
  readonly parts: ReadonlyMap<Format<unknown>, unknown> | undefined;
}

export type BackupProblem = SavedProblem | 'not-a-backup' | 'too-big' | 'bad-name';

const APP = 'arcade-night';
const VERSION = 2;

const envelope = v.object({
  version: v.number(),
  checksum: v.optional(v.number()),
  data: v.unknown(),
});
const savedParts = v.record(v.string(), v.unknown());
const version1 = v.object({ madeAt: momentSchema, saved: savedParts });
const version2 = v.object({
  madeAt: momentSchema,
  entries: v.unknown(),
  saved: v.optional(savedParts),
});

export function writeBackup({ madeAt, entries, parts }: Backup): string {
  const { begin, add, end } = backupInPieces(madeAt);
  return begin + add(entries) + end(parts);
}

interface Pieces {
  readonly begin: string;
  readonly add: (entries: readonly Entry[]) => string;
  readonly end: (parts?: Backup['parts']) => string;
}

/** A backup's text a few entries at a time, for a server that should not hold all of them at once. */
export function backupInPieces(madeAt: number): Pieces {
  let checksum = hash('');
  let isEmpty = true;
  function summed(text: string): string {
    checksum = hash(text, checksum);
    return text;
  }

  return {
    begin: `{"app":"${APP}","version":${VERSION},"data":${summed(`{"madeAt":${madeAt},"entries":[`)}`,
    add(entries) {
      const comma = isEmpty || entries.length === 0 ? '' : ',';
      isEmpty &&= entries.length === 0;
      return summed(comma + JSON.stringify(entries).slice(1, -1));
    },
    end(parts) {
      const pairs = Array.from(parts ?? [], ([format, data]) => [
        format.key,
        toSaved(format, data),
      ]);
      const saved = parts ? `,"saved":${JSON.stringify(Object.fromEntries(pairs))}` : '';
      return `${summed(`]${saved}}`)},"checksum":${checksum}}`;
    },
  };
}

export function backupName(madeAt: number): string {
  return `${APP}-backup-${isoDate(dayOf(madeAt))}.json`;
}

export function beginsAsBackup(text: string): boolean {
  return new RegExp(`"app"\\s*:\\s*"${APP}"`).test(text.slice(0, BACKUP_HEAD_BYTES));
}

/** One bad part refuses the whole file. Version 1 kept no time zone, and is given `timeZone`. */
export function readBackup(text: string, timeZone: string): Result<Backup, BackupProblem> {
  if (!beginsAsBackup(text)) return fail('not-a-backup');
  const file = readWith(envelope, parseJson(text));
  if (!file.ok) return file;
  const { version, checksum, data } = file.value;
  if (version > VERSION) return fail('newer');
  if (version === 1) return readVersion1(data, timeZone);

  // Summed as it was written, so that an editor's indentation or line ends change nothing.
  const contents = readWith(version2, data);
  const isWhole = version === VERSION && contents.ok && checksum === hash(JSON.stringify(data));
  if (!isWhole) return fail('unreadable');
  const entries = readLedger(contents.value.entries);
  return entries.ok ? withParts(contents.value, entries.value) : entries;
}

function readVersion1(data: unknown, timeZone: string): Result<Backup, BackupProblem> {
  const contents = readWith(version1, data);
  if (!contents.ok) return contents;
  const { madeAt, saved } = contents.value;
  const hall = readSaved(OLD_HALL_FORMAT, saved[OLD_HALL_FORMAT.key]);
  if (!hall.ok) return hall;
  const { allTime, monday } = hall.value.boards;
  if (![...allTime.names, ...monday.names].every(isSavedName)) return fail('bad-name');

  const record = (key: string): unknown => saved[key];
  return withParts(
    contents.value,
    ledgerFromVersion1(hall.value, { now: madeAt, timeZone, record }),
  );
}

function withParts(
  { madeAt, saved }: { madeAt: number; saved?: Record<string, unknown> },
  entries: readonly Entry[],
): Result<Backup, BackupProblem> {
  const parts = new Map<Format<unknown>, unknown>();
  for (const format of [...RECORD_FORMATS, ...LOCAL_FORMATS]) {
    if (saved?.[format.key] === undefined) continue;
    const part = readSaved(format, saved[format.key]);
    if (!part.ok) return part;
    parts.set(format, part.value);
  }
  return ok({ madeAt, entries, parts: saved && parts });
}
