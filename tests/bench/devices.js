import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import http from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { io } from 'socket.io-client';
import { runShared } from '../support/command.js';
import { findPostgres, startPostgres } from '../support/postgres.js';

/** A simulated device on the real protocol. `bytes` counts the pages that it has been sent. */
export async function connect(address, secret = crypto.randomUUID()) {
  const socket = io(address, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { version: 1, secret },
  });
  await new Promise((resolve) => socket.once('connect', resolve));
  const device = {
    socket,
    bytes: 0,
    async ask(request) {
      const outcome = await socket.emitWithAck('request', request);
      if (!outcome.ok) throw new Error(`${request.type} was refused: ${outcome.problem}`);
      return outcome.value;
    },
    /** Resolves once the first page has come. */
    watch: (query, listener = () => {}) =>
      new Promise((resolve) => {
        const wanted = JSON.stringify(query);
        socket.on('page', (key, { value }) => key === wanted && resolve(listener(value)));
        socket.emit('watch', wanted);
      }),
  };
  socket.io.engine.on('data', ({ length }) => (device.bytes += length));
  return device;
}

export async function attendantAt({ address, deskLink }) {
  const secret = crypto.randomUUID();
  // Unlike `fetch`, this waits for as long as a very large restore takes.
  async function call(method, path, body) {
    const headers = { Authorization: `Bearer ${secret}`, 'Content-Type': 'application/json' };
    const sending = http.request(`${address}api/${path}`, { method, headers, agent: false });
    const [[response]] = await Promise.all([once(sending, 'response'), pipeline(body, sending)]);
    const outcome = await json(response);
    if (!outcome.ok) throw new Error(`${path} was refused: ${outcome.problem}`);
  }
  await call('POST', 'pair', [JSON.stringify({ code: deskLink.split('/').at(-1) })]);
  const upload = (text) => call('PUT', 'ledger', text);
  return Object.assign(await connect(address, secret), {
    upload,
    restore: (entries) => upload([JSON.stringify(entries)]),
  });
}

/** Gives `work` an empty data folder, and a way to start servers on it that are killed afterwards. */
export async function withDataFolder(work) {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-night-bench-'));
  const started = [];
  try {
    return await work(folder, async (options) => {
      started.push(await runShared(['--data', folder], options));
      return started.at(-1);
    });
  } catch (error) {
    throw new Error(`The server's last words: ${started.at(-1)?.output().slice(-3000)}`, {
      cause: error,
    });
  } finally {
    await Promise.all(started.map((server) => server.stop('SIGKILL')));
    await rm(folder, { recursive: true });
  }
}

/** Runs `work` on SQLite, and on PostgreSQL with two processes. It is given a way to start the servers. */
export async function onBothDatabases(work) {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-night-bench-'));
  const postgres = findPostgres() && (await startPostgres());
  const started = [];

  async function run(args) {
    const server = await runShared(args);
    started.push(server);
    return server;
  }
  const stopAll = () => Promise.all(started.splice(0).map((server) => server.stop()));
  const starter = (processes, args) => () =>
    stopAll().then(() => Promise.all(Array.from({ length: processes }, () => run(args))));

  try {
    const sqlite = await work(starter(1, ['--data', folder]));
    const two = postgres
      ? await work(starter(2, ['--database', postgres.url, '--data', folder]))
      : 'not installed';
    return `SQLite: ${sqlite}\n  PostgreSQL, two processes: ${two}`;
  } finally {
    await stopAll();
    postgres?.stop();
    await rm(folder, { recursive: true });
  }
}

/** A server's resident memory. */
export const megabytesOf = ({ pid }) =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
