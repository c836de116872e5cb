import * as v from 'valibot';
import { jsonInParts } from '../domain/lists.ts';
import type { Result } from '../domain/result.ts';
import { countSchema, momentSchema, type Format, type SavedProblem } from '../domain/saved.ts';
import type { Entry } from '../domain/scores/entries.ts';
import type { Hall, Restored } from '../domain/scores/hall.ts';
import type { StoredHall } from '../migrations/upgrade.ts';

// A ledger is stored as numbered pages of text, with an entry's JSON on each line. A browser reads
// pages several times as fast as a record for each entry, and damage costs only the line that it is on.

/** A page takes new entries until it has this many characters. */
const PAGE_SIZE = 2 ** 15;
const PAGES_PER_READ = 32;

/** Where a ledger ends. A restore begins a new generation. */
export interface Position {
  readonly generation: string;
  readonly length: number;
  readonly restored?: Restored | undefined;
}

export const POSITION_FORMAT: Format<Position> = {
  key: 'position',
  version: 1,
  schema: v.object({
    generation: v.string(),
    length: countSchema,
    restored: v.optional(v.object({ at: momentSchema, length: countSchema })),
  }),
};

export interface Page {
  readonly number: number;
  readonly text: string;
}

export interface PageReader {
  /** Up to `limit` pages in their order, from this number on. */
  readonly pages: (from: number, limit: number) => Promise<Page[]>;
}

export interface PageWriter extends PageReader {
  readonly putPage: (page: Page) => Promise<unknown>;
  readonly clearPages: () => Promise<unknown>;
}

/** IndexedDB or SQL, inside the caller's transaction. It stores text, and knows no rule. */
export interface LogReader extends PageReader {
  /** Undefined if no ledger has been stored in pages yet. */
  readonly position: () => Promise<Result<Position, SavedProblem> | undefined>;
  /** The ledger that the last restore replaced. */
  readonly replaced: PageReader;
  /** What an earlier release has stored. */
  readonly olderHall: () => Promise<StoredHall>;
}

export interface LogWriter extends LogReader, PageWriter {
  readonly replaced: PageWriter;
  readonly putPosition: (position: Position) => Promise<unknown>;
  readonly removeOlderHall: () => Promise<unknown>;
}

/** How much of a stored ledger has been read or written. `page` is the one that takes the next entry. */
export interface Cursor extends Position {
  readonly page: Page;
}

export const FIRST_PAGE: Page = { number: 0, text: '' };

function pageAfter(page: Page): Page {
  return page.text.length < PAGE_SIZE ? page : { number: page.number + 1, text: '' };
}

/** Hands each line that has been stored after `known` to `read`, and gives the page that takes the next entry. */
export async function readLines(
  log: PageReader,
  known: Page,
  read: (line: string) => void,
): Promise<Page> {
  let last = known;
  for (let from = known.number; ; from = last.number + 1) {
    const pages = await log.pages(from, PAGES_PER_READ);
    for (const page of pages) {
      const unread = page.number === known.number ? page.text.slice(known.text.length) : page.text;
      for (const line of unread.split('\n')) if (line) read(line);
      last = page;
    }
    if (pages.length < PAGES_PER_READ) return pageAfter(last);
  }
}

/** Adds a line for each entry, and gives the page that takes the next one. */
export async function writeLines(
  log: PageWriter,
  first: Page,
  entries: readonly Entry[],
): Promise<Page> {
  let page = first;
  for (const lines of jsonInParts(entries, '\n', PAGE_SIZE)) {
    const longer = { number: page.number, text: `${page.text}\n${lines}` };
    await log.putPage(longer);
    page = pageAfter(longer);
  }
  return page;
}

export async function appendEntries(
  log: LogWriter,
  { page, ...before }: Cursor,
  entries: readonly Entry[],
): Promise<Cursor> {
  const position = { ...before, length: before.length + entries.length };
  await log.putPosition(position);
  return { ...position, page: await writeLines(log, page, entries) };
}

export async function replaceEntries(
  log: LogWriter,
  { generation, restored, entries }: Hall,
): Promise<Cursor> {
  await log.clearPages();
  await log.removeOlderHall();
  return appendEntries(log, { generation, restored, length: 0, page: FIRST_PAGE }, entries);
}
