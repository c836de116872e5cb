import type { EntryRecord, Head } from './head.ts';

/** Where a ledger lies: IndexedDB, SQLite or PostgreSQL. It stores and finds, and knows no rule. */
export interface LedgerStorage<Writer = LedgerWriter, Reader = LedgerReader> {
  readonly read: <Value>(work: (reader: Reader) => Promise<Value>) => Promise<Value>;
  /** One writer at a time, all or nothing, and on the disk before it resolves. */
  readonly write: <Value>(work: (writer: Writer) => Promise<Value>) => Promise<Value>;
}

/** Only the head is checked here. Entries and caches come back as they were stored. */
export interface LedgerReader {
  /** Undefined for a ledger that has never been written. Throws for a damaged or newer one. */
  readonly head: () => Promise<Head | undefined>;
  /** Whole entries, oldest first. Without a tag, all of them. */
  readonly entries: (
    tag: string | undefined,
    after: number,
    limit: number,
  ) => Promise<Numbered<unknown>[]>;
  /** Entries without their rows, newest first. */
  readonly lines: (
    tag: string | undefined,
    before: number,
    limit: number,
  ) => Promise<Numbered<unknown>[]>;
  /** One entry without its rows, or undefined. */
  readonly line: (id: string) => Promise<unknown>;
  readonly cache: (key: string) => Promise<unknown>;
}

export interface LedgerWriter extends LedgerReader {
  readonly add: (records: readonly EntryRecord[]) => Promise<unknown>;
  readonly putHead: (head: Head) => Promise<unknown>;
  readonly putCache: (key: string, value: unknown) => Promise<unknown>;
  /** Removes every entry and cache. */
  readonly clear: () => Promise<void>;
}

export interface Numbered<Value> {
  /** The place in the ledger, from 1 and with no gaps. */
  readonly seq: number;
  readonly entry: Value;
}
