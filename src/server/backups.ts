import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { backupName, writeBackup } from '../domain/backup.ts';
import type { Room } from './room.ts';

const BACKUPS_KEPT = 14;

const DAILY_FILE = /^arcade-night-backup-\d{4}-\d\d-\d\d\.json$/;

/** Writes today's backup if there is none yet, and drops the oldest. An empty hall pushes none out. */
export async function backUpDaily({ keeper, now }: Room, folder: string): Promise<void> {
  const madeAt = now();
  const file = join(folder, backupName(madeAt));
  if (existsSync(file)) return;
  const entries = await keeper.entries();
  if (!entries.ok || entries.value.length === 0) return;

  // Under another name until it is whole, so that a crash leaves no half of a backup.
  const unfinished = join(folder, 'unfinished');
  await mkdir(folder, { recursive: true });
  try {
    await writeFile(unfinished, writeBackup({ madeAt, entries: entries.value, parts: undefined }), {
      flush: true,
    });
    await rename(unfinished, file);
  } finally {
    await rm(unfinished, { force: true });
  }

  const names = (await readdir(folder)).filter((name) => DAILY_FILE.test(name)).toSorted();
  await Promise.all(names.slice(0, -BACKUPS_KEPT).map((name) => rm(join(folder, name))));
}
