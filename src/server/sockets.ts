import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import * as v from 'valibot';
import { fail, ok } from '../domain/result.ts';
import { DEVICES_FORMAT } from '../domain/sharing/devices.ts';
import type { Outcome } from '../ledger/outcome.ts';
import type { Role } from '../ledger/view.ts';
import { LARGEST_MESSAGE_BYTES, PROTOCOL_VERSION } from '../protocol/wire.ts';
import { createFeeds, type Feeds, type HallServer, type HallSocket } from './feeds.ts';
import type { Limits } from './sharing/rateLimits.ts';
import type { Handler } from './requests.ts';
import { devicesIn, type Room, type RoomView } from './context.ts';
import { hashOf, secretSchema } from './sharing/secrets.ts';

const handshakeSchema = v.object({ version: v.literal(PROTOCOL_VERSION), secret: secretSchema });

/** Requests that cost a commit of their own. */
const changeSchema = v.object({ type: v.pipe(v.string(), v.notValues(['read', 'moves'])) });

const ATTENDANTS: RoomView<string[]> = {
  revision: (_, { documents }) => documents.revision(DEVICES_FORMAT),
  answer: async (_, reader) => ok((await devicesIn(reader)).paired.map(({ id }) => id)),
};

interface Options {
  readonly handle: Handler;
  readonly limits: Limits;
  readonly publicUrl: string | undefined;
}

export function serveSockets(
  http: HttpServer,
  room: Room,
  { handle, limits, publicUrl }: Options,
): { io: HallServer; feeds: Feeds } {
  const io: HallServer = new Server(http, {
    serveClient: false,
    // Long polling would need a balancer to send each device to the same process.
    transports: ['websocket'],
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    // Either end notices a dead connection within their sum.
    pingInterval: 4000,
    pingTimeout: 6000,
    allowRequest(request, decide) {
      if (!isOwnPage(request, publicUrl)) return decide('Another origin', false);
      void limits('connections from an address', request.socket.remoteAddress ?? '').then(
        (isWithin) => decide(null, isWithin),
      );
    },
  });
  const feeds = createFeeds(io, room);
  let attendants: readonly string[] = [];
  const roleOf = (device: string): Role => (attendants.includes(device) ? 'attendant' : 'guest');

  // A socket keeps one role. When that changes it is cut off, and comes back by itself with the other.
  room.keeper.watch(ATTENDANTS, (outcome) => {
    if (!outcome.ok) return;
    attendants = outcome.value;
    for (const { data, conn } of io.sockets.sockets.values()) {
      if (data.role !== roleOf(data.device)) conn.close();
    }
  });

  io.use((socket, next) => {
    const { auth } = socket.handshake;
    if (!v.is(handshakeSchema, auth)) return next(new Error('outdated'));
    const device = hashOf(auth.secret);
    socket.data = { device, role: roleOf(device) };
    next();
  });

  async function answer(
    { data, handshake }: HallSocket,
    request: unknown,
  ): Promise<Outcome<unknown>> {
    const isCounted = data.role === 'guest' && v.is(changeSchema, request);
    if (isCounted && !(await limits('changes from an address', handshake.address))) {
      return fail('too-fast');
    }
    return handle(data.device, request);
  }

  io.on('connection', (socket) => {
    const { role, device } = socket.data;
    if (role === 'guest') {
      socket.use((_, next) => {
        void limits('messages from a device', device).then((isWithin) =>
          isWithin ? next() : socket.conn.close(),
        );
      });
    }
    socket.on('watch', (key) => typeof key === 'string' && feeds.watch(socket, key));
    socket.on('unwatch', (key) => typeof key === 'string' && feeds.unwatch(socket, key));
    socket.on('request', (request, reply) => {
      if (typeof reply === 'function') void answer(socket, request).then(reply);
    });
  });
  return { io, feeds };
}

/** CORS does not cover WebSocket. Only a browser sends an origin, and only a browser needs stopping. */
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
