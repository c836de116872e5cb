import { CompiledQuery, sql } from 'kysely';
import * as v from 'valibot';
import { parseJson, type Format } from '../../domain/saved.ts';
import { HEAD_FORMAT, type Head } from '../../ledger/head.ts';
import type { LedgerReader, LedgerStorage, LedgerWriter } from '../../ledger/storage.ts';
import type { Database } from './database.ts';
import { createDocuments, type Documents } from './documents.ts';
import {
  insert,
  ledgerTables,
  type LedgerTables,
  type Sql,
  type TableSet,
} from './ledgerTables.ts';
import { photosIn, type Photos } from './photos.ts';

export interface HallReader extends LedgerReader {
  readonly documents: Documents;
  readonly photos: Photos;
  /** One page of the race's moves, beginning after the first `count`. */
  readonly moves: (count: number) => Promise<unknown[]>;
}

export interface HallWriter extends HallReader, LedgerWriter {
  readonly addMoves: (count: number, moves: readonly unknown[]) => Promise<void>;
  readonly clearMoves: () => Promise<unknown>;
  /** The tables that are not the hall. A restore fills them while the hall goes on working. */
  readonly spare: () => Promise<LedgerTables>;
  /** Makes the spare tables the hall, with this head. What was the hall is spare from then on. */
  readonly swapLedgers: (head: Head) => Promise<void>;
}

/** Which set of tables is the hall. */
const TABLES_FORMAT: Format<TableSet> = {
  key: 'tables',
  version: 1,
  schema: v.picklist(['a', 'b']),
};

const MOVES_A_PAGE = 10_000;

export function createStorage(database: Database): LedgerStorage<HallWriter, HallReader> {
  const documentsIn = createDocuments();

  /** Kysely's own transactions would report a failed rollback instead of its cause, such as a full disk. */
  const transact = <Value>(
    begin: string,
    commit: string,
    work: (db: Sql, documents: Documents) => Promise<Value>,
  ): Promise<Value> =>
    database.sql.connection().execute(async (db) => {
      const run = (statement: string): Promise<unknown> =>
        db.executeQuery(CompiledQuery.raw(statement));
      try {
        await run(begin);
        const value = await work(db, documentsIn(db));
        await run(commit);
        return value;
      } catch (error) {
        await run('rollback').catch(() => {});
        throw error;
      }
    });

  return {
    read: (work) =>
      transact(database.beginRead, 'commit', (db, documents) => work(readerOf(db, documents))),
    write: (work) =>
      transact(database.beginWrite, database.commitWrite, async (db, documents) => {
        // Every writer waits here for the one before, so entries are numbered in commit order.
        await db
          .updateTable('writer_lock')
          .set({ turn: sql`1 - turn` })
          .execute();
        const value = await work(writerOf(db, documents));
        database.assertInPlace();
        return value;
      }),
  };
}

async function setInUse(documents: Documents): Promise<TableSet> {
  return (await documents.get(TABLES_FORMAT)) ?? 'a';
}

function readerOf(db: Sql, documents: Documents): HallReader {
  const hall = async (): Promise<LedgerTables> => ledgerTables(db, await setInUse(documents));

  return {
    documents,
    photos: photosIn(db),
    head: () => documents.get(HEAD_FORMAT),
    entries: async (...range) => (await hall()).entries(...range),
    summariesAfter: async (...range) => (await hall()).summariesAfter(...range),
    summariesBefore: async (...range) => (await hall()).summariesBefore(...range),
    summary: async (id) => (await hall()).summary(id),

    async cache(key) {
      const row = await db
        .selectFrom('caches')
        .select('value')
        .where('key', '=', key)
        .executeTakeFirst();
      return row && parseJson(row.value);
    },

    async moves(count) {
      const rows = await db
        .selectFrom('race_moves')
        .select('move')
        .where('place', '>', count)
        .orderBy('place')
        .limit(MOVES_A_PAGE)
        .execute();
      return rows.map(({ move }) => parseJson(move));
    },
  };
}

function writerOf(db: Sql, documents: Documents): HallWriter {
  const hall = async (): Promise<LedgerTables> => ledgerTables(db, await setInUse(documents));
  const spareSet = async (): Promise<TableSet> => ((await setInUse(documents)) === 'a' ? 'b' : 'a');

  return {
    ...readerOf(db, documents),
    add: async (records) => (await hall()).add(records),
    rewrite: async (records) => (await hall()).rewrite(records),
    putHead: (head) => documents.put(HEAD_FORMAT, head),
    spare: async () => ledgerTables(db, await spareSet()),

    async beginRewrite() {
      await (await hall()).clearTags();
      await db.deleteFrom('caches').execute();
    },

    async swapLedgers(head) {
      await documents.put(TABLES_FORMAT, await spareSet());
      await documents.put(HEAD_FORMAT, head);
      await db.deleteFrom('caches').execute();
    },

    putCache(key, cached) {
      const value = JSON.stringify(cached);
      return db
        .insertInto('caches')
        .values({ key, value })
        .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
        .execute();
    },

    addMoves: (count, moves) =>
      insert(
        db,
        'race_moves',
        moves.map((move, index) => ({ place: count + index + 1, move: JSON.stringify(move) })),
      ),
    clearMoves: () => db.deleteFrom('race_moves').execute(),
  };
}
