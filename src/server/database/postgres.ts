import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { newSecret } from '../sharing/secrets.ts';
import type { Database } from './database.ts';
import type { Tables } from './migrations.ts';

const CHANNEL = 'arcade_night';
const LISTEN_AGAIN_MS = 1000;

/** A connection that is silent for this long counts as dead. No statement may take longer. */
const ANSWER_WITHIN_MS = 8000;

/**
 * The first setting frees the write lock from a process that has hung. The second lets this process
 * read between its tries for that lock. Each transaction sets them, since PgBouncer refuses them at start-up.
 */
const BEGIN_WRITE = `begin;
  set local idle_in_transaction_session_timeout = '15s';
  set local lock_timeout = '50ms'`;

const ignore = (): void => {};

export function openPostgres(connectionString: string): Database {
  const settings = {
    connectionString,
    connectionTimeoutMillis: 5000,
    query_timeout: ANSWER_WITHIN_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: ANSWER_WITHIN_MS,
  };
  const pool = new pg.Pool({ ...settings, max: 3 });
  // A lost connection also fails its query, which is where it is dealt with.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const sql = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool: { connect: async () => endingOnSilence(await pool.connect()), end: () => pool.end() },
    }),
  });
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
    folder: undefined,
    beginRead: 'begin isolation level repeatable read read only',
    beginWrite: BEGIN_WRITE,
    commitWrite: `notify ${CHANNEL}, '${thisProcess}'; commit`,
    isGone: () => false,
    eraseDeleted: async () => {},
    onChange: listen,
    async close() {
      const client = listening;
      listening = undefined;
      clearTimeout(retry);
      await Promise.all([client?.end(), sql.destroy()]);
    },
  };
}

/** pg gives up on a query that gets no answer, but would hand out its dead connection again. */
function endingOnSilence(client: pg.PoolClient): PostgresPoolClient {
  let silence: unknown;
  return {
    release: () => client.release(silence !== undefined),
    // oxlint-disable-next-line typescript/no-explicit-any -- Kysely's type also covers cursors, which are not used
    query: (text: any, parameters?: any): any =>
      silence
        ? Promise.reject(silence)
        : client.query(text, parameters).catch((error: unknown) => {
            if (!(error instanceof pg.DatabaseError)) silence = error;
            throw error;
          }),
  };
}
