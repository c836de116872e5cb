import {
  LARGEST_BACKUP_BYTES,
  LAST_BACKUP_FORMAT,
  LOCAL_FORMATS,
  readBackup,
  recordFormats,
  writeBackup,
  type Backup,
  type BackupProblem,
  type Part,
} from '../../domain/backup.ts';
import { dayOf, isoDate } from '../../domain/calendar.ts';
import { fail, ok, type Result } from '../../domain/result.ts';
import { readSaved } from '../../domain/saved.ts';
import { HALL_FORMAT, toSavedHall } from '../../domain/scores/savedHall.ts';
import { getHall } from '../scores/hallRecords.ts';
import type { Platform, RecordReader } from '../ports.ts';
import { putRecord, catchStorageErrors, tryRecord } from '../storage/records.ts';
import type { Services } from '../services.ts';
import type { StorageProblem } from '../storage/storageProblem.ts';

/** `partial`: some part beside the scores was damaged or could not be written. */
export type Completeness = 'whole' | 'partial';

export async function lastBackupAt({ database }: Platform): Promise<number | undefined> {
  const saved = await catchStorageErrors(
    database.read((records) => tryRecord(records, LAST_BACKUP_FORMAT)),
  );
  return saved.ok ? saved.value : undefined;
}

/** A damaged part is left out: it must not keep the scores from being backed up. */
export async function downloadBackup({
  platform,
  localStore,
}: Services): Promise<Result<Completeness, StorageProblem>> {
  const { database, files, clock } = platform;
  const madeAt = clock.now();
  const stored = await catchStorageErrors(
    database.read(async (records) => ok(await gather(records))),
  );
  if (!stored.ok) return stored;

  const { hall, parts, damaged } = stored.value;
  const localParts = LOCAL_FORMATS.flatMap((format) => {
    const data = localStore.getState().load(format);
    return data === undefined ? [] : { format, data };
  });
  const text = writeBackup({ madeAt, hall, parts: [...parts, ...localParts] });
  files.download(`arcade-night-backup-${isoDate(dayOf(madeAt))}.json`, 'application/json', text);

  // On a full disk only this date is lost, and the screen goes on showing the one before.
  await catchStorageErrors(
    database.write(async (records) => ok(await putRecord(records, LAST_BACKUP_FORMAT, madeAt))),
  );
  return ok(damaged || localStore.getState().problems.size > 0 ? 'partial' : 'whole');
}

export async function openBackup(
  { files }: Platform,
  file: Blob,
): Promise<Result<Backup, BackupProblem>> {
  if (file.size > LARGEST_BACKUP_BYTES) return fail('too-big');
  const text = await files.readText(file).catch(() => null);
  return text === null ? fail('not-a-backup') : readBackup(text);
}

/** The database goes first, in one transaction. If that fails, nothing at all has changed. */
export async function restoreBackup(
  { platform, localStore, preferences, game }: Services,
  { madeAt, hall, parts }: Backup,
): Promise<Result<Completeness, StorageProblem>> {
  const written = await catchStorageErrors(
    platform.database.write(async (records) => {
      const present = await tryRecord(records, HALL_FORMAT);
      if (!present.ok && present.problem === 'newer') return present;
      await records.clear();
      await putRecord(records, HALL_FORMAT, hall);
      await putRecord(records, LAST_BACKUP_FORMAT, madeAt);
      const recordParts = parts.filter(({ format }) => !LOCAL_FORMATS.includes(format));
      return ok(
        await Promise.all(recordParts.map(({ format, data }) => putRecord(records, format, data))),
      );
    }),
  );
  if (!written.ok) return written;

  const saves = LOCAL_FORMATS.map((format) =>
    localStore.getState().save(format, parts.find((part) => part.format === format)?.data ?? null),
  );
  preferences.getState().reload();
  await game.getState().restore();
  return ok(saves.every(Boolean) ? 'whole' : 'partial');
}

async function gather(
  records: RecordReader,
): Promise<Omit<Backup, 'madeAt'> & { damaged: boolean }> {
  const hall = toSavedHall(await getHall(records));
  const parts: Part[] = [];
  let damaged = false;
  for (const format of recordFormats(hall)) {
    const raw = await records.get(format.key);
    const saved = readSaved(format, raw);
    if (saved.ok) parts.push({ format, data: saved.value });
    else damaged ||= raw !== undefined;
  }
  return { hall, parts, damaged };
}
