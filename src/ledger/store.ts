import { fail, ok, problemOf } from '../domain/result.ts';
import { parseJson } from '../domain/saved.ts';
import { decide, type Proposal } from '../domain/scores/decide.ts';
import { damagedEntry, readEntry, type Entry } from '../domain/scores/entries.ts';
import { apply, loadHall, type Hall } from '../domain/scores/hall.ts';
import { serialQueue } from '../domain/serialQueue.ts';
import { ignoreUnreadable, unwrap } from '../domain/storageProblem.ts';
import { upgradeHall } from '../migrations/upgrade.ts';
import {
  appendEntries,
  FIRST_PAGE,
  readLines,
  replaceEntries,
  writeLines,
  type Cursor,
  type LogReader,
  type LogWriter,
  type Page,
  type PageReader,
  type Position,
} from './log.ts';
import type { HallProblem, Outcome } from './outcome.ts';

/** Where a ledger is stored: IndexedDB, SQLite or PostgreSQL. */
export interface HallStorage<Reader = LogReader, Writer = LogWriter> {
  readonly read: <Value>(work: (reader: Reader) => Promise<Value>) => Promise<Value>;
  /** One writer runs at a time. Its work is stored whole or not at all, and is on the disk before this resolves. */
  readonly write: <Value>(work: (writer: Writer) => Promise<Value>) => Promise<Value>;
}

interface StoreOptions {
  readonly now: () => number;
  /** The time zone that a hall uses until an entry fixes its own. */
  readonly timeZone: string;
  readonly newId: () => string;
  readonly problemOfError: (error: unknown) => HallProblem;
  /** Resolves to whether a failed transaction should be tried again. Others run while it waits. */
  readonly waitToRetry?: (error: unknown, attempts: number) => Promise<boolean>;
}

export interface Transaction<Writer> {
  readonly hall: Hall;
  readonly writer: Writer;
  /** Decides on a change and stores it. The hall has it only after the commit, so a transaction can make one change. */
  readonly append: (proposal: Proposal) => Promise<Outcome<'saved'>>;
}

type Work<Argument, Value> = (argument: Argument) => Promise<Outcome<Value>> | Outcome<Value>;

/**
 * Holds a hall in memory, in a tab or a server process. Transactions run one at a time, and each first
 * catches up with what other tabs or processes have stored. A write commits only if its work succeeds.
 */
export interface HallStore<Reader, Writer> {
  readonly read: <Value>(
    work: Work<{ hall: Hall; reader: Reader }, Value>,
  ) => Promise<Outcome<Value>>;
  readonly write: <Value>(work: Work<Transaction<Writer>, Value>) => Promise<Outcome<Value>>;
  /**
   * Replaces the ledger and keeps the one before, unless `work` fails. A hall that cannot be read
   * cannot be kept either, so it is replaced only if `work` accepts a `present` that is undefined.
   */
  readonly replace: (
    entries: readonly Entry[],
    work: Work<{ present: Hall | undefined; next: Hall; writer: Writer }, null>,
  ) => Promise<Outcome<null>>;
  /** The ledger that was replaced when this generation began. */
  readonly replacedBy: (generation: string) => Promise<Outcome<Entry[]>>;
  /** A write resolves only once the listener has finished, whether or not it was committed. */
  readonly afterWrite: (listener: () => Promise<unknown>) => void;
  /** Resolves when the transactions that are queued now have ended. */
  readonly idle: () => Promise<void>;
}

/** A hall, and how much of the stored ledger it has. One that is still stored as an earlier release left it has no cursor. */
interface Loaded {
  readonly hall: Hall;
  readonly cursor: Cursor | undefined;
  /** Whether a newer version has stored an entry, which blocks the hall. */
  readonly isNewer?: boolean;
}

/** A storage rolls back when its work throws, so a returned failure is thrown as this. */
class Rollback extends Error {
  constructor(readonly problem: HallProblem) {
    super(problem);
  }
}

function orRollBack<Value>(outcome: Outcome<Value>): Outcome<Value> {
  if (!outcome.ok) throw new Rollback(outcome.problem);
  return outcome;
}

