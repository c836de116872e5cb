import type { Server, Socket } from 'socket.io';
import { fail } from '../domain/result.ts';
import { parseJson, readWith } from '../domain/saved.ts';
import type { Outcome } from '../ledger/outcome.ts';
import { roomQuerySchema, type RoomQuery } from '../protocol/messages.ts';
import type { DeviceMessages, ServerMessages } from '../protocol/wire.ts';
import type { Caller, Room } from './context.ts';
import { audienceOf, mayRead, roomViewOf } from './views.ts';

/** A wall may watch every board in three periods. A search is dear, since it runs again at each change. */
const MOST_WATCHES = 700;
const MOST_SEARCHES = 8;

export type HallServer = Server<DeviceMessages, ServerMessages, object, Caller>;
export type HallSocket = Socket<DeviceMessages, ServerMessages, object, Caller>;

/** One answer, worked out once and sent to all the sockets in the Socket.IO room of its name. */
interface Feed {
  readonly query: RoomQuery;
  readonly caller: Caller;
  readonly stop: () => void;
  latest?: Outcome<unknown>;
}

export interface Feeds {
  readonly watch: (socket: HallSocket, key: string) => void;
  readonly unwatch: (socket: HallSocket, key: string) => void;
  /** The devices that are watching one personal view now. */
  readonly watchersOf: (view: RoomQuery['view']) => Set<string>;
}

export function createFeeds(io: HallServer, room: Room): Feeds {
  const feeds = new Map<string, Feed>();
  io.sockets.adapter.on('delete-room', (name: string) => {
    feeds.get(name)?.stop();
    feeds.delete(name);
  });

  function open(name: string, key: string, caller: Caller, query: RoomQuery): Feed {
    const stop = room.keeper.watch(roomViewOf(room, caller, query), (outcome) => {
      feed.latest = outcome;
      io.to(name).emit('page', key, outcome, room.now());
    });
    const feed: Feed = { query, caller, stop };
    feeds.set(name, feed);
    return feed;
  }

  function hasTooMany({ rooms }: HallSocket, query: RoomQuery): boolean {
    const searches = isSearch(query)
      ? [...rooms].filter((name) => isSearch(feeds.get(name)?.query))
      : [];
    return rooms.size > MOST_WATCHES || searches.length >= MOST_SEARCHES;
  }

  return {
    watch(socket, key) {
      const tell = (outcome: Outcome<unknown>): void =>
        void socket.emit('page', key, outcome, room.now());
      const query = readWith(roomQuerySchema, parseJson(key));
      if (!query.ok) return tell(fail('malformed'));
      if (!mayRead(socket.data, query.value)) return tell(fail('not-allowed'));
      if (hasTooMany(socket, query.value)) return tell(fail('too-fast'));

      const name = nameOf(socket, key, query.value);
      const { latest } = feeds.get(name) ?? open(name, key, socket.data, query.value);
      void socket.join(name);
      if (latest) tell(latest);
    },

    unwatch(socket, key) {
      const query = readWith(roomQuerySchema, parseJson(key));
      if (query.ok) void socket.leave(nameOf(socket, key, query.value));
    },

    watchersOf: (view) =>
      new Set(
        [...feeds.values()]
          .filter(({ query }) => query.view === view)
          .map(({ caller }) => caller.device),
      ),
  };
}

function nameOf(socket: HallSocket, key: string, query: RoomQuery): string {
  return `${audienceOf(socket.data, query)} ${key}`;
}

function isSearch(query: RoomQuery | undefined): boolean {
  return query?.view === 'player' || (query?.view === 'standings' && Boolean(query.search));
}
