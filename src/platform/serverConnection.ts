import { jsonInParts } from '../domain/lists.ts';
import { fail, ok } from '../domain/result.ts';
import type { Listener, Outcome } from '../ledger/outcome.ts';
import { isOutage, type HallConnection } from '../protocol/connection.ts';
import { MAX_MESSAGE_BYTES } from '../protocol/wire.ts';
import { openSocket, type SocketOutage } from './serverSocket.ts';

const ANSWER_WITHIN_MS = 8000;

/** A photo or a backup comes with one of these types. Any other answer is JSON. */
const FILE_TYPES = new Set(['image/jpeg', 'application/octet-stream']);

/** A page that seems to have taken longer than this shows that the server's clock was set back. */
const MAX_PAGE_MS = 15_000;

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
  const transfers = new Set<AbortController>();
  let clock = { offset: Date.now() - performance.now(), isCurrent: false };

  function tell(watch: Watch | undefined, outcome: Outcome<unknown>): void {
    if (watch && (outcome.ok || !isOutage(outcome.problem))) watch.latest = outcome;
    watch?.listeners.forEach((listener) => listener(outcome));
  }

  const { socket, close } = openSocket(address, secret, (problem) => {
    if (outage === problem) return;
    outage = problem;
    release();
    transfers.forEach((transfer) => transfer.abort());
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
    const isBetter = offset > clock.offset || offset < clock.offset - MAX_PAGE_MS;
    if (!clock.isCurrent || isBetter) clock = { offset, isCurrent: true };
    tell(watches.get(key), outcome);
  });

  async function overHttp(
    method: string,
    path: string,
    body?: BodyInit,
    cancel?: AbortSignal,
  ): Promise<Outcome<Unchecked>> {
    const type = (body instanceof Blob && body.type) || 'application/json';
    const headers = { Authorization: `Bearer ${secret()}`, 'Content-Type': type };
    const transfer = new AbortController();
    transfers.add(transfer);
    cancel?.addEventListener('abort', () => transfer.abort());
    return fetch(`${address}api/${path}`, { method, headers, body, signal: transfer.signal })
      .then(async (response) =>
        FILE_TYPES.has(response.headers.get('Content-Type') ?? '')
          ? ok(await response.blob())
          : response.json(),
      )
      .catch(() => fail('offline'))
      .finally(() => transfers.delete(transfer));
  }

  async function deliver(request: object, cancel?: AbortSignal): Promise<Outcome<Unchecked>> {
    // Socket.IO would buffer it, and might deliver it long after it was reported as failed.
    if (!socket.connected && !outage) await new Promise<void>((resume) => held.push(resume));
    if (outage) return fail(outage);
    if (cancel?.aborted) return fail('cancelled');
    const text = JSON.stringify(request);
    // A UTF-16 unit takes up to three bytes.
    if (text.length * 3 > MAX_MESSAGE_BYTES - 100) {
      return overHttp('POST', 'request', text, cancel);
    }
    return socket
      .timeout(ANSWER_WITHIN_MS)
      .emitWithAck('request', request)
      .catch(() => fail('offline'));
  }

  const send = (request: object, cancel?: AbortSignal): Promise<Outcome<Unchecked>> =>
    new Promise((resolve) => {
      cancel?.addEventListener('abort', () => resolve(fail('cancelled')));
      void deliver(request, cancel).then(resolve);
    });

  const connection: ReturnType<typeof connect> = {
    send,
    read: (query) => send({ type: 'read', query }),
    pair: (code) => overHttp('POST', 'pair', JSON.stringify({ code })),
    sendPhoto: (id, jpeg) => overHttp('PUT', `photos/${id}`, jpeg),
    photo: (id) => overHttp('GET', `photos/${id}`),
    entries: () => overHttp('GET', 'ledger'),
    backups: () => overHttp('GET', 'backups'),
    backup: (name) => overHttp('GET', `backups/${name}`),
    // Over HTTP, since a large hall takes longer than a socket waits for an answer.
    undoRestore: (id) => overHttp('POST', 'request', JSON.stringify({ type: 'undo-restore', id })),

    async restore(entries, { replaces, withoutCopy, onProgress } = {}) {
      const options = new URLSearchParams();
      if (replaces !== undefined) options.set('replaces', String(replaces));
      if (withoutCopy) options.set('copy', 'no');
      const stop = connection.watch({ view: 'restore' }, (answer) => {
        if (answer.ok && answer.value.progress) onProgress?.(answer.value.progress);
      });
      const list = new Blob(['[', ...jsonInParts(entries, ','), ']']);
      return overHttp('PUT', `ledger?${options}`, list).finally(stop);
    },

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
  return connection;
}
