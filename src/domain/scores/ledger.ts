import type { Day } from '../calendar.ts';
import { addTo } from '../lists.ts';
import { ALL_TIME } from './boardIds.ts';
import { changesOf, hasRows, isReversal, isScore, type Change, type Entry } from './entries.ts';
import { nameKey } from './names.ts';
import { dayPlayed, orderOf, scoreId, type Score } from './score.ts';
import { FIRST_SCORE } from './scoreBoard.ts';

/** The score that every hall begins with. It is read as entry 0, and never stored. */
export const BEST_EVER = {
  id: 'the-best-ever',
  at: 0,
  day: 0,
  device: 'the-best-ever',
  kind: 'score',
  board: ALL_TIME,
  player: 'the-best-ever',
  ...FIRST_SCORE,
} as const satisfies Entry;

/** The change that recorded a score. All the rows of an import's board share one. */
interface Source {
  readonly entry: Entry;
  readonly seq: number;
  readonly change: Change & { kind: 'score' | 'total' | 'scores' | 'totals' };
  readonly day: Day | null;
  /** The number of the change's first score. */
  readonly start: number;
}

/**
 * The entries, with their scores filed by board and by player. Entries are numbered from 1, and such
 * a number is called `seq`. Scores are numbered too, so that an import's rows need no objects of their own.
 * It all only grows, and every list is oldest first.
 */
export interface Ledger {
  readonly entries: Entry[];
  /** By an entry's id. */
  readonly seqs: Map<string, number>;
  /** By `seq`: how many scores came before that entry. */
  readonly scoresBefore: number[];
  /** By a score's number. */
  readonly sources: Source[];
  readonly byBoard: Map<string, number[]>;
  /** Everyone who has ever had a score, with the name that they came with and the scores that were entered for them. */
  readonly byPlayer: Map<string, { readonly name: string; readonly scores: number[] }>;
  /** The ids of those players, by the `nameKey` of that name. */
  readonly byName: Map<string, string[]>;
}

export function emptyLedger(): Ledger {
  const ledger: Ledger = {
    entries: [],
    seqs: new Map(),
    scoresBefore: [],
    sources: [],
    byBoard: new Map(),
    byPlayer: new Map(),
    byName: new Map(),
  };
  fileEntry(ledger, BEST_EVER, 0);
  return ledger;
}

/** Gives the entry's number. */
export function addEntry(ledger: Ledger, entry: Entry): number {
  const seq = ledger.entries.push(entry);
  fileEntry(ledger, entry, seq);
  return seq;
}

function fileEntry(ledger: Ledger, entry: Entry, seq: number): void {
  const { sources, byBoard } = ledger;
  ledger.seqs.set(entry.id, seq);
  ledger.scoresBefore.push(sources.length);

  for (const change of changesOf(entry)) {
    if (change.kind === 'correct' && change.to) scoresFor(ledger, change.to.player, change.to.name);
    if (!isScore(change) && !hasRows(change)) continue;
    const day = setsTotals(change) ? null : dayPlayed(change.playedOn, entry.day);
    const source = { entry, seq, change, day, start: sources.length };
    const { players, names } = isScore(change)
      ? { players: [change.player], names: [change.name] }
      : change;
    players.forEach((player, row) => {
      addTo(byBoard, change.board, sources.length);
      scoresFor(ledger, player, names[row] ?? '').push(sources.length);
      sources.push(source);
    });
  }
}

/** The list of a player's scores. A newcomer is filed first. */
function scoresFor({ byPlayer, byName }: Ledger, player: string, name: string): number[] {
  let known = byPlayer.get(player);
  if (!known) {
    known = { name, scores: [] };
    byPlayer.set(player, known);
    addTo(byName, nameKey(name), player);
  }
  return known.scores;
}

export function setsTotals(change: Change): change is Change & { kind: 'total' | 'totals' } {
  return change.kind === 'total' || change.kind === 'totals';
}

export function findEntry({ entries, seqs }: Ledger, id: string): Entry | undefined {
  return id === BEST_EVER.id ? BEST_EVER : entries[(seqs.get(id) ?? 0) - 1];
}

/** What an entry is about. A reversal leads to the change that it reverses, and perhaps to one `row` of that. */
interface Subject {
  readonly change: Entry;
  readonly row: (Entry & { kind: 'take-back' })['row'];
}

export function subjectOf(ledger: Ledger, entry: Entry): Subject {
  const target = isReversal(entry) && findEntry(ledger, entry.entry);
  if (!target) return { change: entry, row: undefined };
  return 'row' in entry && entry.row
    ? { change: target, row: entry.row }
    : subjectOf(ledger, target);
}

/** The numbers of an entry's scores, from `start` up to but not including `end`. */
function rangeOf(
  { seqs, scoresBefore, sources }: Ledger,
  entry: string,
): { start: number; end: number } {
  const seq = seqs.get(entry) ?? Infinity;
  return {
    start: scoresBefore[seq] ?? sources.length,
    end: scoresBefore[seq + 1] ?? sources.length,
  };
}

export function numbersIn(ledger: Ledger, entry: string): number[] {
  const { start, end } = rangeOf(ledger, entry);
  return Array.from({ length: end - start }, (_, index) => start + index);
}

/** The numbers of the scores with these ids, leaving out any that the ledger lacks. */
export function numbersOf(ledger: Ledger, ids: readonly string[]): number[] {
  return ids.flatMap((id) => {
    const [entry = '', index = 0] = id.split(':');
    const { start, end } = rangeOf(ledger, entry);
    const number = start + Number(index);
    return number >= start && number < end && recordedScore(ledger, number).id === id ? number : [];
  });
}

export function sourceOf({ sources }: Ledger, number: number): Source {
  const source = sources[number];
  if (!source) throw new RangeError(`There is no score number ${number}`);
  return source;
}

/** A score as it was first entered. */
export function recordedScore(ledger: Ledger, number: number): Score {
  const { entry, seq, change, day, start } = sourceOf(ledger, number);
  const row = number - start;
  const index = isScore(entry) ? undefined : number - (ledger.scoresBefore[seq] ?? 0);
  const isSingle = isScore(change);
  return {
    id: scoreId(entry.id, index),
    entry: entry.id,
    index,
    order: orderOf(seq, index),
    board: change.board,
    player: isSingle ? change.player : (change.players[row] ?? ''),
    name: isSingle ? change.name : (change.names[row] ?? ''),
    stands: true,
    value: isSingle ? change.value : (change.values[row] ?? 0),
    isTime: !setsTotals(change) && change.isTime === true,
    isTotal: setsTotals(change),
    day,
    tie: change.kind === 'score' ? change.tie : undefined,
    onlyAfter: undefined,
  };
}
