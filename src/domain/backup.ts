import * as v from 'valibot';
import { RESULTS_FORMAT } from './game/results.ts';
import { GAME_FORMAT } from './game/savedGame.ts';
import { PIZZA_FORMAT } from './pizza/savedPlan.ts';
import { PREFERENCES_FORMAT } from './preferences.ts';
import { fail, ok, type Result } from './result.ts';
import {
  momentSchema,
  parseJson,
  readSaved,
  toSaved,
  type Format,
  type SavedProblem,
} from './saved.ts';
import { HALL_FORMAT, reversalFormat, type SavedHall } from './scores/savedHall.ts';

/** About the longest text that a browser can hold, and so the most that it could have written. */
export const LARGEST_BACKUP_BYTES = 512 * 1024 * 1024;

/** One piece of saved data, checked against its format. */
export interface Part {
  readonly format: Format<unknown>;
  readonly data: unknown;
}

export interface Backup {
  readonly madeAt: number;
  readonly hall: SavedHall;
  /** Everything else that was saved. */
  readonly parts: readonly Part[];
}

export type BackupProblem = SavedProblem | 'not-a-backup' | 'too-big';

export const LOCAL_FORMATS: readonly Format<unknown>[] = [
  PREFERENCES_FORMAT,
  GAME_FORMAT,
  PIZZA_FORMAT,
];

export const LAST_BACKUP_FORMAT: Format<number> = {
  key: 'last-backup',
  version: 1,
  schema: momentSchema,
};

const APP = 'arcade-night';

const FILE_FORMAT: Format<{ madeAt: number; saved: Record<string, unknown> }> = {
  key: 'backup',
  version: 1,
  schema: v.object({ madeAt: momentSchema, saved: v.record(v.string(), v.unknown()) }),
};

/** The database's records beside the hall: game results, and a reversal for each standing change. */
export function recordFormats(hall: SavedHall): Format<unknown>[] {
  const standing = hall.history.filter(({ undoneAt }) => undoneAt === null);
  return [RESULTS_FORMAT, ...standing.map(({ id }) => reversalFormat(id))];
}

export function writeBackup({ madeAt, hall, parts }: Backup): string {
  const saved = Object.fromEntries(
    [{ format: HALL_FORMAT, data: hall }, ...parts].map(({ format, data }: Part) => [
      format.key,
      toSaved(format, data),
    ]),
  );
  return JSON.stringify({ app: APP, ...toSaved(FILE_FORMAT, { madeAt, saved }) });
}

/** One bad part refuses the whole file. */
export function readBackup(text: string): Result<Backup, BackupProblem> {
  const json = parseJson(text);
  const isOurs =
    json === undefined
      ? text.slice(0, 100).includes(`"${APP}"`)
      : v.is(v.object({ app: v.literal(APP) }), json);
  if (!isOurs) return fail('not-a-backup');

  const file = readSaved(FILE_FORMAT, json);
  if (!file.ok) return file;
  const { madeAt, saved } = file.value;
  const hall = readSaved(HALL_FORMAT, saved[HALL_FORMAT.key]);
  if (!hall.ok) return hall;

  const parts: Part[] = [];
  for (const format of [...recordFormats(hall.value), ...LOCAL_FORMATS]) {
    if (saved[format.key] === undefined) continue;
    const part = readSaved(format, saved[format.key]);
    if (!part.ok) return part;
    parts.push({ format, data: part.value });
  }
  return ok({ madeAt, hall: hall.value, parts });
}
