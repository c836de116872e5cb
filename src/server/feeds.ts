import type { Server, Socket } from 'socket.io';
import { fail } from '../domain/result.ts';
import { parseJson } from '../domain/saved.ts';
import { parseQuery } from '../domain/scores/views/view.ts';
import { coalesced } from '../domain/serialQueue.ts';
import { isAtLeast } from '../domain/sharing/roles.ts';
import { createWatch, type Outcome } from '../ledger/outcome.ts';
import type { DeviceMessages, ServerMessages } from '../protocol/wire.ts';
import type { DeviceCaller, ServerContext, Turn } from './context.ts';
import { answerQuery, prepareAnswer, revisionFor, VIEWS, type SharedQuery } from './views.ts';

/** A wall may watch 200 boards in three periods, and the leagues. */
const MAX_WATCHES = 1200;
/** A search scans the whole board at each change, so each socket may watch only a few. */
const MAX_SEARCHES = 8;
/** Each spelling of one query is sent as a page of its own. */
const MAX_SPELLINGS = 4;
/** Each answer stays in memory. Past this many from one address, a guest gets only what a phone needs. */
const MAX_PER_ADDRESS = 4000;
const ENOUGH_FOR_A_PHONE = 12;

export type SocketServer = Server<DeviceMessages, ServerMessages, object, DeviceCaller>;
export type HallSocket = Socket<DeviceMessages, ServerMessages, object, DeviceCaller>;

/** A feed is one answer. It is worked out once for all who watch that query, however they spell it. */
interface Feed {
  readonly name: string;
  readonly view: SharedQuery;
  readonly caller: DeviceCaller;
  /** The ids of the sockets that watch it, by the key under which they do. */
  readonly audience: Map<string, Set<string>>;
  /** Answers the query again if it is out of date, and sends the answer if it differs. */
  readonly update: () => void;
  revision?: string;
  latest?: Outcome<unknown>;
}

/** One socket's watches. */
interface Subscriber {
  readonly watch: (key: string) => void;
  readonly unwatch: (key: string) => void;
  /** Resolves once the socket has been sent the pages that are due. */
  readonly catchUp: () => Promise<void>;
}

export interface Feeds {
  /** A guest's watches are answered in turns, and an attendant's at once. */
  readonly subscriberOf: (socket: HallSocket, turn: Turn) => Subscriber;
  /** The devices that are now watching a view whose audience is one device. */
  readonly watchersOf: (view: keyof typeof VIEWS) => Set<string>;
}

export function createFeeds(io: SocketServer, server: ServerContext): Feeds {
  const feeds = new Map<string, Feed>();
  const subscribers = new Set<Subscriber>();
  const countsByAddress = new Map<string, number>();
  server.state.onRefresh(() => subscribers.forEach(({ catchUp }) => void catchUp()));

  function open(name: string, caller: DeviceCaller, view: SharedQuery): Feed {
    const watch = createWatch((outcome) => {
      feed.latest = outcome;
      feed.audience.forEach((ids, key) => io.to([...ids]).emit('page', key, outcome, server.now()));
    });
    function update(): void {
      feed.revision = revisionFor(server, view);
      watch(feed.revision, () => answerQuery(server, caller, view));
    }
    const feed: Feed = { name, view, caller, audience: new Map(), update };
    feeds.set(name, feed);
    return feed;
  }

  function subscriberOf(socket: HallSocket, turn: Turn): Subscriber {
    const { data: caller, handshake } = socket;
    const isGuest = caller.role === 'guest';
    const watched = new Map<string, Feed>();
    const fromAddress = (): number => countsByAddress.get(handshake.address) ?? 0;

    // The first socket whose turn comes updates a feed for all the others.
    const catchUp = coalesced(async () => {
      for (const feed of watched.values()) {
        if (feed.revision === revisionFor(server, feed.view)) continue;
        await prepareAnswer(server, caller, feed.view, turn);
        await turn(feed.update);
      }
    });

    function count(change: number): void {
      if (isGuest) countsByAddress.set(handshake.address, fromAddress() + change);
      if (fromAddress() === 0) countsByAddress.delete(handshake.address);
    }

    function hasTooMany(name: string, view: SharedQuery): boolean {
      const others = isSearch(view) || feeds.has(name) ? [...watched.values()] : [];
      const isCrowded = isGuest && fromAddress() >= MAX_PER_ADDRESS;
      return (
        watched.size >= (isCrowded ? ENOUGH_FOR_A_PHONE : MAX_WATCHES) ||
        others.filter((feed) => feed.name === name).length >= MAX_SPELLINGS ||
        (isSearch(view) && others.filter((feed) => isSearch(feed.view)).length >= MAX_SEARCHES)
      );
    }

    function watch(key: string): void {
      function tell(outcome: Outcome<unknown> | undefined): void {
        if (outcome) socket.emit('page', key, outcome, server.now());
      }
      if (watched.has(key)) return tell(watched.get(key)?.latest);
      const view = parseQuery(VIEWS, parseJson(key));
      if (!view.ok) return tell(view);
      if (!isAtLeast(caller.role, view.value.view.access)) return tell(fail('not-allowed'));
      const name = feedName(caller, view.value);
      if (hasTooMany(name, view.value)) return tell(fail('too-fast'));

      const feed = feeds.get(name) ?? open(name, caller, view.value);
      feed.audience.set(key, (feed.audience.get(key) ?? new Set<string>()).add(socket.id));
      watched.set(key, feed);
      count(1);
      tell(feed.latest);
      void catchUp();
    }

    function unwatch(key: string): void {
      const feed = watched.get(key);
      if (!feed) return;
      watched.delete(key);
      count(-1);
      const ids = feed.audience.get(key);
      ids?.delete(socket.id);
      if (ids?.size === 0) feed.audience.delete(key);
      if (feed.audience.size === 0) feeds.delete(feed.name);
    }

    const subscriber = { watch, unwatch, catchUp };
    subscribers.add(subscriber);
    socket.once('disconnect', () => {
      subscribers.delete(subscriber);
      for (const key of watched.keys()) unwatch(key);
    });
    return subscriber;
  }

  return {
    subscriberOf,
    watchersOf: (name) =>
      new Set(
        [...feeds.values()]
          .filter(({ view }) => view.query.view === name)
          .map(({ caller }) => caller.device),
      ),
  };
}

/** Callers who must get the same answer get the same name. A parsed query has its fields in one order. */
function feedName(
  { role, device }: DeviceCaller,
  { view: { audience }, query }: SharedQuery,
): string {
  return `${role} ${audience === 'device' ? device : ''} ${JSON.stringify(query)}`;
}

function isSearch({ query }: SharedQuery): boolean {
  const { search, name }: { search?: string; name?: string } = Object(query);
  return Boolean(search ?? name);
}
