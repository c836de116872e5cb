import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { io } from 'socket.io-client';
import { expect, onTestFinished, vi } from 'vitest';
import { connect } from '../../src/platform/serverConnection.ts';
import { newId } from '../../src/platform/ids.ts';
import type { Query } from '../../src/protocol/messages.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { openHallServer } from '../../src/server/hallServer.ts';
import { createOutbox } from '../../src/state/scores/outbox.ts';
import { createServices } from '../../src/state/services.ts';
import { outcome, valueOf } from '../domain/outcome.ts';
import { MONDAY_EVENING } from '../ledger/contract.ts';
import { deskAt } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';
import { newDatabase } from '../support/postgres.js';

export async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-night-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function newLocation() {
  const { TEST_POSTGRES } = process.env;
  return TEST_POSTGRES ? { url: await newDatabase(TEST_POSTGRES) } : { folder: await newFolder() };
}

const openFiles = new Map();

/** SQLite lets in one process, so a test's servers share one connection to it, each with its own store. */
async function databaseAt(location) {
  if (location.url) return openDatabase(location);
  const shared = openFiles.get(location) ?? { database: await openDatabase(location), users: 0 };
  openFiles.set(location, shared);
  shared.users += 1;
  async function close() {
    if ((shared.users -= 1) === 0 && openFiles.delete(location)) await shared.database.close();
  }
  return { ...shared.database, close };
}

export async function inDatabase<Value>(location, work: (db) => Promise<Value>) {
  const database = await databaseAt(location);
  return work(database.sql).finally(database.close);
}

/** Spoils the stored text of a ledger, which a server meets when it next opens it. */
export const damage = (location, from: string, to: string) =>
  inDatabase(location, (db) =>
    sql`update pages set text = replace(text, ${from}, ${to})`.execute(db),
  );

/** A server on loopback whose clock moves only when told to. It closes when the test ends. */
export async function startHall(options = {}) {
  const location = options.location ?? (await newLocation());
  const time = options.time ?? { now: MONDAY_EVENING };
  const errors: unknown[] = [];
  const database = await databaseAt(location);
  const hall = await openHallServer({
    database,
    appFolder: 'public',
    addresses: () => options.addresses ?? ['http://192.168.1.5:4747/', 'http://10.0.0.5:4747/'],
    now: () => time.now,
    dataFolder: options.dataFolder ?? location.folder,
    onError: (error) => errors.push(error),
  });
  await once(hall.http.listen(options.port ?? 0, '127.0.0.1'), 'listening');
  const { port } = Object(hall.http.address());
  const address = `http://127.0.0.1:${port}/`;
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= hall.close());
  onTestFinished(close);

  /** A device that speaks the protocol, with no outbox. */
  function guest(secret = newId()) {
    const connection = connect(address, () => secret);
    onTestFinished(connection.close);
    return {
      ...connection,
      secret,
      ask: async (request) => outcome(await connection.send(request)),
      see: async <Q extends Query>(query: Q) => valueOf(await connection.read(query)),
      /** Watches a view, and gives its latest answer or problem. */
      follow(query: Query) {
        const listener = vi.fn();
        connection.watch(query, (answer) => listener(outcome(answer)));
        return Object.assign(() => listener.mock.lastCall?.[0], { listener });
      },
    };
  }

  async function pairedSecret() {
    const pairing = guest();
    valueOf(await pairing.pair(valueOf(await hall.invite())));
    pairing.close();
    return pairing.secret;
  }

  /** A browser with the app's own connection and outbox. Hand it an earlier one's platform for a reload. */
  async function browser(role: 'attendant' | 'guest', platform = testPlatform()) {
    if (role === 'attendant') {
      platform.storage.setItem(
        'arcade-night:device',
        JSON.stringify({ version: 1, data: await pairedSecret() }),
      );
    }
    platform.host = {
      isSharing: async () => true,
      connect: vi.fn(async (secret) => connect(address, secret)),
    };
    const services = await createServices(platform);
    const desk = deskAt(services.hall);
    const outbox = services.feature(createOutbox).getState;
    await desk.hall();
    const socket = await platform.host.connect.mock.results[0].value;
    onTestFinished(socket.close);

    /** Types a score as the form does, and gives whether it has left the outbox. */
    async function post(intent, id = newId()) {
      await outbox().post(id, intent, role);
      return outbox().scores.some((each) => each.id === id) ? 'outbox' : 'sent';
    }
    const score = (board, name, value, id?) => post({ kind: 'score', board, name, value }, id);
    return { ...desk, post, score, socket, platform, outbox, services };
  }

  return {
    address,
    location,
    errors,
    database,
    close,
    guest,
    browser,
    attendant: async () => guest(await pairedSecret()),
    invite: async () => valueOf(await hall.invite()),
    announce: async () => valueOf(await hall.announceAddress()),
    /** A device that an owner has paired as staff. */
    async staff(owner, name?: string) {
      const pairing = guest();
      valueOf(await pairing.pair(await owner.ask({ type: 'invite', role: 'staff', name })));
      pairing.close();
      return guest(pairing.secret);
    },
    skip: (milliseconds: number) => void (time.now += milliseconds),
    /** Another process on the same data, or this one again after `close`. */
    another: () => startHall({ location, time, port: closing ? port : 0 }),
  };
}

/** A socket that is opened once, without the app's own code. */
export function rawSocket(address: string, options = {}) {
  const auth = { version: 1, secret: newId() };
  const socket = io(address, {
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    auth,
    ...options,
  });
  onTestFinished(() => void socket.close());
  return socket;
}

export const eventOf = (socket, name: string) =>
  new Promise((resolve) => socket.once(name, resolve));

export const eventually = <Value>(read: () => Value) =>
  expect.poll(read, { timeout: 10_000, interval: 20 });
