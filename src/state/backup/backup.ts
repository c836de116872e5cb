import { createStore, type StoreApi } from 'zustand/vanilla';
import {
  BACKUP_HEAD_BYTES,
  backupName,
  beginsAsBackup,
  MAX_BACKUP_BYTES,
  LAST_BACKUP_FORMAT,
  LOCAL_FORMATS,
  RECORD_FORMATS,
  replacedName,
  writeBackup,
  type Backup,
  type BackupProblem,
} from '../../domain/backup.ts';
import { fail, ok, problemOf, type Result } from '../../domain/result.ts';
import { readSaved, type Format } from '../../domain/saved.ts';
import type { HallProblem, Outcome } from '../../ledger/outcome.ts';
import { readBackup } from '../../ledger/readBackup.ts';
import type { Platform, Stop } from '../ports.ts';
import type { Services } from '../services.ts';
import { catchStorageErrors, loadRecord, putRecord } from '../storage/records.ts';

type Work = 'working' | 'reading' | 'restoring';

export type Report =
  | { readonly kind: 'busy'; readonly work: Work; readonly progress?: number }
  /** `isWhole` is false if some part beside the scores was damaged, newer or could not be written. */
  | { readonly kind: 'made' | 'restored'; readonly isWhole: boolean }
  | { readonly kind: 'refused'; readonly problem: BackupProblem }
  | { readonly kind: 'failed'; readonly problem: HallProblem };

interface BackupState {
  readonly lastAt: number | undefined;
  /** The browser has agreed not to erase the data. */
  readonly isPersistent: boolean;
  /** A backup that has been checked, and waits for the user to confirm. */
  readonly picked: Backup | undefined;
  /** The hall is too damaged to copy, so the restore waits for the user to confirm once more. */
  readonly cannotCopy: boolean;
  readonly report: Report | undefined;
  /** Call when the card comes on screen. What it gives clears the report when the card leaves. */
  readonly open: () => Stop;
  readonly backUp: () => Promise<void>;
  readonly pick: (file: Blob) => Promise<void>;
  readonly cancel: () => void;
  readonly restore: () => Promise<void>;
}

export function createBackupStore(services: Services): StoreApi<BackupState> {
  const { platform, hall } = services;
  const { database, files, clock } = platform;

  return createStore<BackupState>((set, get) => {
    async function run(
      work: Work,
      job: (onProgress: (progress: number) => void) => Promise<Report | undefined>,
    ): Promise<void> {
      if (get().report?.kind === 'busy') return;
      set({ report: { kind: 'busy', work } });
      set({ report: await job((progress) => set({ report: { kind: 'busy', work, progress } })) });
    }

    /** On a full disk only this date is lost, and the screen goes on showing the one before. */
    async function remember(lastAt: number): Promise<void> {
      const saved = await catchStorageErrors(
        database.write((records) => putRecord(records, LAST_BACKUP_FORMAT, lastAt)),
      );
      if (saved.ok) set({ lastAt });
    }

    return {
      lastAt: undefined,
      isPersistent: false,
      picked: undefined,
      cannotCopy: false,
      report: undefined,
      cancel: () => set({ picked: undefined }),

      open() {
        void loadRecord(database, LAST_BACKUP_FORMAT).then(
          (saved) => saved.ok && set({ lastAt: saved.value }),
        );
        void database.askToPersist().then((isPersistent) => set({ isPersistent }));
        return () => get().report?.kind !== 'busy' && set({ report: undefined, picked: undefined });
      },

      backUp: () =>
        run('working', async () => {
          const madeAt = clock.now();
          const entries = await hall.entries();
          if (!entries.ok) return { kind: 'failed', problem: entries.problem };
          const { parts, isWhole } = await gatherParts(services);
          files.download(
            backupName(madeAt),
            writeBackup({ madeAt, entries: entries.value, parts }),
          );
          await remember(madeAt);
          return { kind: 'made', isWhole };
        }),

      pick: (file) =>
        run('reading', async () => {
          const backup = await openBackup(platform, file).catch(() => fail('not-a-backup'));
          if (!backup.ok) return { kind: 'refused', problem: backup.problem };
          set({ picked: backup.value, cannotCopy: false });
          return undefined;
        }),

      restore: () =>
        run('restoring', async (onProgress) => {
          const { picked, cannotCopy: withoutCopy } = get();
          if (!picked) return undefined;
          set({ picked: undefined });
          const copy = withoutCopy ? ok(undefined) : await keepCopy(services, picked);
          // The ledger goes first, all at once. If that fails, nothing at all has changed.
          const written = copy.ok
            ? await hall.restore(picked.entries, { replaces: copy.value, withoutCopy, onProgress })
            : copy;
          if (!written.ok && written.problem === 'unreadable' && !withoutCopy) {
            set({ picked, cannotCopy: true });
            return undefined;
          }
          if (!written.ok) return { kind: 'failed', problem: written.problem };
          const isWhole = !picked.parts || (await restoreParts(services, picked.parts));
          await remember(picked.madeAt);
          return { kind: 'restored', isWhole };
        }),
    };
  });
}

