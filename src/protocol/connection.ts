import type { Entry } from '../domain/scores/entries.ts';
import type { Listener, Outcome } from '../ledger/outcome.ts';
import type { Reply, RoomAnswer } from './race.ts';
import type { Request, RoomQuery } from './messages.ts';

/** A device's line to a shared hall. It reconnects by itself, and then asks for its watches again. */
export interface Connection {
  /** While the server is out of reach, the listener hears `offline`. */
  readonly watch: <Q extends RoomQuery>(query: Q, listener: Listener<RoomAnswer<Q>>) => () => void;
  readonly read: <Q extends RoomQuery>(query: Q) => Promise<Outcome<RoomAnswer<Q>>>;
  /** After `offline` it may or may not have been carried out. */
  readonly send: <R extends Request>(request: R) => Promise<Outcome<Reply<R>>>;
  readonly pair: (code: string) => Promise<Outcome<null>>;
  readonly entries: () => Promise<Outcome<readonly Entry[]>>;
  readonly restore: (entries: readonly Entry[]) => Promise<Outcome<null>>;
  readonly isOffline: () => boolean;
  readonly onConnect: (listener: () => void) => void;
  /** The server's clock, whatever this device's says. It errs on the early side. */
  readonly now: () => number;
  readonly close: () => void;
}
