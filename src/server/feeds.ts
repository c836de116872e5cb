import type { Server, Socket } from 'socket.io';
import { fail } from '../domain/result.ts';
import { parseJson } from '../domain/saved.ts';
import { isAtLeast } from '../domain/sharing/roles.ts';
import type { Outcome } from '../ledger/outcome.ts';
import { parseQuery, type ParsedQuery } from '../ledger/view.ts';
import type { DeviceMessages, ServerMessages } from '../protocol/wire.ts';
import type { DeviceCaller, ServerContext, SharedViewContext } from './context.ts';
import { VIEWS } from './views.ts';

/** A wall may watch every board in three periods. */
const MOST_WATCHES = 700;
/** A search scans the whole board at each change, so each socket may watch only a few. */
const MOST_SEARCHES = 8;

export type SocketServer = Server<DeviceMessages, ServerMessages, object, DeviceCaller>;
export type HallSocket = Socket<DeviceMessages, ServerMessages, object, DeviceCaller>;

type View = ParsedQuery<SharedViewContext>;

/** A feed is one answer, worked out once and sent to all the sockets that have joined its name. */
interface Feed {
  readonly view: View;
  readonly caller: DeviceCaller;
  readonly stop: () => void;
  latest?: Outcome<unknown>;
}

export interface Feeds {
  readonly watch: (socket: HallSocket, key: string) => void;
  readonly unwatch: (socket: HallSocket, key: string) => void;
  /** The devices that are now watching a view whose audience is one device. */
  readonly watchersOf: (view: keyof typeof VIEWS) => Set<string>;
}

export function createFeeds(io: SocketServer, server: ServerContext): Feeds {
  const feeds = new Map<string, Feed>();
  io.sockets.adapter.on('delete-room', (name: string) => {
    feeds.get(name)?.stop();
    feeds.delete(name);
  });

  function open(name: string, key: string, caller: DeviceCaller, view: View): Feed {
    const stop = server.watchers.add({
      revision: (ledger, reader) => view.revision({ server, ledger, reader, caller }),
      answer: (ledger, reader) => view.answer({ server, ledger, reader, caller }),
      listener(outcome) {
        feed.latest = outcome;
        io.to(name).emit('page', key, outcome, server.now());
      },
    });
    const feed: Feed = { view, caller, stop };
    feeds.set(name, feed);
    return feed;
  }

  function hasTooMany({ rooms: joined }: HallSocket, view: View): boolean {
    const searches = isSearch(view)
      ? [...joined].filter((name) => isSearch(feeds.get(name)?.view))
      : [];
    return joined.size > MOST_WATCHES || searches.length >= MOST_SEARCHES;
  }

  return {
    watch(socket, key) {
      const tell = (outcome: Outcome<unknown>): void =>
        void socket.emit('page', key, outcome, server.now());
      const view = parseQuery(VIEWS, parseJson(key));
      if (!view.ok) return tell(view);
      if (!isAtLeast(socket.data.role, view.value.access)) return tell(fail('not-allowed'));
      if (hasTooMany(socket, view.value)) return tell(fail('too-fast'));

      const name = feedName(socket, key, view.value);
      const { latest } = feeds.get(name) ?? open(name, key, socket.data, view.value);
      void socket.join(name);
      if (latest) tell(latest);
    },

    unwatch(socket, key) {
      const view = parseQuery(VIEWS, parseJson(key));
      if (view.ok) void socket.leave(feedName(socket, key, view.value));
    },

    watchersOf: (name) =>
      new Set(
        [...feeds.values()]
          .filter(({ view }) => view.query.view === name)
          .map(({ caller }) => caller.device),
      ),
  };
}

/** Callers who must get the same answer to a query get the same name. */
function feedName({ data }: HallSocket, key: string, { audience }: View): string {
  return `${data.role} ${audience === 'device' ? data.device : ''} ${key}`;
}

function isSearch(view: View | undefined): boolean {
  const { search, name }: { search?: string; name?: string } = Object(view?.query);
  return Boolean(search ?? name);
}
