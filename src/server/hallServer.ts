import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import express from 'express';
import { ok } from '../domain/result.ts';
import { createKeeper } from '../ledger/keeper.ts';
import type { HallProblem, Outcome } from '../ledger/outcome.ts';
import { createApi } from './api.ts';
import { backUpDaily } from './sharing/backups.ts';
import { openDatabase, type Location } from './database/database.ts';
import { failureOf } from './database/failures.ts';
import { createStorage } from './database/storage.ts';
import { createLimits } from './sharing/rateLimits.ts';
import { makeInvitation } from './sharing/devices.ts';
import { tendRace } from './race/requests.ts';
import { createRaceReader } from './race/liveRace.ts';
import { createHandler } from './requests.ts';
import type { Room } from './context.ts';
import { newSecret } from './sharing/secrets.ts';
import { createSite } from './site.ts';
import { serveSockets } from './sockets.ts';
import { guestAddressIn } from './views.ts';

/** For what changes with time alone, and for news from another process that went astray. */
const LOOK_EVERY_MS = 500;
const BACKUP_LOOK_MS = 60_000;

export interface HallOptions {
  readonly location: Location;
  /** The built app. */
  readonly appFolder: string;
  readonly publicUrl?: string | undefined;
  readonly addresses: () => readonly string[];
  readonly now: () => number;
  /** For a new hall. */
  readonly timeZone: string;
  /** Hears of each failure of the database or of a backup. */
  readonly onError: (error: unknown) => void;
}

export interface SharedHall {
  /** Not listening yet. */
  readonly http: Server;
  /** Gives the code of a new pairing link. */
  readonly invite: () => Promise<Outcome<string>>;
  readonly guestAddress: () => Promise<Outcome<string>>;
  readonly close: () => Promise<void>;
}

/** Throws if the database cannot be opened. */
export async function openSharedHall(options: HallOptions): Promise<SharedHall> {
  const { location, appFolder, publicUrl, addresses, now, timeZone, onError } = options;
  const database = await openDatabase(location);

  function explain(error: unknown): HallProblem {
    onError(error);
    return failureOf(error) === 'full' ? 'server-full' : 'server-failed';
  }

  const keeper = createKeeper(createStorage(database), {
    now,
    timeZone,
    newId: newSecret,
    explain,
  });
  const room: Room = { keeper, now, addresses, readRace: createRaceReader(now) };
  const [handle, limits] = [createHandler(room), createLimits()];
  const app = express()
    .disable('x-powered-by')
    .use(createApi(room, handle, limits), createSite(appFolder));
  const http = createServer(app);
  const { io, feeds } = serveSockets(http, room, { handle, limits, publicUrl });
  database.onChange(() => void keeper.refresh());
  await keeper.refresh();

  const stops = [
    repeat(LOOK_EVERY_MS, () => tendRace(room, feeds.watchersOf('seat')).then(keeper.refresh)),
    'folder' in location &&
      repeat(BACKUP_LOOK_MS, () =>
        backUpDaily(room, join(location.folder, 'backups')).catch(onError),
      ),
  ];

  return {
    http,
    invite: () => keeper.write((writer) => makeInvitation(writer, null, now())),
    guestAddress: () => keeper.read(async (_, reader) => ok(await guestAddressIn(room, reader))),
    async close() {
      await Promise.all(stops.map(async (stop) => stop && stop()));
      http.closeAllConnections();
      await io.close();
      // Queued behind whatever is still being written.
      await keeper.refresh();
      await database.close();
    },
  };
}

/** Runs the job now, and again after each pause. What it gives stops that, and waits for the job. */
function repeat(pause: number, job: () => Promise<void>): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const run = (): Promise<void> =>
    job().then(() => void (timer = setTimeout(() => void (running = run()), pause)));
  let running = run();
  return () => running.then(() => clearTimeout(timer));
}
