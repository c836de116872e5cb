import { createStore, type StoreApi } from 'zustand/vanilla';
import {
  BACKUP_HEAD_BYTES,
  backupName,
  beginsAsBackup,
  MAX_BACKUP_BYTES,
  LAST_BACKUP_FORMAT,
  writeBackup,
  type Backup,
  type BackupProblem,
} from '../../domain/backup.ts';
import { fail, ok, type Result } from '../../domain/result.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import { readBackup } from '../../ledger/readBackup.ts';
import type { Platform, Stop } from '../ports.ts';
import type { Services } from '../services.ts';
import { catchStorageErrors, loadRecord, putRecord } from '../storage/records.ts';
import { gatherParts, partsReplacedBy, replaceParts } from './parts.ts';

type Work = 'working' | 'reading' | 'restoring';

export type Report =
  | { readonly kind: 'busy'; readonly work: Work; readonly progress?: number }
  /** `isWhole` is false if some part beside the scores was damaged, newer or could not be written. */
  | { readonly kind: 'made' | 'restored' | 'undone'; readonly isWhole: boolean }
  | { readonly kind: 'refused'; readonly problem: BackupProblem }
  | { readonly kind: 'failed'; readonly problem: HallProblem };

interface BackupState {
  /** When a download was last begun. A page cannot know whether the file was saved. */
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
  readonly pickFromServer: (name: string) => Promise<void>;
  readonly cancel: () => void;
  readonly restore: () => Promise<void>;
  readonly undoRestore: (id: string) => Promise<void>;
}

export function createBackupStore(services: Services): StoreApi<BackupState> {
  const { platform, hall } = services;
  const { database, files, clock } = platform;
  const isShared = (): boolean => hall.mode.getState().isShared;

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

    async function check(file: Blob): Promise<Report | undefined> {
      const backup = await openBackup(platform, file).catch(() => fail('not-a-backup'));
      if (!backup.ok) return { kind: 'refused', problem: backup.problem };
      set({ picked: backup.value, cannotCopy: false });
      return undefined;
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
          const lessons = isShared() ? await hall.read({ view: 'lesson-reports' }) : ok([]);
          const { parts, isWhole } = await gatherParts(services);
          files.download(
            backupName(madeAt),
            writeBackup({
              madeAt,
              entries: entries.value,
              lessons: lessons.ok ? lessons.value : [],
              parts,
            }),
          );
          await remember(madeAt);
          return { kind: 'made', isWhole: isWhole && lessons.ok };
        }),

      pick: (file) => run('reading', () => check(file)),
      pickFromServer: (name) =>
        run('reading', async () => {
          const file = await hall.backup(name);
          return file.ok ? check(file.value) : { kind: 'failed', problem: file.problem };
        }),

      restore: () =>
        run('restoring', async (onProgress) => {
          const { picked, cannotCopy: withoutCopy } = get();
          if (!picked) return undefined;
          set({ picked: undefined });
          // The ledger goes first, all at once. If that fails, nothing at all has changed.
          const written = await hall.restore(picked.entries, { withoutCopy, onProgress });
          if (!written.ok && written.problem === 'unreadable' && !withoutCopy) {
            set({ picked, cannotCopy: true });
            return undefined;
          }
          if (!written.ok) return { kind: 'failed', problem: written.problem };
          const { lessons: reports, parts } = picked;
          const added =
            reports && isShared()
              ? await hall.send({ type: 'add-lesson-reports', reports })
              : ok(null);
          const isWhole = !parts || (await replaceParts(services, parts));
          return { kind: 'restored', isWhole: isWhole && added.ok };
        }),

      undoRestore: (id) =>
        run('restoring', async () => {
          const parts = await partsReplacedBy(services, id);
          const written = await hall.undoRestore(id);
          if (!written.ok) return { kind: 'failed', problem: written.problem };
          return { kind: 'undone', isWhole: !parts || (await replaceParts(services, parts)) };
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
