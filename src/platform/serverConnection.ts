import { io, type Socket } from 'socket.io-client';
import { fail } from '../domain/result.ts';
import type { Listener, Outcome } from '../ledger/outcome.ts';
import type { HallConnection } from '../protocol/connection.ts';
import {
  LARGEST_MESSAGE_BYTES,
  PROTOCOL_VERSION,
  type DeviceMessages,
  type Handshake,
  type ServerMessages,
} from '../protocol/wire.ts';

const ANSWER_WITHIN_MS = 8000;

/** A reconnection that is quicker than this shows on no screen. */
const OFFLINE_AFTER_MS = 1500;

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
  const { origin, pathname } = new URL(address);
  const socket: Socket<ServerMessages, DeviceMessages> = io(origin, {
    path: `${pathname}socket.io/`,
    transports: ['websocket'],
    auth: (shake) => shake({ version: PROTOCOL_VERSION, secret: secret() } satisfies Handshake),
    forceNew: true,
    reconnectionDelay: 200,
    reconnectionDelayMax: 2000,
    timeout: 5000,
  });
  const watches = new Map<string, Watch>();
  let outage: 'offline' | 'outdated' | undefined;
  let grace: ReturnType<typeof setTimeout> | undefined;
  /** Requests that wait to see whether a connection under way succeeds. */
  const held: (() => void)[] = [];
  const release = (): void => held.splice(0).forEach((resume) => resume());
  let clock = { offset: Date.now() - performance.now(), isCurrent: false };

  function tell(watch: Watch | undefined, outcome: Outcome<unknown>): void {
    if (watch && outcome.ok) watch.latest = outcome;
    watch?.listeners.forEach((listener) => listener(outcome));
  }

  function report(problem: 'offline' | 'outdated'): void {
    if (outage === problem) return;
    outage = problem;
    release();
    watches.forEach((watch) => tell(watch, fail(problem)));
  }

  socket.on('connect', () => {
    clearTimeout(grace);
    outage = undefined;
    clock.isCurrent = false;
    watches.forEach((_, key) => socket.emit('watch', key));
    release();
  });
  socket.on('disconnect', () => (grace = setTimeout(report, OFFLINE_AFTER_MS, 'offline')));
  // The server refuses a handshake only for its version, and then the socket stops trying.
  socket.on('connect_error', () => {
    clearTimeout(grace);
    report(socket.active ? 'offline' : 'outdated');
  });
  socket.on('page', (key, outcome, now) => {
    // Every page comes a little late, so the largest offset is the nearest to the truth.
    const offset = now - performance.now();
    if (!clock.isCurrent || offset > clock.offset) clock = { offset, isCurrent: true };
    tell(watches.get(key), outcome);
  });

  async function overHttp(
    method: string,
    path: string,
    body?: unknown,
  ): Promise<Outcome<Unchecked>> {
    const headers = { Authorization: `Bearer ${secret()}`, 'Content-Type': 'application/json' };
    return fetch(`${address}api/${path}`, { method, headers, body: JSON.stringify(body) })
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
      socket.close();
      clearTimeout(grace);
      watches.clear();
      report('offline');
    },
  };
}
