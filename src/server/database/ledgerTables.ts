import { setImmediate } from 'node:timers/promises';
import { sql, type Kysely, type RawBuilder } from 'kysely';
import { parseJson } from '../../domain/saved.ts';
import type { Numbered } from '../../domain/scores/entries.ts';
import type { LedgerWriter } from '../../ledger/storage.ts';
import type { Tables } from './migrations.ts';

/** This many rows stay well within the parameters that either database takes in one statement. */
const ROWS_AN_INSERT = 200;
/** A read of whole entries stops once it holds this many characters of imports. */
const TEXT_A_READ = 2 ** 20;
const PAUSE_EVERY_MS = 50;
const ROWS_A_DELETE = { entries: 2000, tags: 10_000, imports: 10 };

/** There are two sets of tables for a ledger. One is the hall, and a restore fills the other. */
export type TableSet = 'a' | 'b';

export interface LedgerTables extends Pick<
  LedgerWriter,
  'entries' | 'summariesAfter' | 'summariesBefore' | 'summary' | 'add' | 'rewrite'
> {
  readonly clearTags: () => Promise<unknown>;
  /** Deletes as much as one short transaction should, and resolves to whether anything was left to delete. */
  readonly clearSome: () => Promise<boolean>;
}

export type Sql = Kysely<Tables>;

type Row = { readonly seq: number; readonly text: string };

/** When the event loop last turned, or undefined if it has done so since the last query. */
let busySince: number | undefined;

/** SQLite answers without ever waiting, so long work pauses now and then to let the sockets be heard. */
async function pause(): Promise<void> {
  if (busySince === undefined) {
    busySince = performance.now();
    void setImmediate().then(() => (busySince = undefined));
  } else if (performance.now() - busySince > PAUSE_EVERY_MS) await setImmediate();
}

export async function insert<Table extends keyof Tables>(
  db: Sql,
  table: Table,
  rows: Tables[Table][],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AN_INSERT) {
    await pause();
    await db
      .insertInto<keyof Tables>(table)
      .values(rows.slice(start, start + ROWS_AN_INSERT))
      .execute();
  }
}

export function ledgerTables(db: Sql, set: TableSet): LedgerTables {
  const names = set === 'a' ? (['entries', 'tags'] as const) : (['entries_b', 'tags_b'] as const);
  const [entries, tags] = names.map((name) => sql.raw(name));

  async function query<Found>(statement: RawBuilder<Found>): Promise<Found[]> {
    await pause();
    return (await statement.execute(db)).rows;
  }

  const tagged = (tag: string | undefined): RawBuilder<unknown> =>
    tag === undefined
      ? sql`${entries} where`
      : sql`${tags} join ${entries} using (seq) where tag = ${tag} and`;

  const summaries = async (from: RawBuilder<unknown>): Promise<Numbered<unknown>[]> =>
    (await query(sql<Row>`select seq, line as text from ${from}`)).map(parsed);

  const add: LedgerTables['add'] = async (records) => {
    const rows = records.map(({ seq, summary, whole }) => ({
      seq,
      id: summary.id,
      line: JSON.stringify(summary),
      whole: whole ? JSON.stringify(whole) : null,
    }));
    await insert(db, names[0], rows);
    await insert(
      db,
      names[1],
      records.flatMap((record) => record.tags.map((tag) => ({ tag, seq: record.seq }))),
    );
  };

  return {
    add,

    // An import's rows are fetched by themselves, since a thousand imports would not fit in memory.
    async entries(after, limit) {
      const rows = await query(sql<{ seq: number; text: string | null }>`
        select seq, case when whole is null then line end as text
        from ${entries} where seq > ${after} order by seq limit ${limit}`);
      const found: Numbered<unknown>[] = [];
      let size = 0;
      for (const { seq, text } of rows) {
        const [whole] =
          text === null
            ? await query(
                sql<{ text: string }>`select whole as text from ${entries} where seq = ${seq}`,
              )
            : [];
        found.push(parsed({ seq, text: text ?? whole?.text ?? '' }));
        size += whole?.text.length ?? 0;
        if (size > TEXT_A_READ) break;
      }
      return found;
    },

    summariesAfter: (tag, after, limit) =>
      summaries(sql`${tagged(tag)} seq > ${after} order by seq limit ${limit}`),
    summariesBefore: (tag, before, limit) =>
      summaries(sql`${tagged(tag)} seq < ${before} order by seq desc limit ${limit}`),
    summary: async (id) => (await summaries(sql`${entries} where id = ${id}`))[0],

    async rewrite(records) {
      const [first, last] = [records[0]?.seq ?? 0, records.at(-1)?.seq ?? 0];
      await query(sql`delete from ${entries} where seq between ${first} and ${last}`);
      await add(records);
    },

    clearTags: () => query(sql`delete from ${tags}`),

    async clearSome() {
      const next = await query(sql<{ seq: number; large: number }>`
        select seq, case when whole is null then 0 else 1 end as large
        from ${entries} order by seq limit ${ROWS_A_DELETE.entries}`);
      const last = next.filter(({ large }) => large)[ROWS_A_DELETE.imports] ?? next.at(-1);
      const deleted = await (
        last
          ? sql`delete from ${entries} where seq <= ${last.seq}`
          : sql`delete from ${tags} where (tag, seq) in (select tag, seq from ${tags} limit ${ROWS_A_DELETE.tags})`
      ).execute(db);
      return Boolean(deleted.numAffectedRows);
    },
  };
}

function parsed({ seq, text }: Row): Numbered<unknown> {
  return { seq, entry: parseJson(text) };
}
