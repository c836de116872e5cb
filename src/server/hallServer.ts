import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import express from 'express';
import { ok } from '../domain/result.ts';
import { createKeeper } from '../ledger/keeper.ts';
import type { HallProblem, Outcome } from '../ledger/outcome.ts';
import { createWatchers } from '../ledger/watchers.ts';
import { createApi } from './api.ts';
import { backUpDaily } from './sharing/backups.ts';
import { openDatabase, type Location } from './database/open.ts';
import { failureOf } from './database/failures.ts';
import { createStorage } from './database/storage.ts';
import { createLimits } from './sharing/rateLimits.ts';
import { guestAddressIn, makeInvitation } from './sharing/devices.ts';
import { createMoveTaker } from './race/moveBatches.ts';
import { keepRaceUpToDate } from './race/results.ts';
import { createRaceReader } from './race/liveRace.ts';
import type { ServerContext } from './context.ts';
import { newSecret } from './sharing/secrets.ts';
import { createSite } from './site.ts';
import { serveSockets } from './sockets.ts';

/** Watches are refreshed this often, for what changes with time and in case another process's signal was lost. */
const REFRESH_EVERY_MS = 500;
const BACKUP_CHECK_MS = 60_000;

export interface HallOptions {
  readonly location: Location;
  /** The built app. */
  readonly appFolder: string;
  readonly publicUrl?: string | undefined;
  readonly addresses: () => readonly string[];
  readonly now: () => number;
  /** The time zone that a new hall gets. */
  readonly timeZone: string;
  /** Hears of each failure of the database or of a backup. */
  readonly onError: (error: unknown) => void;
}

export interface HallServer {
  /** The caller makes it listen. */
  readonly http: Server;
  /** Gives the code of a new pairing link. */
  readonly invite: () => Promise<Outcome<string>>;
  readonly guestAddress: () => Promise<Outcome<string>>;
  readonly close: () => Promise<void>;
}

/** Throws if the database cannot be opened. */
export async function openHallServer(options: HallOptions): Promise<HallServer> {
  const { location, appFolder, publicUrl, addresses, now, timeZone, onError } = options;
  const database = await openDatabase(location);

  function problemOfError(error: unknown): HallProblem {
    onError(error);
    return failureOf(error) === 'full' ? 'server-full' : 'server-failed';
  }

  const keeper = createKeeper(createStorage(database), {
    now,
    timeZone,
    newId: newSecret,
    problemOfError,
  });
  const [watchers, readRace, limits] = [
    createWatchers(keeper),
    createRaceReader(now),
    createLimits(),
  ];
  const takeMoves = createMoveTaker(keeper, readRace);
  const server: ServerContext = { keeper, watchers, now, addresses, readRace, takeMoves };
  const app = express()
    .disable('x-powered-by')
    .use(createApi(server, limits), createSite(appFolder));
  const http = createServer(app);
  const sockets = serveSockets(http, server, limits, publicUrl);
  database.onChange(() => void watchers.refresh());
  await watchers.refresh();

  const stops = [
    keepRaceUpToDate(server, () => sockets.feeds.watchersOf('seat')),
    repeat(REFRESH_EVERY_MS, watchers.refresh),
    'folder' in location &&
      repeat(BACKUP_CHECK_MS, () =>
        backUpDaily(server, join(location.folder, 'backups')).catch(onError),
      ),
  ];

  return {
    http,
    invite: () => keeper.write(({ writer }) => makeInvitation(writer, null, now())),
    guestAddress: () => keeper.read(async (_, reader) => ok(await guestAddressIn(server, reader))),
    async close() {
      await Promise.all(stops.map(async (stop) => stop && stop()));
      http.closeAllConnections();
      await sockets.close();
      await keeper.idle();
      await database.close();
    },
  };
}

/** Runs the job now, and again after each pause. The returned function stops that, and waits for a running job. */
function repeat(pause: number, job: () => Promise<void>): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const run = (): Promise<void> =>
    job().then(() => void (timer = setTimeout(() => void (running = run()), pause)));
  let running = run();
  return () => running.then(() => clearTimeout(timer));
}
