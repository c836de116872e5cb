import type { RaceRefusal } from '../domain/race/race.ts';
import type { Result } from '../domain/result.ts';
import type { Entry } from '../domain/scores/entries.ts';
import type { Intent, Refusal } from '../domain/scores/intents.ts';
import type { StorageProblem } from '../domain/storageProblem.ts';
import type { Answer, Query } from './view.ts';

/** All that the screens know of the hall. This browser's database serves it, or a server does. */
export interface Ledger {
  /** Resolves once the entry is safe and every watch has heard of it. One `id` counts once. */
  readonly append: (id: string, intent: Intent) => Promise<Outcome<Receipt>>;
  /** Calls back with the answer, again whenever it changes, and with a problem while it cannot be had. */
  readonly watch: <Q extends Query>(query: Q, listener: Listener<Answer<Q>>) => () => void;
  readonly read: <Q extends Query>(query: Q) => Promise<Outcome<Answer<Q>>>;
  /** The whole ledger, for a backup. */
  readonly entries: () => Promise<Outcome<readonly Entry[]>>;
  /** Replaces the whole ledger, even a damaged one, but never one of a newer version. */
  readonly restore: (entries: readonly Entry[]) => Promise<Outcome<null>>;
}

/** Where an entry is now. In a shared hall it may be in the outbox or on the waiting list. */
export type Receipt = 'saved' | 'outbox' | 'waiting';

/** What only a shared hall can say. */
export type ServerProblem =
  | 'offline'
  | 'not-allowed'
  | 'bad-link'
  | 'too-fast'
  | 'waiting-list-full'
  | 'server-full'
  | 'server-failed'
  | 'outdated'
  | RaceRefusal;

/** `not-loaded`: the ledger's own code could not be fetched. */
export type HallProblem = Refusal | StorageProblem | ServerProblem | 'not-loaded';

export type Outcome<Value> = Result<Value, HallProblem>;

export type Listener<Value> = (outcome: Outcome<Value>) => void;