export function createHallStore<Reader extends LogReader, Writer extends LogWriter>(
  storage: HallStorage<Reader, Writer>,
  { now, timeZone, newId, problemOfError, waitToRetry }: StoreOptions,
): HallStore<Reader, Writer> {
  const enqueue = serialQueue();
  const listeners: (() => Promise<unknown>)[] = [];
  let loaded: Loaded | undefined;
  let moving: Promise<unknown> | undefined;

  const run = <Value>(job: () => Promise<Outcome<Value>>, attempts = 1): Promise<Outcome<Value>> =>
    enqueue(job).catch(async (error: unknown) => {
      if (error instanceof Rollback) return fail(error.problem);
      const shouldRetry = await waitToRetry?.(error, attempts);
      return shouldRetry ? run(job, attempts + 1) : fail(problemOfError(error));
    });

  async function runAndTell<Value>(job: () => Promise<Outcome<Value>>): Promise<Outcome<Value>> {
    const outcome = await run(job);
    await Promise.all(listeners.map((listener) => listener()));
    return outcome;
  }

  async function catchUp(log: LogReader): Promise<Loaded> {
    const stored = await log.position();
    if (!stored && (await log.pages(0, 1)).length === 0) {
      const entries = unwrap(upgradeHall(await log.olderHall(), { now: now(), timeZone }));
      return { hall: loadHall(entries, timeZone, { generation: newId() }), cursor: undefined };
    }
    // The pages alone are enough to open a hall, so damage to its position loses nothing.
    const isLost = !stored || problemOf(stored) === 'unreadable';
    const position = isLost ? { generation: '', length: 0 } : unwrap(stored);
    loaded = await readAfter(log, position, loaded, timeZone);
    return unwrap(loaded.isNewer ? fail('newer') : ok(loaded));
  }

  async function commit<Value>(work: Work<Transaction<Writer>, Value>): Promise<Outcome<Value>> {
    let added: readonly Entry[] = [];
    const committed = await storage.write(async (writer) => {
      const { hall, cursor: stored } = await catchUp(writer);
      let cursor = stored ?? (await replaceEntries(writer, hall));

      async function append(proposal: Proposal): Promise<Outcome<'saved'>> {
        if (added.length > 0) throw new Error('A transaction can make only one change');
        const decided = decide(hall, proposal, now());
        if (!decided.ok) return decided;
        added = decided.value;
        if (added.length > 0) cursor = await appendEntries(writer, cursor, added);
        return ok('saved');
      }
      const outcome = orRollBack(await work({ hall, writer, append }));
      return { outcome, hall, cursor };
    });
    apply(committed.hall, added);
    loaded = committed;
    return committed.outcome;
  }

  /** Any write moves an earlier release's hall into pages. If this one fails, as on a full disk, the hall can still be read. */
  async function moveOlderHall(): Promise<Outcome<null>> {
    return (await storage.read((log) => log.position())) ? ok(null) : commit(() => ok(null));
  }

  return {
    idle: () => enqueue(async () => {}),
    afterWrite: (listener) => void listeners.push(listener),
    write: (work) => runAndTell(() => commit(work)),

    read(work) {
      moving ??= run(moveOlderHall);
      return run(() =>
        storage.read(async (reader) => work({ hall: (await catchUp(reader)).hall, reader })),
      );
    },

    replacedBy: (generation) =>
      run(() =>
        storage.read(async (reader) => {
          const { hall } = await catchUp(reader);
          if (!hall.restored || hall.generation !== generation) return fail('overtaken');
          const { entries, isNewer } = await readEntries(reader.replaced, FIRST_PAGE, 0);
          return isNewer ? fail('newer') : ok(entries);
        }),
      ),

    replace(entries, work) {
      const next = loadHall(entries, timeZone, { generation: newId() });
      return runAndTell(async () => {
        const cursor = await storage.write(async (writer) => {
          const present = (await catchUp(writer).catch(ignoreUnreadable))?.hall;
          orRollBack(await work({ present, next, writer }));
          await writer.replaced.clearPages();
          await writeLines(writer.replaced, FIRST_PAGE, present?.entries ?? []);
          next.restored = present && { at: now(), length: entries.length };
          return replaceEntries(writer, next);
        });
        loaded = { hall: next, cursor };
        return ok(null);
      });
    },
  };
}

/** Adds to a hall what has been stored since it was read. After a restore it loads the hall afresh. */
async function readAfter(
  log: LogReader,
  position: Position,
  last: Loaded | undefined,
  timeZone: string,
): Promise<Loaded> {
  const known =
    last?.cursor?.generation === position.generation && last.cursor.length <= position.length
      ? last
      : undefined;
  if (known?.cursor?.length === position.length) return known;

  const hall = known?.hall ?? loadHall([], timeZone, position);
  const from = known?.cursor?.page ?? FIRST_PAGE;
  const { entries, page, isNewer } = await readEntries(log, from, hall.entries.length);
  // An entry that has vanished is damaged too.
  for (let seq = hall.entries.length + entries.length + 1; seq <= position.length; seq += 1) {
    entries.push(damagedEntry('', seq));
  }
  apply(hall, entries);
  return { hall, cursor: { ...position, page }, isNewer: known?.isNewer || isNewer };
}

/** The entries that follow the `count` known ones, which end on the page `known`. */
async function readEntries(
  log: PageReader,
  known: Page,
  count: number,
): Promise<{ entries: Entry[]; page: Page; isNewer: boolean }> {
  const entries: Entry[] = [];
  let isNewer = false;
  const page = await readLines(log, known, (line) => {
    const entry = readEntry(parseJson(line));
    isNewer ||= problemOf(entry) === 'newer';
    entries.push(entry.ok ? entry.value : damagedEntry(line, count + entries.length + 1));
  });
  return { entries, page, isNewer };
}
