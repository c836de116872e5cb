import { createStore, type StoreApi } from 'zustand/vanilla';
import { parseJson, readSaved, toSaved, type Format } from '../../domain/saved.ts';
import { storageProblem, unwrap, type StorageProblem } from '../../domain/storageProblem.ts';
import type { Stop, TextStorage } from '../ports.ts';

/** Small data that must be read or written at once, in localStorage. It never throws. */
interface LocalState {
  /** What went wrong with each key, for the shell to show. */
  readonly problems: ReadonlyMap<string, StorageProblem>;
  /** Data that could not be saved is still returned, for as long as this tab lives. */
  readonly load: <Data>(format: Format<Data>) => Data | undefined;
  /** Null removes the data. Unreadable or newer data is left alone. Returns whether it worked. */
  readonly save: <Data>(format: Format<Data>, data: Data | null) => boolean;
  /** Calls back when another tab has changed the data. */
  readonly onChange: (format: Format<unknown>, listener: () => void) => Stop;
  readonly rawText: (key: string) => string;
  /** Removes even unreadable data, so call it only after the user confirms. */
  readonly discard: (key: string) => void;
}

export type LocalStore = StoreApi<LocalState>;

const PREFIX = 'arcade-night:';

export function createLocalStore(storage: TextStorage): LocalStore {
  const lastWritten = new Map<string, string>();
  /** The text, or null for a removal, of each write that failed and has not been made good. */
  const unsaved = new Map<string, string | null>();

  function write(format: Format<unknown>, text: string | null): true {
    const key = PREFIX + format.key;
    const present = storage.getItem(key);
    if (present !== lastWritten.get(key)) parse(format, present);
    if (text === null) {
      storage.removeItem(key);
    } else {
      storage.setItem(key, text);
      lastWritten.set(key, text);
    }
    return true;
  }

  return createStore<LocalState>((set, get) => {
    function report(key: string, problem: StorageProblem | undefined): void {
      if (get().problems.get(key) === problem) return;
      const problems = new Map(get().problems);
      if (problem) problems.set(key, problem);
      else problems.delete(key);
      set({ problems });
    }

    function attempt<Value>(key: string, work: () => Value): Value | undefined {
      try {
        const value = work();
        unsaved.delete(key);
        report(key, undefined);
        return value;
      } catch (error) {
        report(key, storageProblem(error));
        return undefined;
      }
    }

    return {
      problems: new Map(),
      load(format) {
        const text = unsaved.get(format.key);
        if (text !== undefined) return parse(format, text);
        return attempt(format.key, () => parse(format, storage.getItem(PREFIX + format.key)));
      },
      save(format, data) {
        const text = data === null ? null : JSON.stringify(toSaved(format, data));
        unsaved.set(format.key, text);
        return attempt(format.key, () => write(format, text)) ?? false;
      },
      onChange: (format, listener) => storage.onChange(PREFIX + format.key, listener),
      rawText: (key) => storage.getItem(PREFIX + key) ?? '',
      discard: (key) => attempt(key, () => storage.removeItem(PREFIX + key)),
    };
  });
}

function parse<Data>(format: Format<Data>, text: string | null): Data | undefined {
  if (text === null) return undefined;
  return unwrap(readSaved(format, parseJson(text)));
}
