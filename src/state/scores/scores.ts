import { createStore, type StoreApi } from 'zustand/vanilla';
import { fail, ok, type Result } from '../../domain/result.ts';
import type { Change } from '../../domain/scores/changes.ts';
import type { Hall } from '../../domain/scores/hall.ts';
import { latestChange } from '../../domain/scores/history.ts';
import { HALL_FORMAT } from '../../domain/scores/savedHall.ts';
import { changeHall, getHall, undoInHall, type HallProblem } from './hallRecords.ts';
import type { Platform, Records, Stop } from '../ports.ts';
import { discardRecord, catchStorageErrors } from '../storage/records.ts';
import { isOutage, type StorageProblem } from '../storage/storageProblem.ts';
import { serialQueue } from '../../domain/serialQueue.ts';

export type Outcome = Result<Hall, HallProblem>;

export interface ScoresState {
  /** What the database holds, and never anything else. Null until it has answered. */
  readonly saved: Result<Hall, StorageProblem> | null;
  /** Loads the hall, and again whenever another tab changes it. */
  readonly watch: () => Stop;
  readonly refresh: () => Promise<void>;
  readonly submit: (change: Change, at?: number) => Promise<Outcome>;
  readonly undo: () => Promise<Outcome>;
  /** Throws away a hall that cannot be read. */
  readonly discard: () => Promise<void>;
}

export type ScoresStore = StoreApi<ScoresState>;

export function createScoresStore({ database, clock }: Platform): ScoresStore {
  // One job at a time, so that an older answer never replaces a newer one on screen.
  const enqueue = serialQueue();
  let waitingRefresh: Promise<void> | undefined;

  return createStore<ScoresState>((set, get) => {
    async function load(): Promise<void> {
      set({
        saved: await catchStorageErrors(
          database.read(async (records) => ok(await getHall(records))),
        ),
      });
    }

    function write(work: (records: Records) => Promise<Outcome>): Promise<Outcome> {
      return enqueue(async () => {
        const outcome = await catchStorageErrors(database.write(work));
        if (outcome.ok) set({ saved: outcome });
        // A refusal may mean that the screen is behind. In an outage, what it shows still holds.
        else if (!isOutage(outcome.problem)) await load();
        return outcome;
      });
    }

    return {
      saved: null,
      watch() {
        void get().refresh();
        return database.onChange(() => void get().refresh());
      },
      refresh: () =>
        (waitingRefresh ??= enqueue(() => {
          waitingRefresh = undefined;
          return load();
        })),
      submit: (change, at = clock.now()) => write((records) => changeHall(records, change, at)),
      undo: () =>
        write(async (records) => {
          const { saved } = get();
          const shown = saved?.ok ? latestChange(saved.value) : undefined;
          return shown ? undoInHall(records, shown.id, clock.now()) : fail('cannot-undo');
        }),
      async discard() {
        await discardRecord(database, HALL_FORMAT);
        await get().refresh();
      },
    };
  });
}
