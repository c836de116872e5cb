import type { Numbered } from '../domain/scores/entries.ts';
import type { EntryRecord, Head } from './head.ts';

/** Where a ledger is stored: IndexedDB, SQLite or PostgreSQL. It stores and finds, and knows no rule. */
export interface LedgerStorage<Writer = LedgerWriter, Reader = LedgerReader> {
  readonly read: <Value>(work: (reader: Reader) => Promise<Value>) => Promise<Value>;
  /** One writer runs at a time. Its work is stored whole or not at all, and is on the disk before this resolves. */
  readonly write: <Value>(work: (writer: Writer) => Promise<Value>) => Promise<Value>;
}

type SummaryReader = (
  tag: string | undefined,
  seq: number,
  limit: number,
) => Promise<Numbered<unknown>[]>;

/** Only the head is checked here. Entries and caches come back as they were stored. */
export interface LedgerReader {
  /** Undefined for a ledger that has never been written. Throws for a damaged or newer one. */
  readonly head: () => Promise<Head | undefined>;
  /** Whole entries, oldest first. To save memory it may give fewer than `limit`, but none only at the ledger's end. */
  readonly entries: (after: number, limit: number) => Promise<Numbered<unknown>[]>;
  /** A summary is an entry without an import's rows. These have a tag, if one is given, and come oldest first. */
  readonly summariesAfter: SummaryReader;
  /** The same, newest first. */
  readonly summariesBefore: SummaryReader;
  readonly summary: (id: string) => Promise<Numbered<unknown> | undefined>;
  readonly cache: (key: string) => Promise<unknown>;
}

export interface LedgerWriter extends LedgerReader {
  readonly add: (records: readonly EntryRecord[]) => Promise<unknown>;
  readonly putHead: (head: Head) => Promise<unknown>;
  readonly putCache: (key: string, value: unknown) => Promise<unknown>;
  /** For a migration: drops the tags and the caches, after which `rewrite` must be given every entry, in order. */
  readonly beginRewrite: () => Promise<unknown>;
  readonly rewrite: (records: readonly EntryRecord[]) => Promise<unknown>;
}
