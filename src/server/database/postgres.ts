import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { newSecret } from '../sharing/secrets.ts';
import type { Database } from './database.ts';
import type { Tables } from './migrations.ts';

const CHANNEL = 'arcade_night';
const LISTEN_AGAIN_MS = 1000;

const ignore = (): void => {};

export function openPostgres(connectionString: string): Database {
  const settings = {
    connectionString,
    connectionTimeoutMillis: 5000,
    query_timeout: 60_000,
    keepAlive: true,
  };
  // The timeout frees the writer's lock from a process that has hung or lost its network.
  const pool = new pg.Pool({ ...settings, max: 3, idle_in_transaction_session_timeout: 60_000 });
  // A lost connection also fails its query, which is where it is dealt with.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const sql = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const thisProcess = newSecret();
  let listening: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;

  function listen(listener: () => void): void {
    const client = new pg.Client(settings);
    listening = client;
    client.on('error', ignore);
    client.on('notification', ({ payload }) => payload !== thisProcess && listener());
    client.once('end', () => {
      if (listening === client) retry = setTimeout(listen, LISTEN_AGAIN_MS, listener);
    });
    client
      .connect()
      .then(() => client.query(`listen ${CHANNEL}`))
      .catch(() => client.end());
  }

  return {
    sql,
    beginRead: 'begin isolation level repeatable read read only',
    commitWrite: `notify ${CHANNEL}, '${thisProcess}'; commit`,
    onChange: listen,
    async close() {
      const client = listening;
      listening = undefined;
      clearTimeout(retry);
      await Promise.all([client?.end(), sql.destroy()]);
    },
  };
}
