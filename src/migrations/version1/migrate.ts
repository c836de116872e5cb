import { readSaved } from '../../domain/saved.ts';
import { excerpt, tidyText } from '../../domain/text.ts';
import { ALL_TIME, FIRST_MONDAY } from '../../domain/scores/boardIds.ts';
import type { Deed, Entry } from '../../domain/scores/entries.ts';
import { isSavedName } from '../../domain/scores/names.ts';
import { hallDay } from '../../domain/scores/periods.ts';
import { fromColumns, toColumns, type Columns } from '../../domain/scores/schemas.ts';
import {
  merged,
  MERGES,
  type OldBody,
  type OldChange,
  type OldEntry,
} from '../version2/entries.ts';
import { migrateEntries } from '../version2/migrate.ts';
import { replayBoard } from '../version2/replay.ts';
import { reversalFormat, type OldBoardId, type OldHall, type OldLine } from './savedHall.ts';
import { boardBefore, changedBy } from './walkBack.ts';

/** The hall between two changes. */
interface Moment extends Readonly<Record<OldBoardId, Columns>> {
  readonly bonusAt: number | null;
}

/** For each board that a change touched, the players that it changed, before and after. */
type Difference = { board: OldBoardId; before: Columns; after: Columns }[];

/** Version 1 kept no time zone, and no time for a hall without history. */
export interface Setting {
  readonly now: number;
  readonly timeZone: string;
}

interface MigrationOptions extends Setting {
  /** The stored values by their keys, such as `reversal:7`. */
  readonly records: Readonly<Record<string, unknown>>;
}

/**
 * A version 1 hall as a ledger. Its history cannot be replayed, since an import kept only a count,
 * but its reversals give the earlier boards, and so what each change did.
 */
export function ledgerFromVersion1(old: OldHall, options: MigrationOptions): Entry[] {
  const { allTime, monday } = old.boards;
  const today = { allTime: mended(allTime), monday: mended(monday), bonusAt: old.bonusAt };

  let start: Moment = today;
  const differences = new Map<OldLine, Difference>();
  for (const line of old.history.filter(({ undoneAt }) => undoneAt === null)) {
    const step = stepBack(start, line, options);
    if (!step) break;
    start = step.earlier;
    differences.set(line, step.difference);
  }

  const entries = writeLedger(old, start, differences, options);
  return migrateEntries(
    comesTo(entries, today) ? entries : writeLedger(old, today, new Map(), options),
  );
}

/** Version 1 could restore a name that it would not take from a form. Its player is kept. */
function mended({ names, scores }: OldHall['boards'][OldBoardId]): Columns {
  const taken = new Set(names);
  const mend = (name: string): string => {
    const tidy = [tidyText(name), excerpt(tidyText(name))].find(isSavedName) ?? '?';
    let free = tidy;
    for (let copy = 2; taken.has(free); copy += 1) free = `${excerpt(tidy)} ${copy}`;
    taken.add(free);
    return free;
  };
  return { names: names.map((name) => (isSavedName(name) ? name : mend(name))), values: scores };
}

function stepBack(
  later: Moment,
  { id }: OldLine,
  { records }: MigrationOptions,
): { earlier: Moment; difference: Difference } | undefined {
  const format = reversalFormat(id);
  const reversal = readSaved(format, records[format.key]);
  if (!reversal.ok) return undefined;

  const earlier = { ...later, bonusAt: reversal.value.bonusAt };
  const difference: Difference = [];
  for (const { board, patch } of reversal.value.patches) {
    const before = boardBefore(later[board], patch);
    if (!before) return undefined;
    earlier[board] = before;
    difference.push({
      board,
      before: changedBy(before, patch),
      after: changedBy(later[board], patch),
    });
  }
  return { earlier, difference };
}

function writeLedger(
  { history }: OldHall,
  start: Moment,
  differences: ReadonlyMap<OldLine, Difference>,
  { now, timeZone }: MigrationOptions,
): OldEntry[] {
  const entries: OldEntry[] = [];
  const ids = { allTime: ALL_TIME, monday: FIRST_MONDAY };
  const add = (at: number, body: OldBody): number =>
    entries.push({
      id: `v1-${entries.length}`,
      at,
      day: hallDay(at, timeZone),
      device: 'v1',
      ...body,
    });

  const openedAt = ([...differences.keys()].at(-1) ?? history[0])?.at ?? now;
  const snapshot: OldChange[] = [
    { kind: 'hall-settings', timeZone },
    { ...rows(ALL_TIME, start.allTime), clear: true },
    { ...rows(FIRST_MONDAY, start.monday), bonusAt: start.bonusAt ?? undefined },
  ];
  add(openedAt, { kind: 'batch', cause: 'opening', changes: snapshot });

  for (const line of history.toReversed()) {
    const { at, deed, undoneAt } = line;
    const difference = differences.get(line);
    if (!difference) {
      const boards = line.boards.map((board) => ids[board]);
      add(at, { kind: 'note', boards, deed, undoneAt: undoneAt ?? undefined });
    } else if (deed.kind === 'new-monday') {
      const { firstDay } = replayBoard(ids.monday, entries);
      ids.monday = `v1-${entries.length}`;
      const filedUnder = firstDay ?? hallDay(at, timeZone);
      add(at, { kind: 'new-monday', board: ids.monday, filedUnder, players: deed.players });
    } else {
      const changes = difference.map(({ board, before, after }) =>
        changeOf(deed, ids[board], before, after),
      );
      const cause = deed.kind === 'game' || deed.kind === 'import' ? deed.kind : 'edit';
      add(at, { kind: 'batch', cause, changes });
    }
  }
  return entries;
}

function changeOf(deed: Deed, board: string, before: Columns, after: Columns): OldChange {
  switch (deed.kind) {
    case 'enter':
    case 'game': {
      // The Monday board may spell a game's player in another letter case.
      const [name = deed.name] = after.names;
      const was = after.names.length > 0 ? before.values[0] : deed.score;
      return { kind: 'score', board, name, value: deed.points, was };
    }
    case 'replace':
      return { kind: 'replace', board, name: deed.name, value: deed.score, was: deed.was };
    case 'remove':
      return { kind: 'remove', board, name: deed.name, was: deed.score };
    case 'rename':
      return { kind: 'rename', board, name: deed.from, to: deed.name };
    case 'merge': {
      // The rule was not kept. If the remaining player did not change, theirs was the best.
      const held = fromColumns(before);
      const merge = MERGES.find(
        (each) =>
          merged('total', each, held.get(deed.name), held.get(deed.from) ?? 0) === after.values[0],
      );
      const unchanged = held.get(deed.from) === 0 ? 'add' : 'best';
      return { kind: 'merge', board, name: deed.from, to: deed.name, merge: merge ?? unchanged };
    }
    case 'bonus':
      return { kind: 'bonus', board, players: deed.players };
    default:
      return { ...rows(board, after), players: deed.players };
  }
}

function rows(board: string, columns: Columns): OldChange & { kind: 'rows' } {
  const players = columns.names.length;
  return { kind: 'rows', board, ...columns, players, merge: 'replace', clear: false };
}

function comesTo(entries: readonly OldEntry[], { allTime, monday }: Moment): boolean {
  const filed = entries.findLast((entry) => entry.kind === 'new-monday');
  const boards = [ALL_TIME, filed?.board ?? FIRST_MONDAY].map((id) =>
    toColumns(replayBoard(id, entries).scores),
  );
  return JSON.stringify(boards) === JSON.stringify([allTime, monday]);
}
