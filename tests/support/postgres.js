import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './ports.js';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of `initdb` and `pg_ctl`, or undefined where PostgreSQL is not installed. */
export function findPostgres() {
  const [version] = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  return process.env.POSTGRES_BIN ?? (version && join(DEBIAN, version, 'bin'));
}

/** A cluster of its own, on loopback. It also stops when this process ends. */
export async function startPostgres() {
  const programs = findPostgres();
  if (!programs) throw new Error('Install PostgreSQL, or set POSTGRES_BIN to its programs.');
  const folder = mkdtempSync(join(tmpdir(), 'arcade-night-postgres-'));
  const port = await freePort();
  // PostgreSQL will not run as root.
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const command = (program, ...args) => [
    join(programs, program),
    ['-D', folder, ...args],
    { ...user, cwd: folder },
  ];
  const run = (...line) => promisify(execFile)(...command(...line));
  const halt = ['pg_ctl', 'stop', '-w', '-m', 'immediate'];

  await run('initdb', '--username=hall', '--auth=trust', '--encoding=UTF8', '--no-sync');
  const start = () =>
    run('pg_ctl', 'start', '-w', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder}`);
  const crash = () => run(...halt);
  function stop() {
    process.off('exit', stop);
    if (existsSync(join(folder, 'postmaster.pid'))) execFileSync(...command(...halt));
    rmSync(folder, { recursive: true });
  }
  process.on('exit', stop);
  await start();
  return { url: `postgres://hall@127.0.0.1:${port}/postgres`, start, crash, stop };
}

/** Gives the URL of a new, empty database in the cluster at `url`. */
export async function newDatabase(url) {
  const name = `hall_${crypto.randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return url.replace(/\w+$/, name);
}

function idOf(flag) {
  return Number(execFileSync('id', [flag, 'postgres']));
}
