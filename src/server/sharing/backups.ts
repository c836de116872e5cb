import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { backupInPieces, backupName } from '../../domain/backup.ts';
import { ok } from '../../domain/result.ts';
import type { LedgerReader } from '../../ledger/storage.ts';
import { entriesInSteps, parseEntry } from '../../ledger/wholeLedger.ts';
import type { ServerContext } from '../context.ts';

const BACKUPS_KEPT = 14;

const DAILY_FILE = /^arcade-night-backup-\d{4}-\d\d-\d\d\.json$/;

/** Writes today's backup if there is none yet. An empty hall is not backed up, so it cannot displace a real backup. */
export async function backUpDaily({ keeper, now }: ServerContext, folder: string): Promise<void> {
  const madeAt = now();
  const file = join(folder, backupName(madeAt));
  if (existsSync(file)) return;

  // The file has another name until it is whole, so that a crash cannot leave half a backup.
  const unfinished = join(folder, 'unfinished');
  await mkdir(folder, { recursive: true });
  const written = await keeper.read(async ({ head }, reader) => {
    if (head.length > 0) await writeFile(unfinished, textOf(reader, madeAt), { flush: true });
    return ok(head.length > 0);
  });
  if (!written.ok || !written.value) return rm(unfinished, { force: true });
  await rename(unfinished, file);

  const names = (await readdir(folder)).filter((name) => DAILY_FILE.test(name)).toSorted();
  await Promise.all(names.slice(0, -BACKUPS_KEPT).map((name) => rm(join(folder, name))));
}

async function* textOf(reader: LedgerReader, madeAt: number): AsyncGenerator<string> {
  const { begin, add, end } = backupInPieces(madeAt);
  yield begin;
  for await (const step of entriesInSteps(reader)) {
    yield add(step.map(({ entry }) => parseEntry(entry)));
  }
  yield end();
}
export const createDailyBackup =
  (server: ServerContext, folder: string, onError: (e: unknown) => void) => (): Promise<void> =>
    backUpDaily(server, join(folder, 'backups')).catch(onError);
