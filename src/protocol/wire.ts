import type { Outcome } from '../ledger/outcome.ts';

export const PROTOCOL_VERSION = 1;

/** No message on the socket may be larger. An attendant's larger requests go over HTTP. */
export const MAX_MESSAGE_BYTES = 16 * 1024;

export interface Handshake {
  readonly version: number;
  /** The device makes this secret, and its hash is the device's id. */
  readonly secret: string;
}

/** A `key` is a query as JSON. */
export interface DeviceMessages {
  watch: (key: string) => void;
  unwatch: (key: string) => void;
  request: (request: unknown, reply: (outcome: Outcome<unknown>) => void) => void;
}

export interface ServerMessages {
  /** `now` is the server's clock, by which races are timed. */
  page: (key: string, outcome: Outcome<unknown>, now: number) => void;
}
