import { sql, type QueryExecutorProvider } from 'kysely';
import { parseJson } from '../domain/saved.ts';
import type { StoredHall } from './upgrade.ts';

// How earlier releases kept a hall in SQL: a row for each entry, in one of two sets of tables.

const OLD_TABLES = ['entries', 'tags', 'entries_b', 'tags_b', 'caches'];
const ROWS_PER_READ = 5000;

export async function readOldTables(db: QueryExecutorProvider): Promise<StoredHall> {
  const choice = await sql<{
    value: string;
  }>`select value from documents where key = 'tables'`.execute(db);
  const table = sql.table(
    Object(parseJson(choice.rows[0]?.value ?? '')).data === 'b' ? 'entries_b' : 'entries',
  );

  const entries: unknown[] = [];
  for (let after: number | undefined = 0; after !== undefined;) {
    const { rows } = await sql<{ seq: number; line: string | null }>`
      select seq, case when whole is null then line end as line from ${table}
      where seq > ${after} order by seq limit ${ROWS_PER_READ}`.execute(db);
    for (const { seq, line } of rows) {
      // Imports are fetched one by one, since thousands at once would take longer than a statement may.
      const text =
        line ??
        (await sql<{ whole: string }>`select whole from ${table} where seq = ${seq}`.execute(db))
          .rows[0]?.whole;
      entries.push(parseJson(text ?? '') ?? text);
    }
    after = rows[ROWS_PER_READ - 1]?.seq;
  }
  return { entries };
}

export async function dropOldTables(db: QueryExecutorProvider): Promise<void> {
  for (const name of OLD_TABLES) await sql`drop table if exists ${sql.table(name)}`.execute(db);
  await sql`delete from documents where key in ('ledger', 'tables', 'restore')`.execute(db);
}