async function openBackup(
  { files, timeZone }: Platform,
  file: Blob,
): Promise<Result<Backup, BackupProblem>> {
  if (!beginsAsBackup(await file.slice(0, BACKUP_HEAD_BYTES).text())) return fail('not-a-backup');
  if (file.size > MAX_BACKUP_BYTES) return fail('too-big');
  const text = await files.readText(file);
  return text === null ? fail('unreadable') : readBackup(text, timeZone);
}

/** Downloads what a restore is about to replace, unless a server keeps it. Gives the copy's number of entries. */
async function keepCopy(services: Services, backup: Backup): Promise<Outcome<number | undefined>> {
  const { hall, platform } = services;
  const parts = backup.parts && (await gatherParts(services)).parts;
  const server = hall.mode.getState().isShared && (await hall.read({ view: 'restore' }));
  if (server && !server.ok) return server;
  const keepsCopy = server && server.value.keepsCopy;
  if (keepsCopy && !parts?.size) return ok(undefined);

  const entries = await hall.entries();
  if (!entries.ok) return entries;
  if (entries.value.length > 0 || parts?.size) {
    const madeAt = platform.clock.now();
    const text = writeBackup({ madeAt, entries: entries.value, parts });
    platform.files.download(replacedName(madeAt), text);
  }
  return ok(keepsCopy ? undefined : entries.value.length);
}

// What a backup holds beside the ledger: game results, settings, word lists and the pizza plan.

type Parts = ReadonlyMap<Format<unknown>, unknown>;

/** A damaged part is left out: it must not keep the scores from being backed up. */
async function gatherParts({
  platform,
  localStore,
}: Services): Promise<{ parts: Parts; isWhole: boolean }> {
  const parts = new Map<Format<unknown>, unknown>();
  let isWhole = true;

  for (const format of RECORD_FORMATS) {
    const saved = await loadRecord(platform.database, format);
    if (saved.ok && saved.value !== undefined) parts.set(format, saved.value);
    isWhole &&= saved.ok;
  }
  for (const format of LOCAL_FORMATS) {
    const data = localStore.getState().load(format);
    if (data !== undefined) parts.set(format, data);
    else isWhole &&= !localStore.getState().problems.has(format.key);
  }
  return { parts, isWhole };
}

/** Resolves to whether all were written. Data of a newer version is left alone. */
async function restoreParts(services: Services, parts: Parts): Promise<boolean> {
  const { platform, localStore, preferences, game } = services;
  const written: boolean[] = [];

  for (const format of RECORD_FORMATS) {
    const outcome = await catchStorageErrors(
      platform.database.write(async (records) => {
        if (problemOf(readSaved(format, await records.get(format.key))) === 'newer') return false;
        const data = parts.get(format);
        await (data === undefined ? records.delete(format.key) : putRecord(records, format, data));
        return true;
      }),
    );
    written.push(outcome.ok && outcome.value);
  }
  for (const format of LOCAL_FORMATS) {
    written.push(localStore.getState().save(format, parts.get(format) ?? null));
  }
  preferences.getState().reload();
  await game.getState().restore();
  return written.every(Boolean);
}
