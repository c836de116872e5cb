import { createReadStream, existsSync } from 'node:fs';
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import {
  BACKUP_HEAD_BYTES,
  backupInParts,
  backupName,
  replacedName,
  summaryInHead,
  type Backup,
  type BackupFile,
} from '../../domain/backup.ts';
import { keysOf } from '../../domain/lists.ts';
import { LESSON_REPORTS_FORMAT } from '../../domain/race/lesson.ts';
import { ok } from '../../domain/result.ts';
import { parseJson } from '../../domain/saved.ts';
import { countScores } from '../../domain/scores/entries.ts';
import type { Hall } from '../../domain/scores/hall.ts';
import { readBackup } from '../../ledger/readBackup.ts';
import type { SharedStore } from '../state.ts';
import { newSecret } from './secrets.ts';

const KEPT_OF_EACH_KIND = 14;
const NAMES: Readonly<Record<BackupFile['kind'], RegExp>> = {
  backup: /^arcade-night-backup-\d{4}-\d\d-\d\d\.json$/,
  damaged: /^arcade-night-damaged-.*\.json$/,
  replaced: /^arcade-night-replaced-.*\.json$/,
};
/** A file has such a name until it is whole, so that a crash cannot leave half a backup. */
const UNFINISHED = /^unfinished/;
/** This file says what the latest daily backup holds. */
const LATEST = '.latest';

/** The files in `backups/`. An empty hall is not backed up, so it cannot displace a real backup. */
export interface Backups {
  /** Brings today's backup up to date. Throws if that fails, and leaves the earlier one. */
  readonly renewDaily: () => Promise<void>;
  /** Keeps a hall that is about to be replaced. */
  readonly keepReplaced: (hall: Hall) => Promise<void>;
  /** Newest first. A file that cannot be read is left out. */
  readonly list: () => Promise<BackupFile[]>;
  readonly read: (name: string) => Promise<Buffer | undefined>;
}

export async function openBackups(
  store: SharedStore,
  dataFolder: string,
  now: () => number,
): Promise<Backups> {
  const folder = join(dataFolder, 'backups');
  const pathOf = (name: string): string => join(folder, name);
  const listNames = (): Promise<string[]> => readdir(folder).catch(() => []);

  /** The file just written always stays, since a wrong clock may have given it the oldest name. */
  async function prune(kind: RegExp, kept: number, newest?: string): Promise<void> {
    const names = await listNames();
    const others = names
      .filter((name) => kind.test(name) && name !== newest)
      .toSorted()
      .toReversed();
    await Promise.all(others.slice(newest ? kept - 1 : kept).map((name) => rm(pathOf(name))));
  }

  /** Writes a backup to the disk, and then has `keep` give it its name. */
  async function write(
    contents: Pick<Backup, 'entries' | 'lessons'>,
    keep: (path: string) => Promise<void>,
  ): Promise<void> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const path = pathOf(`unfinished-${newSecret()}`);
    try {
      const file = await open(path, 'ax');
      const text = backupInParts({ ...contents, madeAt: now(), parts: undefined });
      await writeFile(file, text)
        .then(() => file.sync())
        .finally(() => file.close());
      await keep(path);
    } finally {
      await rm(path, { force: true });
    }
  }

  async function keepAsReplaced(path: string): Promise<void> {
    let madeAt = now();
    while (existsSync(pathOf(replacedName(madeAt)))) madeAt += 1000;
    await rename(path, pathOf(replacedName(madeAt)));
    await prune(NAMES.replaced, KEPT_OF_EACH_KIND, replacedName(madeAt));
  }

  async function renewDaily(): Promise<void> {
    const read = await store.read(({ hall, reader }) => {
      const saved = reader.documents.read(LESSON_REPORTS_FORMAT);
      return ok({ ...hall, entries: [...hall.entries], lessons: saved?.ok ? saved.value : [] });
    });
    if (!read.ok) return;
    const { generation, entries, lessons, damagedEntries } = read.value;
    const { length } = entries;
    const reports = lessons.map(({ race }) => race).join();
    if (length === 0 && !reports) return;
    // A damaged hall's backups have names of their own, so that they never displace the last sound one.
    const kind = damagedEntries > 0 ? 'damaged' : 'backup';
    const name = backupName(now(), kind);
    const latest = Object(parseJson(await readFile(pathOf(LATEST), 'utf8').catch(() => '')));
    const exists = existsSync(pathOf(name));
    const isOfThisHall =
      latest.name === name && latest.generation === generation && latest.length <= length;
    if (exists && isOfThisHall && latest.length === length && latest.reports === reports) return;

    await write({ entries, lessons }, async (path) => {
      // After a recovery, today's file may be the only copy of the hall that was lost.
      if (exists && !isOfThisHall) await keepAsReplaced(pathOf(name));
      await rename(path, pathOf(name));
    });
    await writeFile(pathOf(LATEST), JSON.stringify({ name, generation, length, reports }));
    await prune(NAMES[kind], KEPT_OF_EACH_KIND, name);
  }

  async function describe(name: string): Promise<BackupFile | undefined> {
    const kind = keysOf(NAMES).find((each) => NAMES[each].test(name));
    if (!kind) return undefined;
    const summary = summaryInHead(
      await readText(createReadStream(pathOf(name), { end: BACKUP_HEAD_BYTES })),
    );
    if (summary) return { name, kind, ...summary };
    const backup = readBackup(await readFile(pathOf(name), 'utf8'), 'UTC');
    return backup.ok
      ? { name, kind, madeAt: backup.value.madeAt, scores: countScores(backup.value.entries) }
      : undefined;
  }

  await prune(UNFINISHED, 0);
  return {
    async list() {
      const files: BackupFile[] = [];
      for (const name of await listNames()) {
        const file = await describe(name).catch(() => undefined);
        if (file) files.push(file);
      }
      return files.toSorted((a, b) => b.madeAt - a.madeAt);
    },
    read: async (name) =>
      (await listNames()).includes(name)
        ? readFile(pathOf(name)).catch(() => undefined)
        : undefined,
    renewDaily,
    keepReplaced: async ({ entries }) =>
      entries.length > 0 ? write({ entries }, keepAsReplaced) : undefined,
  };
}
