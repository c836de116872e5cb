import type { Server, Socket } from 'socket.io';
import { fail } from '../domain/result.ts';
import { parseJson } from '../domain/saved.ts';
import { isAtLeast } from '../domain/sharing/roles.ts';
import type { Outcome } from '../ledger/outcome.ts';
import { parseQuery, type ParsedQuery } from '../ledger/view.ts';
import { checkOf, type Check, type Watch } from '../ledger/watchers.ts';
import type { DeviceMessages, ServerMessages } from '../protocol/wire.ts';
import type { DeviceCaller, ServerContext, SharedViewContext } from './context.ts';
import type { HallReader } from './database/storage.ts';
import type { Lane } from './sharing/guestQueue.ts';
import { VIEWS } from './views.ts';

/** A wall may watch 200 boards in three periods, and the leagues. */
const MOST_WATCHES = 1200;
/** A search scans the whole board at each change, so each socket may watch only a few. */
const MOST_SEARCHES = 8;
/** Each spelling of one query is sent as a page of its own. */
const MOST_SPELLINGS = 4;
/** Each answer stays in memory. Past this many from one address, a guest gets only what a phone needs. */
const MOST_FROM_AN_ADDRESS = 4000;
const ENOUGH_FOR_A_PHONE = 12;

export type SocketServer = Server<DeviceMessages, ServerMessages, object, DeviceCaller>;
export type HallSocket = Socket<DeviceMessages, ServerMessages, object, DeviceCaller>;

type View = ParsedQuery<SharedViewContext>;

/** A feed is one answer. It is worked out once for all who watch that query, however they spell it. */
interface Feed {
  readonly name: string;
  readonly view: View;
  readonly caller: DeviceCaller;
  /** The ids of the sockets that watch it, by the key under which they do. */
  readonly audience: Map<string, Set<string>>;
  /** Brings a guests' feed up to date. An attendants' feed is refreshed with each write instead. */
  readonly check: Check<HallReader>;
  readonly stop: (() => void) | undefined;
  latest?: Outcome<unknown>;
}

/** One socket's watches. */
export interface Subscriber {
  readonly watch: (key: string) => void;
  readonly unwatch: (key: string) => void;
}

export interface Feeds {
  /** A guest's watches are checked in its lane. An attendant has none. */
  readonly subscriberOf: (socket: HallSocket, lane: Lane<HallReader> | undefined) => Subscriber;
  /** Has each guest's watches checked again, in that guest's turn. */
  readonly refreshGuests: () => void;
  /** The devices that are now watching a view whose audience is one device. */
  readonly watchersOf: (view: keyof typeof VIEWS) => Set<string>;
}

export function createFeeds(io: SocketServer, server: ServerContext): Feeds {
  const feeds = new Map<string, Feed>();
  const guests = new Map<Lane<HallReader>, ReadonlyMap<string, Feed>>();
  const countsByAddress = new Map<string, number>();
  let refreshes = 0;

  function open(name: string, caller: DeviceCaller, view: View): Feed {
    const watch: Watch<unknown, HallReader> = {
      revision: (ledger, reader) => view.revision({ server, ledger, reader, caller }),
      answer: (ledger, reader) => view.answer({ server, ledger, reader, caller }),
      listener(outcome) {
        feed.latest = outcome;
        feed.audience.forEach((ids, key) =>
          io.to([...ids]).emit('page', key, outcome, server.now()),
        );
      },
    };
    const check = checkOf(watch, server.keeper.problemOfError);
    let checkedAt: number | undefined;
    const feed: Feed = {
      name,
      view,
      caller,
      audience: new Map(),
      stop: caller.role === 'guest' ? undefined : server.watchers.add(watch),
      // The first guest whose turn comes checks it for all the others.
      async check(reading) {
        if (checkedAt === refreshes || feed.audience.size === 0) return;
        checkedAt = refreshes;
        await check(reading);
      },
    };
    feeds.set(name, feed);
    return feed;
  }

  function subscriberOf(socket: HallSocket, lane: Lane<HallReader> | undefined): Subscriber {
    const { data: caller, handshake } = socket;
    const watched = new Map<string, Feed>();
    const fromAddress = (): number => countsByAddress.get(handshake.address) ?? 0;

    function count(change: number): void {
      if (lane) countsByAddress.set(handshake.address, fromAddress() + change);
      if (fromAddress() === 0) countsByAddress.delete(handshake.address);
    }

    function hasTooMany(name: string, view: View): boolean {
      const others = isSearch(view) || feeds.has(name) ? [...watched.values()] : [];
      const isCrowded = lane !== undefined && fromAddress() >= MOST_FROM_AN_ADDRESS;
      return (
        watched.size >= (isCrowded ? ENOUGH_FOR_A_PHONE : MOST_WATCHES) ||
        others.filter((feed) => feed.name === name).length >= MOST_SPELLINGS ||
        (isSearch(view) && others.filter((feed) => isSearch(feed.view)).length >= MOST_SEARCHES)
      );
    }

    function watch(key: string): void {
      function tell(outcome: Outcome<unknown> | undefined): void {
        if (outcome) socket.emit('page', key, outcome, server.now());
      }
      if (watched.has(key)) return tell(watched.get(key)?.latest);
      const view = parseQuery(VIEWS, parseJson(key));
      if (!view.ok) return tell(view);
      if (!isAtLeast(caller.role, view.value.access)) return tell(fail('not-allowed'));
      const name = feedName(caller, view.value);
      if (hasTooMany(name, view.value)) return tell(fail('too-fast'));

      const feed = feeds.get(name) ?? open(name, caller, view.value);
      feed.audience.set(key, (feed.audience.get(key) ?? new Set<string>()).add(socket.id));
      watched.set(key, feed);
      count(1);
      lane?.add(feed.check);
      tell(feed.latest);
    }

    function unwatch(key: string): void {
      const feed = watched.get(key);
      if (!feed) return;
      watched.delete(key);
      count(-1);
      const ids = feed.audience.get(key);
      ids?.delete(socket.id);
      if (ids?.size === 0) feed.audience.delete(key);
      if (feed.audience.size > 0) return;
      feed.stop?.();
      feeds.delete(feed.name);
    }

    if (lane) guests.set(lane, watched);
    socket.once('disconnect', () => {
      if (lane) guests.delete(lane);
      for (const key of watched.keys()) unwatch(key);
    });
    return { watch, unwatch };
  }

  return {
    subscriberOf,
    refreshGuests() {
      refreshes += 1;
      guests.forEach((watched, lane) => watched.forEach(({ check }) => lane.add(check)));
    },
    watchersOf: (name) =>
      new Set(
        [...feeds.values()]
          .filter(({ view }) => view.query.view === name)
          .map(({ caller }) => caller.device),
      ),
  };
}

/** Callers who must get the same answer get the same name. A parsed query has its fields in one order. */
function feedName({ role, device }: DeviceCaller, { audience, query }: View): string {
  return `${role} ${audience === 'device' ? device : ''} ${JSON.stringify(query)}`;
}

function isSearch({ query }: View): boolean {
  const { search, name }: { search?: string; name?: string } = Object(query);
  return Boolean(search ?? name);
}
