import { CompiledQuery, sql, type Kysely, type RawBuilder } from 'kysely';
import { parseJson } from '../../domain/saved.ts';
import type { Numbered } from '../../domain/scores/entries.ts';
import { HEAD_FORMAT, type EntryRecord } from '../../ledger/head.ts';
import type { LedgerReader, LedgerStorage, LedgerWriter } from '../../ledger/storage.ts';
import type { Database } from './database.ts';
import { createDocuments, type Documents } from './documents.ts';
import type { Tables } from './migrations.ts';

export interface HallReader extends LedgerReader {
  readonly documents: Documents;
  /** The race's moves after the first `count`. */
  readonly moves: (count: number) => Promise<unknown[]>;
}

export interface HallWriter extends HallReader, LedgerWriter {
  readonly addMoves: (count: number, moves: readonly unknown[]) => Promise<void>;
  readonly clearMoves: () => Promise<unknown>;
}

type Sql = Kysely<Tables>;

/** This many rows stay well within the parameters that either database takes in one statement. */
const ROWS_AN_INSERT = 200;

export function createStorage(database: Database): LedgerStorage<HallWriter, HallReader> {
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
      await run(begin);
      try {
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
      transact(database.beginRead, 'commit', (db) => work(readerOf(db, documentsIn(db)))),
    write: (work) =>
      transact(database.beginWrite, database.commitWrite, async (db) => {
        // Every writer waits here for the one before, so entries are numbered in commit order.
        await db
          .updateTable('writer_lock')
          .set({ turn: sql`1 - turn` })
          .execute();
        const value = await work(writerOf(db, documentsIn(db)));
        database.assertInPlace();
        return value;
      }),
  };
}

function readerOf(db: Sql, documents: Documents): HallReader {
  async function find(
    text: RawBuilder<string>,
    tag: string | undefined,
    range: RawBuilder<unknown>,
  ): Promise<Numbered<unknown>[]> {
    const source =
      tag === undefined
        ? sql`entries where`
        : sql`tags join entries using (seq) where tag = ${tag} and`;
    const { rows } = await sql<{
      seq: number;
      text: string;
    }>`select seq, ${text} as text from ${source} ${range}`.execute(db);
    return rows.map((row) => ({ seq: row.seq, entry: parseJson(row.text) }));
  }

  return {
    documents,
    head: () => documents.get(HEAD_FORMAT),

    entries: (tag, after, limit) =>
      find(sql`coalesce(whole, line)`, tag, sql`seq > ${after} order by seq limit ${limit}`),
    summaries: (tag, before, limit) =>
      find(sql`line`, tag, sql`seq < ${before} order by seq desc limit ${limit}`),

    async summary(id) {
      const row = await db
        .selectFrom('entries')
        .select(['seq', 'line'])
        .where('id', '=', id)
        .executeTakeFirst();
      return row && { seq: row.seq, entry: parseJson(row.line) };
    },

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
        .execute();
      return rows.map(({ move }) => parseJson(move));
    },
  };
}

function writerOf(db: Sql, documents: Documents): HallWriter {
  async function insert<Table extends keyof Tables>(
    table: Table,
    rows: Tables[Table][],
  ): Promise<void> {
    for (let start = 0; start < rows.length; start += ROWS_AN_INSERT) {
      await db
        .insertInto<keyof Tables>(table)
        .values(rows.slice(start, start + ROWS_AN_INSERT))
        .execute();
    }
  }

  async function add(records: readonly EntryRecord[]): Promise<void> {
    await insert(
      'entries',
      records.map(({ seq, summary, whole }) => ({
        seq,
        id: summary.id,
        line: JSON.stringify(summary),
        whole: whole ? JSON.stringify(whole) : null,
      })),
    );
    await insert(
      'tags',
      records.flatMap(({ seq, tags }) => tags.map((tag) => ({ tag, seq }))),
    );
  }

  return {
    ...readerOf(db, documents),
    add,

    async beginRewrite() {
      for (const table of ['tags', 'caches'] as const) await db.deleteFrom(table).execute();
    },

    async rewrite(records) {
      const [first, last] = [records[0]?.seq ?? 0, records.at(-1)?.seq ?? 0];
      await db.deleteFrom('entries').where('seq', '>=', first).where('seq', '<=', last).execute();
      await add(records);
    },

    putHead: (head) => documents.put(HEAD_FORMAT, head),

    putCache(key, cached) {
      const value = JSON.stringify(cached);
      return db
        .insertInto('caches')
        .values({ key, value })
        .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
        .execute();
    },

    async clear() {
      for (const table of ['entries', 'tags', 'caches', 'race_moves'] as const) {
        await db.deleteFrom(table).execute();
      }
      await documents.keepOnlyDevices();
    },

    addMoves: (count, moves) =>
      insert(
        'race_moves',
        moves.map((move, index) => ({ place: count + index + 1, move: JSON.stringify(move) })),
      ),
    clearMoves: () => db.deleteFrom('race_moves').execute(),
  };
}
