import { dayOf, isoDate } from './calendar.ts';
import { PUZZLES_FORMAT } from './game/puzzle/progress.ts';
import { hash } from './game/random.ts';
import { RESULTS_FORMAT } from './game/results.ts';
import { GAME_FORMAT } from './game/savedGame.ts';
import { jsonInParts } from './lists.ts';
import { PIZZA_FORMAT } from './pizza/savedPlan.ts';
import { PREFERENCES_FORMAT } from './preferences.ts';
import type { LessonReport } from './race/lesson.ts';
import { momentSchema, toSaved, type Format, type SavedProblem } from './saved.ts';
import { countScores, type Entry } from './scores/entries.ts';

/** About the longest text that a browser can hold, and so the most that it could have written. */
export const MAX_BACKUP_BYTES = 512 * 1024 * 1024;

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
  /** The lesson reports of a shared hall. */
  readonly lessons?: readonly LessonReport[] | undefined;
  /** A browser's other data, checked against its formats. A server's backup has none. */
  readonly parts: ReadonlyMap<Format<unknown>, unknown> | undefined;
}

/** One of the files that a server keeps. A `replaced` hall is one that a restore or a recovery put aside. */
export interface BackupFile {
  readonly name: string;
  readonly kind: 'backup' | 'damaged' | 'replaced';
  readonly madeAt: number;
  readonly scores: number;
}

export type BackupProblem = SavedProblem | 'not-a-backup' | 'too-big' | 'bad-name';

const APP = 'arcade-night';
export const BACKUP_VERSION = 4;

export function writeBackup(backup: Backup): string {
  return [...backupInParts(backup)].join('');
}

/** A backup's text, a part at a time, since a hall can grow past the longest text that fits in memory. */
export function* backupInParts({ madeAt, entries, lessons, parts }: Backup): Generator<string> {
  let checksum = hash('');
  function summed(text: string): string {
    checksum = hash(text, checksum);
    return text;
  }
  const pairs = Array.from(parts ?? [], ([format, data]) => [format.key, toSaved(format, data)]);
  const saved = parts ? `,"saved":${JSON.stringify(Object.fromEntries(pairs))}` : '';
  const reports = lessons?.length ? `,"lessons":${JSON.stringify(lessons)}` : '';

  yield `{"app":"${APP}","version":${BACKUP_VERSION},"scores":${countScores(entries)},"data":${summed(`{"madeAt":${madeAt},"entries":[`)}`;
  for (const part of jsonInParts(entries, ',')) yield summed(part);
  yield `${summed(`]${reports}${saved}}`)},"checksum":${checksum}}`;
}

export function backupName(madeAt: number, kind: 'backup' | 'damaged' = 'backup'): string {
  return `${APP}-${kind}-${isoDate(dayOf(madeAt))}.json`;
}

/** The name of the file in which a server keeps a hall that has been replaced. */
export function replacedName(madeAt: number): string {
  const time = new Date(madeAt).toISOString().slice(0, 19).replaceAll(':', '');
  return `${APP}-replaced-${time}Z.json`;
}

/** What a backup's first bytes say of it. Those of an earlier release do not count its scores. */
export function summaryInHead(head: string): { madeAt: number; scores: number } | undefined {
  const [, scores, madeAt] = /"scores":(\d+),"data":\{"madeAt":(\d+),/.exec(head) ?? [];
  return madeAt ? { madeAt: Number(madeAt), scores: Number(scores) } : undefined;
}

export function beginsAsBackup(text: string): boolean {
  return new RegExp(`"app"\\s*:\\s*"${APP}"`).test(text.slice(0, BACKUP_HEAD_BYTES));
}
