import type { Kysely, Migration } from 'kysely';

/** Every value that is not a key is JSON text. docs/formats.md describes them. */
export interface Tables {
  writer_lock: { turn: number };
  documents: { key: string; revision: string; value: string };
  entries: { seq: number; id: string; line: string; whole: string | null };
  tags: { tag: string; seq: number };
  caches: { key: string; value: string };
  race_moves: { place: number; move: string };
}

/** The same migrations run on SQLite and PostgreSQL. Never edit a released one: add the next. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-hall': {
    // SQLite runs this outside a transaction, so every step must be safe to run again.
    async up(database: Kysely<Tables>) {
      const table = (name: keyof Tables): ReturnType<typeof database.schema.createTable> =>
        database.schema.createTable(name).ifNotExists();

      await table('writer_lock')
        .addColumn('turn', 'integer', (column) => column.notNull())
        .execute();
      await database.deleteFrom('writer_lock').execute();
      await database.insertInto('writer_lock').values({ turn: 0 }).execute();
      await table('documents')
        .addColumn('key', 'text', (column) => column.primaryKey())
        .addColumn('revision', 'text', (column) => column.notNull())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
      await table('entries')
        .addColumn('seq', 'integer', (column) => column.primaryKey())
        .addColumn('id', 'text', (column) => column.notNull().unique())
        .addColumn('line', 'text', (column) => column.notNull())
        .addColumn('whole', 'text')
        .execute();
      await table('tags')
        .addColumn('tag', 'text')
        .addColumn('seq', 'integer')
        .addPrimaryKeyConstraint('tags_key', ['tag', 'seq'])
        .execute();
      await table('caches')
        .addColumn('key', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
      await table('race_moves')
        .addColumn('place', 'integer', (column) => column.primaryKey())
        .addColumn('move', 'text', (column) => column.notNull())
        .execute();
    },
  },
};
