import { sql, SqliteAdapter, type CreateTableBuilder, type Kysely, type Migration } from 'kysely';

export type Sql = Kysely<Tables>;

/** Every value that is not a key or a photo is JSON text. docs/reference/formats.md describes them. */
export interface Tables {
  writer_lock: { turn: number };
  documents: { key: string; revision: string; value: string };
  pages: { number: number; text: string };
  replaced_pages: { number: number; text: string };
  race_moves: { place: number; move: string };
  photos: { id: string; jpeg: string };
}

/**
 * The same migrations run on SQLite and PostgreSQL. Never edit a released one: add the next.
 * SQLite runs them outside a transaction, so every step must be safe to run again.
 */
export const MIGRATIONS: Record<string, Migration> = {
  '001-hall': {
    async up(database: Sql) {
      await table(database, 'writer_lock')
        .addColumn('turn', 'integer', (column) => column.notNull())
        .execute();
      await database.deleteFrom('writer_lock').execute();
      await database.insertInto('writer_lock').values({ turn: 0 }).execute();
      await table(database, 'documents')
        .addColumn('key', 'text', (column) => column.primaryKey())
        .addColumn('revision', 'text', (column) => column.notNull())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
      await createLedgerTables(database, '');
      await table(database, 'caches')
        .addColumn('key', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
      await table(database, 'race_moves')
        .addColumn('place', 'integer', (column) => column.primaryKey())
        .addColumn('move', 'text', (column) => column.notNull())
        .execute();
    },
  },
  '002-spare-ledger': { up: (database: Sql) => createLedgerTables(database, '_b') },
  '003-photos': {
    up: (database: Sql) =>
      table(database, 'photos')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('jpeg', 'text', (column) => column.notNull())
        .execute(),
  },
  // The first write moves the ledger into `pages`, and drops those that held it before.
  '004-pages': {
    async up(database: Sql) {
      for (const name of ['pages', 'replaced_pages']) {
        await table(database, name)
          .addColumn('number', 'integer', (column) => column.primaryKey())
          .addColumn('text', 'text', (column) => column.notNull())
          .execute();
      }
      // Earlier releases left deleted photos and names in the file. A disk too full for this must not shut the hall.
      if (database.getExecutor().adapter instanceof SqliteAdapter) {
        await sql`vacuum`.execute(database).catch(() => {});
      }
    },
  },
};

function table(database: Sql, name: string): CreateTableBuilder<string> {
  return database.schema.createTable(name).ifNotExists();
}

async function createLedgerTables(database: Sql, suffix: '' | '_b'): Promise<void> {
  await table(database, `entries${suffix}`)
    .addColumn('seq', 'integer', (column) => column.primaryKey())
    .addColumn('id', 'text', (column) => column.notNull().unique())
    .addColumn('line', 'text', (column) => column.notNull())
    .addColumn('whole', 'text')
    .execute();
  await table(database, `tags${suffix}`)
    .addColumn('tag', 'text')
    .addColumn('seq', 'integer')
    .addPrimaryKeyConstraint(`tags${suffix}_key`, ['tag', 'seq'])
    .execute();
}
