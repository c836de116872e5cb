import { fail } from '../domain/result.ts';
import type { Listener, Outcome } from '../ledger/outcome.ts';
import { isOutage, type HallConnection } from '../protocol/connection.ts';
import { LARGEST_MESSAGE_BYTES } from '../protocol/wire.ts';
import { openSocket, type SocketOutage } from './serverSocket.ts';

const ANSWER_WITHIN_MS = 8000;

/** A page that seems to have taken longer than this shows that the server's clock was set back. */
const SLOWEST_PAGE_MS = 15_000;

// oxlint-disable-next-line typescript/no-explicit-any -- the query or request settles each answer's type
type Unchecked = any;

interface Watch {
  readonly listeners: Set<Listener<Unchecked>>;
  latest?: Outcome<unknown>;
}

/** `address` is the app's own, and ends in a slash. */
export function connect(
  address: string,
  secret: () => string,
): HallConnection & { readonly close: () => void } {
  const watches = new Map<string, Watch>();
  let outage: SocketOutage | undefined;
  /** Requests that wait to see whether a connection under way succeeds. */
  const held: (() => void)[] = [];
  const release = (): void => held.splice(0).forEach((resume) => resume());
  /** HTTP has no heartbeat of its own, so its requests are given up when the socket finds the server gone. */
  let transfers = new AbortController();
  let clock = { offset: Date.now() - performance.now(), isCurrent: false };

  function tell(watch: Watch | undefined, outcome: Outcome<unknown>): void {
    if (watch && (outcome.ok || !isOutage(outcome.problem))) watch.latest = outcome;
    watch?.listeners.forEach((listener) => listener(outcome));
  }

  const { socket, close } = openSocket(address, secret, (problem) => {
    if (outage === problem) return;
    outage = problem;
    release();
    transfers.abort();
    transfers = new AbortController();
    watches.forEach((watch) => tell(watch, fail(problem)));
  });

  socket.on('connect', () => {
    outage = undefined;
    clock.isCurrent = false;
    watches.forEach((_, key) => socket.emit('watch', key));
    release();
  });
  socket.on('page', (key, outcome, now) => {
    // Every page comes a little late, so the largest offset is the nearest to the truth.
    const offset = now - performance.now();
    const isBetter = offset > clock.offset || offset < clock.offset - SLOWEST_PAGE_MS;
    if (!clock.isCurrent || isBetter) clock = { offset, isCurrent: true };
    tell(watches.get(key), outcome);
  });

  async function overHttp(
    method: string,
    path: string,
    body?: unknown,
  ): Promise<Outcome<Unchecked>> {
    const headers = { Authorization: `Bearer ${secret()}`, 'Content-Type': 'application/json' };
    const { signal } = transfers;
    return fetch(`${address}api/${path}`, { method, headers, signal, body: JSON.stringify(body) })
      .then((response) => response.json())
      .catch(() => fail('offline'));
  }

  async function send(request: object): Promise<Outcome<Unchecked>> {
    // Socket.IO would buffer it, and might deliver it long after it was reported as failed.
    if (!socket.connected && !outage) await new Promise<void>((resume) => held.push(resume));
    if (outage) return fail(outage);
    // A UTF-16 unit takes up to three bytes.
    if (JSON.stringify(request).length * 3 > LARGEST_MESSAGE_BYTES - 100) {
      return overHttp('POST', 'request', request);
    }
    return socket
      .timeout(ANSWER_WITHIN_MS)
      .emitWithAck('request', request)
      .catch(() => fail('offline'));
  }

  return {
    send,
    read: (query) => send({ type: 'read', query }),
    pair: (code) => overHttp('POST', 'pair', { code }),
    entries: () => overHttp('GET', 'ledger'),
    restore: (entries) => overHttp('PUT', 'ledger', entries),
    now: () => performance.now() + clock.offset,

    watch(query, listener) {
      const key = JSON.stringify(query);
      const watch: Watch = watches.get(key) ?? { listeners: new Set() };
      if (!watches.has(key) && socket.connected) socket.emit('watch', key);
      watches.set(key, watch);
      watch.listeners.add(listener);
      // The listener is not called before its caller has the function that stops the watch.
      queueMicrotask(() => {
        const tellOne = (outcome: Outcome<Unchecked>): unknown =>
          watch.listeners.has(listener) && listener(outcome);
        if (watch.latest) tellOne(watch.latest);
        if (outage) tellOne(fail(outage));
      });

      return () => {
        if (!watch.listeners.delete(listener) || watch.listeners.size > 0) return;
        watches.delete(key);
        if (socket.connected) socket.emit('unwatch', key);
      };
    },

    close() {
      watches.clear();
      close();
    },
  };
}
