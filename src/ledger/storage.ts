import type { Entry } from '../domain/scores/entries.ts';
import type { Saved } from '../domain/saved.ts';

/** Where a ledger lies: IndexedDB, SQLite or PostgreSQL. It stores and finds, and knows no rule. */
export interface LedgerStorage<Writer = LedgerWriter, Reader = LedgerReader> {
  readonly read: <Value>(work: (reader: Reader) => Promise<Value>) => Promise<Value>;
  /** One writer at a time, all or nothing, and on the disk before it resolves. */
  readonly write: <Value>(work: (writer: Writer) => Promise<Value>) => Promise<Value>;
}

/** Nothing that comes back has been parseEntry. */
export interface LedgerReader {
  readonly head: () => Promise<unknown>;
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
  readonly putHead: (head: Saved) => Promise<unknown>;
  readonly putCache: (key: string, value: unknown) => Promise<unknown>;
  /** Removes every entry and cache. */
  readonly clear: () => Promise<void>;
}

export interface Numbered<Value> {
  /** The place in the ledger, from 1 and with no gaps. */
  readonly seq: number;
  readonly entry: Value;
}

export interface EntryRecord {
  readonly seq: number;
  readonly tags: readonly string[];
  readonly line: Entry;
  /** The entry with its rows, if it has any. Stored apart, so that history never loads it. */
  readonly whole: Entry | undefined;
}
