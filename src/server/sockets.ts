import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import * as v from 'valibot';
import { fail, ok } from '../domain/result.ts';
import { DEVICES_FORMAT, NO_DEVICES, roleOf } from '../domain/sharing/devices.ts';
import type { Outcome } from '../ledger/outcome.ts';
import { LARGEST_MESSAGE_BYTES, PROTOCOL_VERSION } from '../protocol/wire.ts';
import { createFeeds, type Feeds, type SocketServer, type HallSocket } from './feeds.ts';
import type { HallReader } from './database/storage.ts';
import { createGuestQueue, type Lane } from './sharing/guestQueue.ts';
import type { Limits } from './sharing/rateLimits.ts';
import { parseRequest, type ParsedRequest } from './requests.ts';
import { devicesIn, type ServerContext } from './context.ts';
import { hashOf, secretSchema } from './sharing/secrets.ts';

/** A guest's requests wait in memory, so only this many may do so at once. */
const MOST_UNANSWERED = 50;

type Answerer = (request: ParsedRequest) => Promise<Outcome<unknown>>;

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
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    // Either end notices a dead connection within the sum of these two.
    pingInterval: 4000,
    pingTimeout: 6000,
    // A connection whose handshake was refused, or never came, is closed after this long.
    connectTimeout: 10_000,
    allowRequest: (request, decide) => decide(null, isOwnPage(request, publicUrl)),
  });
  const feeds = createFeeds(io, server);
  const guestQueue = createGuestQueue(server.keeper);
  server.keeper.afterWrite(async () => feeds.refreshGuests());
  let devices = NO_DEVICES;
  const isOutOfDate = ({ data }: HallSocket): boolean => data.role !== roleOf(devices, data.device);

  // A socket keeps one role. When that changes it is cut off, and comes back by itself with the new one.
  const stop = server.watchers.add({
    revision: (_, { documents }) => documents.revision(DEVICES_FORMAT),
    answer: async (_, reader) => ok(await devicesIn(reader)),
    listener(outcome) {
      if (!outcome.ok) return;
      devices = outcome.value;
      for (const socket of io.sockets.sockets.values()) {
        if (isOutOfDate(socket)) socket.conn.close();
      }
    },
  });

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

  function serve(socket: HallSocket, lane: Lane<HallReader> | undefined, answer: Answerer): void {
    const { watch, unwatch } = feeds.subscriberOf(socket, lane);
    socket.on('watch', (key) => typeof key === 'string' && socket.connected && watch(key));
    socket.on('unwatch', (key) => typeof key === 'string' && unwatch(key));
    socket.on('request', (request, reply) => {
      if (typeof reply !== 'function') return;
      const parsed = parseRequest(request);
      if (parsed.ok) void answer(parsed.value).then(reply);
      else reply(parsed);
    });
  }

  function serveGuest(socket: HallSocket): void {
    const { device } = socket.data;
    const { address } = socket.handshake;
    const lane = guestQueue.laneOf(address, device);
    let unanswered = 0;
    socket.once('disconnect', lane.close);
    socket.use((_, next) => {
      void limits('messages on a socket', socket.id).then((isWithin) =>
        isWithin ? next() : socket.conn.close(),
      );
    });

    serve(socket, lane, async ({ type, takesTurn, handle }) => {
      if (type === 'append' && !(await limits('scores from an address', address))) {
        return fail('too-fast');
      }
      if (unanswered >= MOST_UNANSWERED) return fail('too-fast');
      unanswered += 1;
      const outcome = await new Promise<Outcome<unknown>>((resolve) => {
        const request = (): Promise<void> => handle(server, device).then(resolve);
        if (takesTurn) lane.add({ request });
        else void request();
      });
      // The reply waits in the lane behind the checks that the change has brought about.
      if (type !== 'read') await new Promise<void>((resolve) => lane.add(async () => resolve()));
      unanswered -= 1;
      return outcome;
    });
  }

  io.on('connection', (socket) => {
    // The role may have changed since the handshake, which ended a moment ago.
    if (isOutOfDate(socket)) socket.conn.close();
    else if (socket.data.role === 'guest') serveGuest(socket);
    else serve(socket, undefined, ({ handle }) => handle(server, socket.data.device));
  });
  return { feeds, close: () => io.close().finally(stop) };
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
