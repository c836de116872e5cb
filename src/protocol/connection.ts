import type { BackupFile } from '../domain/backup.ts';
import type { Entry } from '../domain/scores/entries.ts';
import { isStorageProblem } from '../domain/storageProblem.ts';
import type { HallProblem, Listener, Outcome } from '../ledger/outcome.ts';
import type { Answer, Query, Reply, Request } from './messages.ts';

export interface RestoreOptions {
  /** How many entries the caller's copy of the present ledger has. If the hall has gained any, the restore is refused. */
  readonly replaces?: number | undefined;
  /** Replaces even a hall that cannot be read, and so cannot be kept. */
  readonly withoutCopy?: boolean;
  readonly onProgress?: (share: number) => void;
}

/** The screens' one way to the hall, whether this browser keeps it or a server does. */
export interface HallConnection {
  /** Calls back with the answer, again whenever it changes, and with a problem while it cannot be had. */
  readonly watch: <Q extends Query>(query: Q, listener: Listener<Answer<Q['view']>>) => () => void;
  readonly read: <Q extends Query>(query: Q) => Promise<Outcome<Answer<Q['view']>>>;
  /** Resolves once the change is on disk and the watches have heard of it. After `offline` or `cancelled` it may or may not have been made. */
  readonly send: <R extends Request>(
    request: R,
    cancel?: AbortSignal,
  ) => Promise<Outcome<Reply<R['type']>>>;
  readonly pair: (code: string) => Promise<Outcome<null>>;
  /** Adds a photo to a score that this guest has sent under `id`. */
  readonly sendPhoto: (id: string, jpeg: Blob) => Promise<Outcome<null>>;
  /** The photo of a score on the waiting list. */
  readonly photo: (id: string) => Promise<Outcome<Blob>>;
  /** The whole ledger, for a backup. */
  readonly entries: () => Promise<Outcome<readonly Entry[]>>;
  /** Replaces the whole ledger, even a damaged one, but never one of a newer version. */
  readonly restore: (entries: readonly Entry[], options?: RestoreOptions) => Promise<Outcome<null>>;
  /** Brings back the hall that the restore with this id replaced. That is a restore too, which can be undone. */
  readonly undoRestore: (id: string) => Promise<Outcome<null>>;
  /** The server's backups, newest first. */
  readonly backups: () => Promise<Outcome<readonly BackupFile[]>>;
  readonly backup: (name: string) => Promise<Outcome<Blob>>;
  /** The time on the hall's clock, whatever this device's says. A server's is never guessed too late. */
  readonly now: () => number;
}

const OUTAGES: readonly HallProblem[] = [
  'offline',
  'no-socket',
  'outdated',
  'not-loaded',
  'server-failed',
  'server-full',
];

/** Whether a watch's last answer may stay on screen through this problem. Any other is the hall's refusal to show it. */
export function isOutage(problem: HallProblem): boolean {
  return OUTAGES.includes(problem) || isStorageProblem(problem);
}
