import type { Day } from '../domain/calendar.ts';
import type { Entry } from '../domain/scores/entries.ts';
import type { Board, Hall } from '../domain/scores/hall.ts';
import { hallDay, periodStart, type Period } from '../domain/scores/periods.ts';
import type { Undone } from '../domain/scores/replay.ts';
import type { Standings } from '../domain/scores/standings.ts';
import type { Head } from './head.ts';
import { boardProjection, hallProjection, VOIDS } from './projections.ts';
import { parseEntry, type Replays } from './replays.ts';
import type { LedgerReader, Numbered } from './storage.ts';

const LINES_A_READ = 30;

/** The ledger as one transaction sees it. */
export interface Snapshot {
  readonly head: Head;
  readonly hall: Hall;
  readonly today: Day;
  readonly undone: Undone;
  readonly standings: (board: Board, period?: Period) => Promise<Readonly<Standings>>;
  /** Entries without their rows, newest first, read as far as they are asked for. */
  readonly lines: (tag: string | undefined, before?: number) => AsyncGenerator<Numbered<Entry>>;
  readonly line: (id: string) => Promise<Entry | undefined>;
}

export async function takeSnapshot(
  reader: LedgerReader,
  head: Head,
  { current }: Replays,
  local: { readonly now: number; readonly timeZone: string },
): Promise<Snapshot> {
  const { undone } = await current(reader, head, VOIDS);
  const hall = await current(reader, head, hallProjection(local.timeZone));
  const today = hallDay(local.now, hall.timeZone);

  return {
    head,
    hall,
    today,
    undone,
    standings({ id, kind, rule }, wanted = 'all') {
      const period = kind === 'named' ? wanted : 'all';
      return current(
        reader,
        head,
        boardProjection({ id, rule, since: periodStart(period, today) }, period),
      );
    },
    async *lines(tag, before = Infinity) {
      for (let next: number | undefined = Math.min(before, head.length + 1); next !== undefined;) {
        const read = await reader.lines(tag, next, LINES_A_READ);
        for (const { seq, entry } of read) yield { seq, entry: parseEntry(entry) };
        next = read[LINES_A_READ - 1]?.seq;
      }
    },
    async line(id) {
      const raw = await reader.line(id);
      return raw === undefined ? undefined : parseEntry(raw);
    },
  };
}
