import { createStore, type StoreApi } from 'zustand/vanilla';
import { parseJson, readSaved, toSaved, type Format } from '../domain/saved.ts';
import type { Platform } from './ports.ts';
import { storageProblem, UnusableData, type StorageProblem } from './storageProblem.ts';

/** Small data that must be read or written at once, in localStorage. It never throws. */
interface Locker {
  /** What went wrong with each key, for the shell to show. */
  readonly troubles: ReadonlyMap<string, StorageProblem>;
  readonly load: <Data>(format: Format<Data>) => Data | undefined;
  /** Null removes the data. Unreadable or newer data is left alone. Returns whether it worked. */
  readonly save: <Data>(format: Format<Data>, data: Data | null) => boolean;
  readonly rawText: (key: string) => string;
  /** Removes data whatever its state. Only ever at a person's word. */
  readonly discard: (key: string) => void;
}

export type LockerStore = StoreApi<Locker>;

const PREFIX = 'arcade-night:';

export function createLocker(storage: Platform['storage']): LockerStore {
  const lastWritten = new Map<string, string>();

  function read<Data>(format: Format<Data>): Data | undefined {
    const text = storage.getItem(PREFIX + format.key);
    if (text === null) return undefined;
    const saved = readSaved(format, parseJson(text));
    if (!saved.ok) throw new UnusableData(saved.problem);
    return saved.value;
  }

  function write<Data>(format: Format<Data>, data: Data | null): true {
    const key = PREFIX + format.key;
    if (storage.getItem(key) !== lastWritten.get(key)) read(format);
    if (data === null) {
      storage.removeItem(key);
    } else {
      const text = JSON.stringify(toSaved(format, data));
      storage.setItem(key, text);
      lastWritten.set(key, text);
    }
    return true;
  }

  return createStore<Locker>((set, get) => {
    function report(key: string, problem: StorageProblem | undefined): void {
      if (get().troubles.get(key) === problem) return;
      const troubles = new Map(get().troubles);
      if (problem) troubles.set(key, problem);
      else troubles.delete(key);
      set({ troubles });
    }

    function attempt<Value>(key: string, work: () => Value): Value | undefined {
      try {
        const value = work();
        report(key, undefined);
        return value;
      } catch (error) {
        report(key, storageProblem(error));
        return undefined;
      }
    }

    return {
      troubles: new Map(),
      load: (format) => attempt(format.key, () => read(format)),
      save: (format, data) => attempt(format.key, () => write(format, data)) ?? false,
      rawText: (key) => storage.getItem(PREFIX + key) ?? '',
      discard: (key) => attempt(key, () => storage.removeItem(PREFIX + key)),
    };
  });
}
