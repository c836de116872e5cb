import { Migrator } from 'kysely';
import { fail } from '../../domain/result.ts';
import { unwrap } from '../../domain/storageProblem.ts';
import type { Database } from './database.ts';
import { DatabaseFailure } from './failures.ts';
import { MIGRATIONS, type Sql } from './migrations.ts';

/** A folder for SQLite, or a PostgreSQL connection string. */
export type Location = { readonly folder: string } | { readonly url: string };

/** Throws if the data is out of reach, damaged or of a newer version, and then leaves it as it is. */
export async function openDatabase(location: Location): Promise<Database> {
  const database =
    'url' in location
      ? (await import('./postgres.ts')).openPostgres(location.url)
      : (await import('./sqlite.ts').catch(refuseSqlite)).openSqlite(location.folder);
  try {
    await migrate(database.sql);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** libsql loads its native code when it is imported, and has none for some computers. */
function refuseSqlite(): never {
  throw new DatabaseFailure('no-sqlite');
}

async function migrate(db: Sql): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
  }).migrateToLatest();
  if (!error) return;
  const done = await db
    .withTables<{ kysely_migration: { name: string } }>()
    .selectFrom('kysely_migration')
    .select('name')
    .execute()
    .catch(() => []);
  if (done.some(({ name }) => !(name in MIGRATIONS))) unwrap(fail('newer'));
  throw error;
}
