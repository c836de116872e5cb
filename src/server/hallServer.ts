import { createServer, type Server } from 'node:http';
import express from 'express';
import { createHallStore } from '../ledger/store.ts';
import type { HallProblem, Outcome } from '../ledger/outcome.ts';
import { createApi } from './api.ts';
import { openBackups } from './sharing/backups.ts';
import type { Database } from './database/database.ts';
import { failureOf, waitForLock } from './database/failures.ts';
import { createStorage } from './database/storage.ts';
import { createLimits } from './sharing/rateLimits.ts';
import {
  announceAddress,
  closeInvitations,
  makeInvitation,
  type Announcement,
} from './sharing/devices.ts';
import { createMoveTaker } from './race/moveBatches.ts';
import { keepRaceUpToDate } from './race/upkeep.ts';
import { createRaceReader } from './race/liveRace.ts';
import type { ServerContext } from './context.ts';
import { newSecret } from './sharing/secrets.ts';
import { createSite } from './site.ts';
import { createStateReader } from './state.ts';
import { serveSockets } from './sockets.ts';

/** Watches are refreshed this often, for what changes with time and in case another process's signal was lost. */
const REFRESH_EVERY_MS = 500;
const BACKUP_EVERY_MS = 5 * 60_000;
const ERASE_EVERY_MS = 5000;
const HEADERS_WITHIN_MS = 60_000;
const MAX_SILENCE_MS = 5 * 60_000;
/** A clock that goes back by less is only being corrected. */
const CLOCK_SLACK_MS = 2000;

interface HallOptions {
  /** The server closes it when it stops. */
  readonly database: Database;
  /** The built app. */
  readonly appFolder: string;
  readonly publicUrl?: string | undefined;
  readonly addresses: () => readonly string[];
  readonly now: () => number;
  /** The folder in which `backups/` lies. Without one, the server writes no backups. */
  readonly dataFolder: string | undefined;
  /** Hears of each failure of the database or of a backup. */
  readonly onError: (error: unknown) => void;
}

export interface HallServer {
  /** The caller makes it listen. */
  readonly http: Server;
  /** Gives the code of a new link, which makes a device an owner. */
  readonly invite: () => Promise<Outcome<string>>;
  readonly announceAddress: () => Promise<Outcome<Announcement>>;
  readonly close: () => Promise<void>;
}

export async function openHallServer(options: HallOptions): Promise<HallServer> {
  const { database, appFolder, publicUrl, addresses, now, dataFolder, onError } = options;

  function problemOfError(error: unknown): HallProblem {
    onError(error);
    return failureOf(error) === 'full' ? 'server-full' : 'server-failed';
  }

  const store = createHallStore(createStorage(database), {
    now,
    timeZone: 'UTC',
    newId: newSecret,
    problemOfError,
    waitToRetry: waitForLock,
  });
  const readRace = createRaceReader(now);
  const state = createStateReader(store, readRace, now, database.isGone);
  const limits = createLimits();
  const takeMoves = createMoveTaker(store, readRace);
  const backups = dataFolder ? await openBackups(store, dataFolder, now) : undefined;
  const server: ServerContext = {
    store,
    state,
    now,
    addresses,
    backups,
    problemOfError,
    readRace,
    takeMoves,
    restoreProgress: 0,
  };
  const app = express()
    .disable('x-powered-by')
    .use(createApi(server, limits), createSite(appFolder));
  // A restore's upload may take any time, so only a request that has fallen silent is ended.
  const http = createServer(
    { requestTimeout: 0, headersTimeout: HEADERS_WITHIN_MS },
    app,
  ).setTimeout(MAX_SILENCE_MS);
  const sockets = serveSockets(http, server, limits, publicUrl);

  database.onChange(() => void state.refresh());
  await state.refresh();
  // A computer that was switched off may not know for how long. PostgreSQL's links may be another process's.
  if (database.folder) await closeInvitations(server);

  let lastTime = now();
  async function tick(): Promise<void> {
    const wasSetBack = now() < lastTime - CLOCK_SLACK_MS;
    if (!wasSetBack || (await closeInvitations(server)).ok) lastTime = now();
    await state.refresh();
  }

  const backUp = async (): Promise<void> => backups?.renewDaily().catch(onError);
  const stops = [
    keepRaceUpToDate(server, () => sockets.feeds.watchersOf('seat')),
    repeat(REFRESH_EVERY_MS, tick),
    repeat(BACKUP_EVERY_MS, backUp),
    repeat(ERASE_EVERY_MS, () => database.eraseDeleted().catch(onError)),
  ];

  async function close(): Promise<void> {
    http.closeAllConnections();
    await Promise.all([sockets.close(), ...stops.map(async (stop) => stop())]);
    await backUp();
    await store.idle();
    await database.close();
  }
  let closing: Promise<void> | undefined;

  return {
    http,
    invite: () =>
      store.write(({ writer }) =>
        makeInvitation(writer, { by: null, madeAt: now(), name: '', role: 'owner' }),
      ),
    announceAddress: () => announceAddress(server),
    close: () => (closing ??= close()),
  };
}

/** Runs the job now, and again after each pause. The returned function stops that, and waits for a running job. */
function repeat(pause: number, job: () => Promise<unknown>): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  async function run(): Promise<void> {
    await job();
    timer = setTimeout(() => void (running = run()), pause);
  }
  let running = run();
  return () => running.then(() => clearTimeout(timer));
}
