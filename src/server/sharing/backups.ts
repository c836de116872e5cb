import { existsSync } from 'node:fs';
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { backupInPieces, backupName, replacedName } from '../../domain/backup.ts';
import { ok } from '../../domain/result.ts';
import { parseJson } from '../../domain/saved.ts';
import type { Keeper } from '../../ledger/keeper.ts';
import { createLedgerCopy, type Bookmark } from '../../ledger/ledgerCopy.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import type { LedgerReader } from '../../ledger/storage.ts';
import { DatabaseFailure } from '../database/failures.ts';
import { newSecret } from './secrets.ts';

const KEPT_OF_EACH_KIND = 14;
const DAILY = /^arcade-night-backup-\d{4}-\d\d-\d\d\.json$/;
const REPLACED = /^arcade-night-replaced-.*\.json$/;
/** A file has such a name until it is whole, so that a crash cannot leave half a backup. */
const UNFINISHED = /^unfinished/;
/** This file says what the latest daily backup holds. */
const LATEST = '.latest';

/** A backup that is being written. */
export interface BackupFile {
  /** Adds the entries that it lacks. With a `reader` it does so inside that transaction. */
  readonly catchUp: (reader?: LedgerReader) => Promise<Outcome<null>>;
  readonly bookmark: () => Bookmark;
  readonly keepAs: (name: string) => Promise<void>;
  /** Deletes the file, unless it has been kept. */
  readonly close: () => Promise<void>;
}

/** The files in `backups/`. An empty hall is not backed up, so it cannot displace a real backup. */
export interface Backups {
  readonly folder: string;
  /** Brings today's backup up to date. Throws if that fails, and leaves the earlier one. */
  readonly renewDaily: () => Promise<void>;
  readonly begin: () => Promise<BackupFile>;
  /** Keeps a hall that is about to be replaced. */
  readonly keepReplaced: (file: Pick<BackupFile, 'keepAs'>) => Promise<void>;
}

export async function openBackups(
  keeper: Keeper<unknown, LedgerReader>,
  dataFolder: string,
  now: () => number,
): Promise<Backups> {
  const folder = join(dataFolder, 'backups');
  const pathOf = (name: string): string => join(folder, name);

  /** The file just written always stays, since a wrong clock may have given it the oldest name. */
  async function prune(kind: RegExp, kept: number, newest?: string): Promise<void> {
    const names = await readdir(folder).catch(() => []);
    const others = names
      .filter((name) => kind.test(name) && name !== newest)
      .toSorted()
      .toReversed();
    await Promise.all(others.slice(newest ? kept - 1 : kept).map((name) => rm(pathOf(name))));
  }

  async function begin(): Promise<BackupFile> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const path = pathOf(`unfinished-${newSecret()}`);
    const [file, copy, text] = [
      await open(path, 'ax'),
      createLedgerCopy(keeper),
      backupInPieces(now()),
    ];
    let unwritten = text.begin;

    async function write(piece: string): Promise<void> {
      await file.appendFile(unwritten + piece);
      unwritten = '';
    }

    return {
      bookmark: copy.bookmark,
      async catchUp(reader) {
        for await (const step of copy.steps(reader)) {
          if (!step.ok) return step;
          await write(text.add(step.value));
        }
        await file.sync();
        return ok(null);
      },
      async keepAs(name) {
        await write(text.end());
        await file.sync();
        await file.close();
        await rename(path, pathOf(name));
      },
      close: () => file.close().then(() => rm(path, { force: true })),
    };
  }

  async function keepReplaced({ keepAs }: Pick<BackupFile, 'keepAs'>): Promise<void> {
    let madeAt = now();
    while (existsSync(pathOf(replacedName(madeAt)))) madeAt += 1000;
    await keepAs(replacedName(madeAt));
    await prune(REPLACED, KEPT_OF_EACH_KIND, replacedName(madeAt));
  }

  async function renewDaily(): Promise<void> {
    const name = backupName(now());
    const read = await keeper.read(async ({ head }) => ok(head));
    if (!read.ok || read.value.length === 0) return;
    const { epoch, length } = read.value;
    const latest = Object(parseJson(await readFile(pathOf(LATEST), 'utf8').catch(() => '')));
    const exists = existsSync(pathOf(name));
    const isOfThisHall = latest.name === name && latest.epoch === epoch && latest.length <= length;
    if (exists && isOfThisHall && latest.length === length) return;

    const file = await begin();
    try {
      const copied = await file.catchUp();
      if (!copied.ok && copied.problem === 'unreadable') throw new DatabaseFailure('damaged');
      if (!copied.ok || file.bookmark().epoch !== epoch) return;
      // After a recovery, today's file may be the only copy of the hall that was lost.
      if (exists && !isOfThisHall) {
        await keepReplaced({ keepAs: (other) => rename(pathOf(name), pathOf(other)) });
      }
      await file.keepAs(name);
      await writeFile(pathOf(LATEST), JSON.stringify({ name, ...file.bookmark() }));
      await prune(DAILY, KEPT_OF_EACH_KIND, name);
    } finally {
      await file.close();
    }
  }

  await prune(UNFINISHED, 0);
  return { folder, renewDaily, begin, keepReplaced };
}
