import type { Remote } from 'comlink';
import type { Session } from '../domain/spreadsheets/session.ts';
import type { HallStorage } from '../ledger/store.ts';
import type { HallConnection } from '../protocol/connection.ts';

/** What the app asks of the browser. `src/platform` supplies it, and tests hand in their own. */
export interface Platform {
  readonly clock: Clock;
  readonly newSeed: () => number;
  readonly newId: () => string;
  readonly timeZone: string;
  /** Whether the browser shows times of day on the 24-hour clock. */
  readonly is24Hour: boolean;
  readonly languageTags: readonly string[];
  readonly storage: TextStorage;
  /** sessionStorage, which only this tab sees and which outlives a reload. */
  readonly tabStorage: TextStorage;
  readonly database: Database;
  readonly host: Host;
  readonly speaker: Speaker;
  readonly files: Files;
  readonly startSpreadsheetReader: (onProgress: (share: number) => void) => SpreadsheetReader;
  readonly clipboard: Clipboard;
  readonly page: Page;
  readonly releases: Releases;
}

export type Stop = () => void;

export interface Clock {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** Milliseconds on a clock that is never set back. */
  readonly monotonic: () => number;
  readonly after: (milliseconds: number, then: () => void) => Stop;
  readonly every: (milliseconds: number, onTick: () => void) => Stop;
  readonly everyFrame: (onFrame: () => void) => Stop;
}

/** localStorage. Any call may throw. */
export interface TextStorage extends Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  /** Calls back when another tab has changed this key. */
  readonly onChange: (key: string, listener: () => void) => Stop;
}

export interface Database {
  readonly read: <Value>(work: (records: RecordReader) => Promise<Value>) => Promise<Value>;
  /** All or nothing: if `work` throws or the commit fails, nothing is written. */
  readonly write: <Value>(work: (records: Records) => Promise<Value>) => Promise<Value>;
  /** Where this browser's own hall is stored. */
  readonly ledger: HallStorage;
  /** Every record as it is, even in a database of a newer version. */
  readonly dump: () => Promise<Record<string, unknown>>;
  /** Calls back when another tab has written. */
  readonly onChange: (listener: () => void) => Stop;
  /** Asks the browser not to erase the data when space or time runs out. */
  readonly askToPersist: () => Promise<boolean>;
}

export interface RecordReader {
  readonly get: (key: string) => Promise<unknown>;
}

export interface Records extends RecordReader {
  readonly put: (key: string, value: unknown) => Promise<unknown>;
  readonly delete: (key: string) => Promise<void>;
}

/** Whatever serves the app. */
interface Host {
  /** Whether it keeps a shared hall. Undefined while it is out of reach. */
  readonly isSharing: () => Promise<boolean | undefined>;
  /** Fetches the code for that hall's socket, and opens it. */
  readonly connect: (secret: () => string) => Promise<HallConnection>;
}

export type Cue = 'find' | 'medal' | 'miss' | 'low' | 'over' | 'done';

export interface Speaker {
  /** Call from a click or key press: browsers allow sound only after one. */
  readonly wake: () => void;
  readonly play: (cue: Cue) => void;
}

export interface Files {
  /** Null if the file is not UTF-8. Rejects if it cannot be read at all. */
  readonly readText: (file: Blob) => Promise<string | null>;
  /** Redraws a picture as a JPEG that is small enough to send. Rejects if the file is no picture. */
  readonly redrawPhoto: (file: Blob) => Promise<Blob>;
  /** The name ends in `.csv` or `.json`. */
  readonly download: (name: string, text: string) => void;
}

/** A worker that reads one file. */
export interface SpreadsheetReader {
  /** Calls the session in the worker, and rejects if the worker fails. */
  readonly call: <Value>(use: (session: Remote<Session>) => Promise<Value>) => Promise<Value>;
  /** Ends the worker at once. Nothing is heard from it again, not even an answer to an earlier call. */
  readonly stop: Stop;
}

export interface Clipboard {
  /** Resolves to whether the text reached the clipboard. */
  readonly copy: (text: string) => Promise<boolean>;
  /** The system's share sheet, where there is one. */
  readonly share: ((content: { url: string } | { text: string }) => void) | undefined;
}

export interface Page {
  /** Calls back when the tab is hidden or closed. */
  readonly onHide: (listener: () => void) => Stop;
  readonly keepAwake: () => Stop;
  readonly fullScreen: { readonly toggle: () => void; readonly leave: () => void } | undefined;
  /** The browser lacks CSS that every screen but the wall relies on. */
  readonly isOldBrowser: boolean;
  readonly print: () => void;
}

export type Release = 'newer' | 'same' | 'out-of-reach';

export interface Releases {
  /** Starts keeping the app for offline use, and calls back when a newer release has arrived. */
  readonly onReady: (listener: () => void) => void;
  /** Calls back when a part of the app could not be fetched. */
  readonly onMissingFile: (listener: () => void) => void;
  /** Asks the host for a newer release, and resolves to what `apply` would bring. */
  readonly check: () => Promise<Release>;
  /** Reloads, into the newest release that has been found. */
  readonly apply: () => Promise<void>;
}
