import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CompiledQuery, Kysely, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { fail } from '../../domain/result.ts';
import { unwrap } from '../../domain/storageProblem.ts';
import type { Database } from './database.ts';
import type { Tables } from './migrations.ts';

/** A process that is being restarted gets this long to let go of the file. */
const WAIT_FOR_LOCK_MS = 2000;

export function openSqlite(folder: string): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, 'hall.sqlite');
  const file = new Sqlite(path, { timeout: WAIT_FOR_LOCK_MS });
  try {
    // The lock lasts until the process ends, even by a kill. Two processes could corrupt the log.
    file.exec('pragma locking_mode = exclusive');
    // The file is checked before anything writes to it, so that a damaged one stays as it is.
    const [verdict] = file.prepare('pragma quick_check(1)').pluck().all();
    if (verdict !== 'ok') unwrap(fail('unreadable'));
    file.exec('pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on');
    file.exec('pragma secure_delete = on');
    file.exec('begin immediate; commit');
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

  // An open file can still be written after it has been deleted, and is lost when it is closed.
  const identify = (): string =>
    [path, `${path}-wal`]
      .map((each) => statSync(each, { bigint: true, throwIfNoEntry: false })?.ino)
      .join();
  const identity = identify();

  /** libsql keeps the file open for as long as its statements live, so the lock is given up by hand. */
  function close(): void {
    try {
      file.exec('pragma journal_mode = delete; pragma locking_mode = normal; pragma user_version');
    } catch {
      // The log stays beside the file, where the next start finds it.
    }
    file.close();
  }

  const sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database: { prepare, close } }) });
  return {
    sql,
    folder,
    beginRead: 'begin',
    beginWrite: 'begin',
    commitWrite: 'commit',
    isGone: () => identify() !== identity,
    // `secure_delete` blanks a row only in the log. This writes the log into the file, and empties it.
    eraseDeleted: () => sql.executeQuery(CompiledQuery.raw('pragma wal_checkpoint(truncate)')),
    onChange: () => {},
    close: () => sql.destroy(),
  };
}
