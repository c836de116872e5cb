import type { Day } from '../domain/calendar.ts';
import { fail, ok } from '../domain/result.ts';
import type { Hall } from '../domain/scores/hall.ts';
import { hallDay } from '../domain/scores/periods.ts';
import { coalesced } from '../domain/serialQueue.ts';
import { ignoreUnreadable } from '../domain/storageProblem.ts';
import type { Outcome } from '../ledger/outcome.ts';
import type { HallStore } from '../ledger/store.ts';
import type { Documents } from './database/documents.ts';
import type { HallReader, HallWriter } from './database/storage.ts';
import type { LiveRace, RaceReader } from './race/liveRace.ts';

export type SharedStore = HallStore<HallReader, HallWriter>;

/** All that a shared hall's views read. It is in memory, so that no answer waits for the database. */
export interface SharedState {
  readonly hall: Hall;
  readonly now: number;
  readonly today: Day;
  readonly documents: Pick<Documents, 'get' | 'read'>;
  /** The ids of the waiting scores that have a photo. */
  readonly photos: readonly string[];
  /** Undefined if there is no race, or if it is damaged. */
  readonly race: LiveRace | undefined;
  readonly isDataGone: boolean;
  /** Differs whenever anything above does, except for the time and the race's moves. */
  readonly revision: string;
}

export interface StateReader {
  /** Reads the state afresh, and tells the listeners. This follows every write by itself. */
  readonly refresh: () => Promise<Outcome<SharedState>>;
  /** The state as of the last refresh, or why that failed. */
  readonly latest: () => Outcome<SharedState>;
  /** Gives a function that stops the listening. */
  readonly onRefresh: (listener: (state: Outcome<SharedState>) => void) => () => void;
}

export function createStateReader(
  store: SharedStore,
  readRace: RaceReader,
  clock: () => number,
  isGone: () => boolean,
): StateReader {
  const listeners = new Set<(state: Outcome<SharedState>) => void>();
  let latest: Outcome<SharedState> = fail('server-failed');

  const refresh = coalesced(async () => {
    latest = await store.read(async ({ hall, reader }) => {
      const { documents } = reader;
      const photos = await reader.photos.ids();
      const race = await readRace(reader).catch(ignoreUnreadable);
      const now = clock();
      const today = hallDay(now, hall.settings.timeZone);
      const isDataGone = isGone();
      const revision = `${documents.revision()} ${photos.length} ${today} ${isDataGone}`;
      return ok({ hall, now, today, documents, photos, race, isDataGone, revision });
    });
    for (const listener of listeners) listener(latest);
    return latest;
  });
  store.afterWrite(refresh);

  return {
    refresh,
    latest: () => latest,
    onRefresh(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
