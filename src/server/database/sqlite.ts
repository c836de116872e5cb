import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { fail } from '../../domain/result.ts';
import { unwrap } from '../../domain/storageProblem.ts';
import type { Database } from './database.ts';
import type { Tables } from './migrations.ts';

export function openSqlite(folder: string): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, 'hall.sqlite'), { timeout: 5000 });
  try {
    // The file is checked before anything writes to it, so that a damaged one stays as it is.
    const [verdict] = file.prepare('pragma quick_check(1)').pluck().all();
    if (verdict !== 'ok') unwrap(fail('unreadable'));
    file.exec('pragma journal_mode = wal; pragma synchronous = full');
  } catch (error) {
    file.close();
    throw error;
  }

  // A statement's memory lies outside the heap, where the collector feels no need to free it.
  const statements = new Map<string, Sqlite.Statement>();
  function prepare(text: string): Sqlite.Statement {
    const statement = statements.get(text) ?? file.prepare(text);
    statements.set(text, statement);
    return statement;
  }

  const database = { prepare, close: () => void file.close() };
  const sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  return {
    sql,
    beginRead: 'begin',
    commitWrite: 'commit',
    onChange: () => {},
    close: () => sql.destroy(),
  };
}
