import { CompiledQuery, sql } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import { parseJson } from '../../domain/saved.ts';
import {
  POSITION_FORMAT,
  type LogReader,
  type LogWriter,
  type PageWriter,
} from '../../ledger/log.ts';
import type { HallStorage } from '../../ledger/store.ts';
import { dropOldTables, readOldTables } from '../../migrations/tables.ts';
import type { Database } from './database.ts';
import { createDocuments, type Documents } from './documents.ts';
import { DatabaseFailure } from './failures.ts';
import type { Sql } from './migrations.ts';

export interface HallReader extends LogReader {
  readonly documents: Documents;
  readonly photos: Photos;
  /** One page of the race's moves, beginning after the first `count`. */
  readonly moves: (count: number) => Promise<unknown[]>;
}

export interface HallWriter extends Omit<HallReader, 'replaced'>, LogWriter {
  readonly addMoves: (count: number, moves: readonly unknown[]) => Promise<void>;
  readonly clearMoves: () => Promise<unknown>;
}

const MOVES_PER_PAGE = 10_000;
/** This many rows stay well within the parameters that either database takes in one statement. */
const MOVES_PER_INSERT = 200;

export function createStorage(database: Database): HallStorage<HallReader, HallWriter> {
  const documentsIn = createDocuments();

  /** Kysely's own transactions would report a failed rollback instead of its cause, such as a full disk. */
  const transact = <Value>(
    begin: string,
    commit: string,
    work: (db: Sql) => Promise<Value>,
  ): Promise<Value> =>
    database.sql.connection().execute(async (db) => {
      const run = (statement: string): Promise<unknown> =>
        db.executeQuery(CompiledQuery.raw(statement));
      try {
        await run(begin);
        const value = await work(db);
        await run(commit);
        return value;
      } catch (error) {
        await run('rollback').catch(() => {});
        throw error;
      }
    });

  return {
    read: (work) =>
      transact(database.beginRead, 'commit', async (db) => work(hallIn(db, await documentsIn(db)))),
    write: (work) =>
      transact(database.beginWrite, database.commitWrite, async (db) => {
        // Every writer waits here for the one before, so entries are numbered in commit order.
        await db
          .updateTable('writer_lock')
          .set({ turn: sql`1 - turn` })
          .execute();
        const value = await work(hallIn(db, await documentsIn(db)));
        if (database.isGone()) throw new DatabaseFailure('gone');
        return value;
      }),
  };
}

function hallIn(db: Sql, documents: Documents): HallWriter {
  return {
    documents,
    photos: photosIn(db),
    position: async () => documents.read(POSITION_FORMAT),
    putPosition: (position) => documents.put(POSITION_FORMAT, position),
    olderHall: () => readOldTables(db),
    removeOlderHall: () => dropOldTables(db),
    ...pagesIn(db, 'pages'),
    replaced: pagesIn(db, 'replaced_pages'),

    async moves(count) {
      const rows = await db
        .selectFrom('race_moves')
        .select('move')
        .where('place', '>', count)
        .orderBy('place')
        .limit(MOVES_PER_PAGE)
        .execute();
      return rows.map(({ move }) => parseJson(move));
    },

    async addMoves(count, moves) {
      const rows = moves.map((move, index) => ({
        place: count + index + 1,
        move: JSON.stringify(move),
      }));
      while (rows.length > 0) {
        await db.insertInto('race_moves').values(rows.splice(0, MOVES_PER_INSERT)).execute();
      }
    },
    clearMoves: () => db.deleteFrom('race_moves').execute(),
  };
}

function pagesIn(db: Sql, table: 'pages' | 'replaced_pages'): PageWriter {
  let isFirstPage = true;
  return {
    clearPages: () => db.deleteFrom(table).execute(),
    pages: (from, limit) =>
      db
        .selectFrom(table)
        .selectAll()
        .where('number', '>=', from)
        .orderBy('number')
        .limit(limit)
        .execute(),

    async putPage(page) {
      // SQLite answers without ever waiting, so a restore pauses between its pages to let the sockets be heard.
      if (!isFirstPage) await setImmediate();
      isFirstPage = false;
      await db
        .insertInto(table)
        .values(page)
        .onConflict((conflict) =>
          conflict.column('number').doUpdateSet((row) => ({ text: row.ref('excluded.text') })),
        )
        .execute();
    },
  };
}

/** The photos of waiting scores, by the score's id. They are stored as base64, which both databases treat alike. */
interface Photos {
  readonly ids: () => Promise<string[]>;
  readonly get: (id: string) => Promise<Buffer | undefined>;
  /** A score keeps its first photo, so that what the desk has seen cannot change. */
  readonly add: (id: string, jpeg: Buffer) => Promise<unknown>;
  readonly keepOnly: (ids: readonly string[]) => Promise<unknown>;
}

function photosIn(db: Sql): Photos {
  return {
    ids: async () =>
      (await db.selectFrom('photos').select('id').orderBy('id').execute()).map(({ id }) => id),
    async get(id) {
      const row = await db
        .selectFrom('photos')
        .select('jpeg')
        .where('id', '=', id)
        .executeTakeFirst();
      return row && Buffer.from(row.jpeg, 'base64');
    },
    add: (id, jpeg) =>
      db
        .insertInto('photos')
        .values({ id, jpeg: jpeg.toString('base64') })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    keepOnly: (ids) =>
      db
        .deleteFrom('photos')
        .$if(ids.length > 0, (query) => query.where('id', 'not in', ids))
        .execute(),
  };
}
