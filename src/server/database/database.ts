import type { Kysely } from 'kysely';
import type { Tables } from './migrations.ts';

/** An open database. Everything in which SQLite and PostgreSQL differ lies behind this. */
export interface Database {
  readonly sql: Kysely<Tables>;
  /** The folder that holds SQLite's file. PostgreSQL has none. */
  readonly folder: string | undefined;
  /** Begins a transaction that sees one moment throughout. */
  readonly beginRead: string;
  readonly beginWrite: string;
  /** Commits, and tells the other processes. */
  readonly commitWrite: string;
  /** Whether the data has been deleted or moved, so that it would not be there at the next start. */
  readonly isGone: () => boolean;
  /** Overwrites the copies of deleted rows that the files still hold, where the database allows that. */
  readonly eraseDeleted: () => Promise<unknown>;
  /** Calls back when another process has written. A call can be missed, so poll as well. */
  readonly onChange: (listener: () => void) => void;
  readonly close: () => Promise<void>;
}
