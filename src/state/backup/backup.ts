import { createStore, type StoreApi } from 'zustand/vanilla';
import {
  BACKUP_HEAD_BYTES,
  backupName,
  beginsAsBackup,
  LARGEST_BACKUP_BYTES,
  LAST_BACKUP_FORMAT,
  readBackup,
  writeBackup,
  type Backup,
  type BackupProblem,
} from '../../domain/backup.ts';
import { fail, ok, type Result } from '../../domain/result.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Platform, Stop } from '../ports.ts';
import type { Services } from '../services.ts';
import { catchStorageErrors, putRecord, tryRecord } from '../storage/records.ts';
import { gatherParts, restoreParts } from './parts.ts';

export type Report =
  | { readonly kind: 'working' }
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
    async function run(job: () => Promise<Report | undefined>): Promise<void> {
      if (get().report?.kind === 'working') return;
      set({ report: { kind: 'working' } });
      set({ report: await job() });
    }

    /** On a full disk only this date is lost, and the screen goes on showing the one before. */
    async function remember(lastAt: number): Promise<void> {
      const saved = await catchStorageErrors(
        database.write(async (records) => ok(await putRecord(records, LAST_BACKUP_FORMAT, lastAt))),
      );
      if (saved.ok) set({ lastAt });
    }

    return {
      lastAt: undefined,
      isPersistent: false,
      picked: undefined,
      report: undefined,
      cancel: () => set({ picked: undefined }),

      open() {
        void catchStorageErrors(
          database.read((records) => tryRecord(records, LAST_BACKUP_FORMAT)),
        ).then((saved) => saved.ok && set({ lastAt: saved.value }));
        void database.askToPersist().then((isPersistent) => set({ isPersistent }));
        return () =>
          get().report?.kind !== 'working' && set({ report: undefined, picked: undefined });
      },

      backUp: () =>
        run(async () => {
          const madeAt = clock.now();
          const entries = await hall.entries();
          if (!entries.ok) return { kind: 'failed', problem: entries.problem };
          const { parts, isWhole } = await gatherParts(services);
          files.download(
            backupName(madeAt),
            'application/json',
            writeBackup({ madeAt, entries: entries.value, parts }),
          );
          await remember(madeAt);
          return { kind: 'made', isWhole };
        }),

      pick: (file) =>
        run(async () => {
          const backup = await openBackup(platform, file).catch(() => fail('not-a-backup'));
          if (!backup.ok) return { kind: 'refused', problem: backup.problem };
          set({ picked: backup.value });
          return undefined;
        }),

      restore: () =>
        run(async () => {
          const { picked } = get();
          if (!picked) return undefined;
          set({ picked: undefined });
          // The ledger goes first, in one transaction. If that fails, nothing at all has changed.
          const written = await hall.restore(picked.entries);
          if (!written.ok) return { kind: 'failed', problem: written.problem };
          const isWhole = !picked.parts || (await restoreParts(services, picked.parts));
          await remember(picked.madeAt);
          return { kind: 'restored', isWhole };
        }),
    };
  });
}

async function openBackup(platform: Platform, file: Blob): Promise<Result<Backup, BackupProblem>> {
  if (!beginsAsBackup(await file.slice(0, BACKUP_HEAD_BYTES).text())) return fail('not-a-backup');
  if (file.size > LARGEST_BACKUP_BYTES) return fail('too-big');
  const text = await platform.files.readText(file);
  return text === null ? fail('unreadable') : readBackup(text, platform.timeZone);
}
