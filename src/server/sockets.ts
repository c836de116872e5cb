import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { Server } from 'socket.io';
import * as v from 'valibot';
import { fail } from '../domain/result.ts';
import { serialQueue } from '../domain/serialQueue.ts';
import { DEVICES_FORMAT, NO_DEVICES, roleOf } from '../domain/sharing/devices.ts';
import type { Outcome } from '../ledger/outcome.ts';
import { MAX_MESSAGE_BYTES, PROTOCOL_VERSION } from '../protocol/wire.ts';
import { createFeeds, type Feeds, type SocketServer, type HallSocket } from './feeds.ts';
import type { Limits } from './sharing/rateLimits.ts';
import { parseRequest } from './requests.ts';
import { atOnce, type ServerContext, type Turn } from './context.ts';
import { hashOf, secretSchema } from './sharing/secrets.ts';

/** A guest's requests wait in memory, so only this many may do so at once. */
const MAX_UNANSWERED = 50;

/** Guests' work lets other messages in this often, so it is about all that an attendant waits for. */
const TURN_MS = 1;

const handshakeSchema = v.object({ version: v.literal(PROTOCOL_VERSION), secret: secretSchema });

export function serveSockets(
  http: HttpServer,
  server: ServerContext,
  limits: Limits,
  publicUrl: string | undefined,
): { feeds: Feeds; close: () => Promise<void> } {
  const io: SocketServer = new Server(http, {
    serveClient: false,
    // Long polling would need a balancer to send each device to the same process.
    transports: ['websocket'],
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // Either end notices a dead connection within the sum of these two.
    pingInterval: 4000,
    pingTimeout: 6000,
    // A connection whose handshake was refused, or never came, is closed after this long.
    connectTimeout: 10_000,
    allowRequest: (request, decide) => decide(null, isOwnPage(request, publicUrl)),
  });
  const guestTurn = createGuestTurns(server);
  let devices = NO_DEVICES;
  const isOutOfDate = ({ data }: HallSocket): boolean => data.role !== roleOf(devices, data.device);

  // A socket keeps one role. When that changes it is cut off, and comes back by itself with the new one.
  server.state.onRefresh((state) => {
    const saved = state.ok ? state.value.documents.read(DEVICES_FORMAT) : undefined;
    if (!saved?.ok || saved.value === devices) return;
    devices = saved.value;
    for (const socket of io.sockets.sockets.values()) {
      if (isOutOfDate(socket)) socket.conn.close();
    }
  });
  const feeds = createFeeds(io, server);

  /** The limit is applied here and not to the transport, since only now is a paired device known as one. */
  async function admit(socket: HallSocket): Promise<void> {
    const { auth, address } = socket.handshake;
    if (!v.is(handshakeSchema, auth)) throw new Error('outdated');
    const device = hashOf(auth.secret);
    const isGuest = roleOf(devices, device) === 'guest';
    if (isGuest && !(await limits('connections from an address', address))) {
      throw new Error('too-fast');
    }
    socket.data = { device, role: roleOf(devices, device) };
  }
  io.use((socket, next) => void admit(socket).then(() => next(), next));

  function serve(socket: HallSocket): void {
    const { device, role } = socket.data;
    const { address } = socket.handshake;
    const isGuest = role === 'guest';
    const turn = isGuest ? guestTurn : atOnce;
    const { watch, unwatch, catchUp } = feeds.subscriberOf(socket, turn);
    const inOrder = serialQueue();
    let unanswered = 0;

    async function answer(raw: unknown): Promise<Outcome<unknown>> {
      const request = parseRequest(raw);
      if (!request.ok) return request;
      const { type, handle } = request.value;
      const isGuestScore = isGuest && type === 'append';
      if (isGuestScore && !(await limits('scores from an address', address))) {
        return fail('too-fast');
      }
      if (isGuest && unanswered >= MAX_UNANSWERED) return fail('too-fast');
      unanswered += 1;
      // A turn only begins a request, which may have to wait for another process's lock.
      const begin = (): { answered: Promise<Outcome<unknown>> } => ({
        answered: handle(server, device, turn),
      });
      // A racer's moves are batched, which bounds their cost, so they wait for no turn.
      const { answered } = type === 'moves' ? begin() : await inOrder(() => turn(begin));
      const outcome = await answered;
      // The reply comes after the pages that the change has brought about.
      if (type !== 'read') await catchUp();
      unanswered -= 1;
      return outcome;
    }

    if (isGuest) {
      socket.use((_, next) => {
        void limits('messages on a socket', socket.id).then((isWithin) =>
          isWithin ? next() : socket.conn.close(),
        );
      });
    }
    socket.on('watch', (key) => typeof key === 'string' && socket.connected && watch(key));
    socket.on('unwatch', (key) => typeof key === 'string' && unwatch(key));
    socket.on('request', (request, reply) => {
      if (typeof reply === 'function') void answer(request).then(reply);
    });
  }

  // The role may have changed since the handshake, which ended a moment ago.
  io.on('connection', (socket) => (isOutOfDate(socket) ? socket.conn.close() : serve(socket)));
  return { feeds, close: () => io.close() };
}

/**
 * Guests' work is done a piece at a time, and only while no transaction is waiting. Each socket
 * queues its next piece when the last is done, so one that asks for much delays mostly itself.
 */
function createGuestTurns({ store }: ServerContext): Turn {
  const enqueue = serialQueue();
  let pauseAt = 0;
  return (work) =>
    enqueue(async () => {
      await store.idle();
      if (performance.now() > pauseAt) {
        await setImmediate();
        await store.idle();
        pauseAt = performance.now() + TURN_MS;
      }
      return work();
    });
}

/** CORS does not cover WebSockets, so other sites' pages are refused here. Programs send no origin. */
function isOwnPage(
  { headers: { origin, host } }: IncomingMessage,
  publicUrl: string | undefined,
): boolean {
  if (origin === undefined) return true;
  const page = URL.parse(origin);
  return (
    page !== null && (page.host === host || page.origin === URL.parse(publicUrl ?? '')?.origin)
  );
}
