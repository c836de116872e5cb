import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import * as v from 'valibot';
import { fail, ok } from '../domain/result.ts';
import { DEVICES_FORMAT } from '../domain/sharing/devices.ts';
import type { Outcome } from '../ledger/outcome.ts';
import type { Role } from '../domain/sharing/roles.ts';
import { LARGEST_MESSAGE_BYTES, PROTOCOL_VERSION } from '../protocol/wire.ts';
import { createFeeds, type Feeds, type SocketServer, type HallSocket } from './feeds.ts';
import type { Limits } from './sharing/rateLimits.ts';
import { parseRequest } from './requests.ts';
import { devicesIn, type ServerContext } from './context.ts';
import { hashOf, secretSchema } from './sharing/secrets.ts';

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
    allowRequest(request, decide) {
      if (!isOwnPage(request, publicUrl)) return decide('Another origin', false);
      void limits('connections from an address', request.socket.remoteAddress ?? '').then(
        (isWithin) => decide(null, isWithin),
      );
    },
  });
  const feeds = createFeeds(io, server);
  let attendants: readonly string[] = [];
  const roleOf = (device: string): Role => (attendants.includes(device) ? 'owner' : 'guest');

  // A socket keeps one role. When that changes it is cut off, and comes back by itself with the other.
  const stop = server.watchers.add({
    revision: (_, { documents }) => documents.revision(DEVICES_FORMAT),
    answer: async (_, reader) => ok((await devicesIn(reader)).paired.map(({ id }) => id)),
    listener(outcome) {
      if (!outcome.ok) return;
      attendants = outcome.value;
      for (const { data, conn } of io.sockets.sockets.values()) {
        if (data.role !== roleOf(data.device)) conn.close();
      }
    },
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
    const parsed = parseRequest(request);
    if (!parsed.ok) return parsed;
    const isCounted = data.role === 'guest' && parsed.value.isChange;
    if (isCounted && !(await limits('changes from an address', handshake.address))) {
      return fail('too-fast');
    }
    return parsed.value.handle(server, data.device);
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
