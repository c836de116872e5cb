import * as v from 'valibot';
import { dayOf, isoDate } from './calendar.ts';
import { PUZZLES_FORMAT } from './game/puzzle/progress.ts';
import { hash } from './game/random.ts';
import { RESULTS_FORMAT } from './game/results.ts';
import { GAME_FORMAT } from './game/savedGame.ts';
import { jsonListReader } from './jsonList.ts';
import { PIZZA_FORMAT } from './pizza/savedPlan.ts';
import { PREFERENCES_FORMAT } from './preferences.ts';
import { fail, ok, type Result } from './result.ts';
import {
  momentSchema,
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
import type { Steps } from './steps.ts';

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
const VERSION = 3;

/** A backup's text is read in steps of this many characters. */
const TEXT_A_STEP = 2 ** 18;
const ENTRIES_KEY = /"entries"\s*:\s*$/;

const envelope = v.object({
  version: v.number(),
  checksum: v.optional(v.number()),
  data: v.unknown(),
});
const savedParts = v.record(v.string(), v.unknown());
const version1 = v.object({ madeAt: momentSchema, saved: savedParts });
/** Version 3 differs from version 2 only in its entries, which `readLedger` tells apart. */
const version2 = v.object({
  madeAt: momentSchema,
  entries: v.array(v.unknown()),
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

/** The name of the copy that a restore keeps of what it replaces. */
export function replacedName(madeAt: number): string {
  const time = new Date(madeAt).toISOString().slice(0, 19).replaceAll(':', '');
  return `${APP}-replaced-${time}Z.json`;
}

export function beginsAsBackup(text: string): boolean {
  return new RegExp(`"app"\\s*:\\s*"${APP}"`).test(text.slice(0, BACKUP_HEAD_BYTES));
}

/** One bad part refuses the whole file. Version 1 kept no time zone, and is given `timeZone`. */
export function* readBackupInSteps(
  text: string,
  timeZone: string,
  onProgress: (share: number) => void,
): Steps<Result<Backup, BackupProblem>> {
  if (!beginsAsBackup(text)) return fail('not-a-backup');
  const reader = jsonListReader((before, depth) => depth === 2 && ENTRIES_KEY.test(before));
  const steps: unknown[][] = [];
  for (let start = 0; start < text.length; start += TEXT_A_STEP) {
    const step = reader.add(text.slice(start, start + TEXT_A_STEP));
    if (!step) return fail('unreadable');
    if (step.length > 0) steps.push(step);
    yield onProgress(start / text.length / 2);
  }
  const file = readWith(envelope, reader.rest());
  if (!file.ok) return file;
  const { version, checksum, data } = file.value;
  if (version > VERSION) return fail('newer');
  if (version === 1) return readVersion1(data, timeZone);

  const contents = readWith(version2, data);
  const isWhole = version >= 2 && contents.ok && checksum === (yield* checksumOf(data, steps));
  if (!isWhole) return fail('unreadable');
  const checked: Entry[][] = [];
  for (const step of readLedger(() => steps)) {
    if (!step.ok) return step;
    if (step.value.length > 0) checked.push(step.value);
    yield onProgress((1 + checked.length / steps.length) / 2);
  }
  return withParts(contents.value, checked.flat());
}

/** It is taken over compact JSON, so that an editor's indentation or line ends change nothing. */
function* checksumOf(dataWithoutEntries: unknown, steps: readonly unknown[][]): Steps<number> {
  const text = JSON.stringify(dataWithoutEntries);
  const gap = text.indexOf('"entries":[') + '"entries":['.length;
  let checksum = hash(text.slice(0, gap));
  for (const [index, step] of steps.entries()) {
    checksum = hash((index > 0 ? ',' : '') + JSON.stringify(step).slice(1, -1), checksum);
    yield;
  }
  return hash(text.slice(gap), checksum);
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
