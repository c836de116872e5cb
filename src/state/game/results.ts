import { createStore, type StoreApi } from 'zustand/vanilla';
import {
  RESULTS_FORMAT,
  withResult,
  type GameResult,
  type Results,
} from '../../domain/game/results.ts';
import { ok, type Result } from '../../domain/result.ts';
import { serialQueue } from '../../domain/serialQueue.ts';
import type { StorageProblem } from '../../domain/storageProblem.ts';
import type { Database, Stop } from '../ports.ts';
import { catchStorageErrors, getRecord, loadRecord, putRecord } from '../storage/records.ts';

type ResultsAnswer = Result<Results, StorageProblem>;

export interface ResultsState {
  /** Undefined until the database has answered. */
  readonly answer: ResultsAnswer | undefined;
  readonly refresh: () => Promise<void>;
  readonly record: (result: GameResult) => Promise<void>;
  /** Removes results that cannot be read, so call it only after the user confirms. */
  readonly discard: () => Promise<void>;
}

export type ResultsStore = StoreApi<ResultsState>;

export function createResultsStore(database: Database): ResultsStore {
  /** Results that are not stored yet. After a failed write, each refresh tries again. */
  const unsaved = new Set<GameResult>();
  const enqueue = serialQueue();

  let stopFollowing: Stop | undefined;

  return createStore<ResultsState>((set) => {
    const refresh = (): Promise<void> =>
      enqueue(async () => {
        // Other tabs' results matter only once some screen has asked for any.
        stopFollowing ??= database.onChange(() => void refresh());
        const added = [...unsaved];
        const answer = await (added.length > 0
          ? addResults(database, added)
          : loadResults(database));
        if (answer.ok) added.forEach((result) => unsaved.delete(result));
        set({ answer });
      });

    return {
      answer: undefined,
      refresh,
      record(result) {
        void database.askToPersist();
        unsaved.add(result);
        return refresh();
      },
      discard: () =>
        catchStorageErrors(database.write((records) => records.delete(RESULTS_FORMAT.key))).then(
          refresh,
        ),
    };
  });
}

export async function loadResults(database: Database): Promise<ResultsAnswer> {
  const saved = await loadRecord(database, RESULTS_FORMAT);
  return saved.ok ? ok(saved.value ?? []) : saved;
}

function addResults(database: Database, added: Results): Promise<ResultsAnswer> {
  return catchStorageErrors(
    database.write(async (records) => {
      const before = (await getRecord(records, RESULTS_FORMAT)) ?? [];
      const results = added.reduce(withResult, before);
      return results === before ? before : putRecord(records, RESULTS_FORMAT, results);
    }),
  );
}
