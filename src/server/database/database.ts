import type { Kysely } from 'kysely';
import type { Tables } from './migrations.ts';

/** An open database. Everything in which SQLite and PostgreSQL differ lies behind this. */
export interface Database {
  readonly sql: Kysely<Tables>;
  /** Begins a transaction that sees one moment throughout. */
  readonly beginRead: string;
  /** Commits, and tells the other processes. */
  readonly commitWrite: string;
  /** Calls back when another process has written. A call can be missed, so poll as well. */
  readonly onChange: (listener: () => void) => void;
  readonly close: () => Promise<void>;
}
