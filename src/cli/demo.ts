import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fail, type Result } from '../domain/result.ts';
import { decide } from '../domain/scores/decide.ts';
import { apply, loadHall } from '../domain/scores/hall.ts';
import { replaceEntries } from '../ledger/log.ts';
import { explainFailure } from '../server/database/failures.ts';
import { openDatabase } from '../server/database/open.ts';
import { createStorage } from '../server/database/storage.ts';
import { newSecret } from '../server/sharing/secrets.ts';
import { warn } from './messages.ts';
import type { ShareOptions } from './options.ts';
import { usableTimeZone } from '../domain/scores/periods.ts';
import { samplePlay } from './samplePlay.ts';
import { share, STOP_SIGNALS } from './share.ts';

/** Shares a sample hall from a temporary folder, which is removed when the process ends. */
export async function demo(
  options: ShareOptions,
  appFolder: string,
): Promise<Result<null, string>> {
  // A signal that nobody handles ends the process without its `exit` event.
  for (const signal of STOP_SIGNALS) process.on(signal, exit);
  let folder: string;
  try {
    folder = mkdtempSync(join(tmpdir(), 'arcade-night-sample-'));
    process.once('exit', () => remove(folder));
    await fill(folder);
  } catch (error) {
    return fail(explainFailure(error, tmpdir()));
  }

  const opened = await share({ ...options, data: folder, database: undefined }, appFolder);
  for (const signal of STOP_SIGNALS) process.off(signal, exit);
  if (opened.ok) {
    console.log(
      '\nThis is a sample hall, with made-up play. All of it is deleted when you stop it.',
    );
  }
  return opened;
}

function exit(): void {
  process.exit();
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    warn(`The sample could not be deleted. It is in ${folder}`);
  }
}

async function fill(folder: string): Promise<void> {
  const timeZone = usableTimeZone(Intl.DateTimeFormat().resolvedOptions().timeZone) ?? 'UTC';
  const hall = loadHall([], timeZone, { generation: newSecret() });
  for (const [index, change] of samplePlay(Date.now(), timeZone).entries()) {
    const made = decide(
      hall,
      { ...change, id: `sample-${index}`, device: 'sample', role: 'owner', timeZone },
      change.at,
    );
    if (!made.ok) throw new Error(`The sample was refused: ${made.problem}`);
    apply(hall, made.value);
  }
  const database = await openDatabase({ folder });
  await createStorage(database).write((log) => replaceEntries(log, hall));
  await database.close();
}
