import {
  changesOf,
  isPlayerChange,
  isReversal,
  isScore,
  isScoreAmendment,
  type Change,
  type Entry,
  type Reversal,
} from './entries.ts';
import { numbersOf, recordedScore, sourceOf, type Ledger } from './ledger.ts';
import { scoreId, type Score } from './score.ts';

/** The id, number and time of an entry. */
interface Moment {
  readonly id: string;
  readonly seq: number;
  readonly at: number;
}

/** A change to something that was recorded earlier: to an entry, to scores or to a player. */
interface Amendment extends Moment {
  readonly change: Change | Reversal;
}

/** Amendments are few beside scores, and are applied whenever a score is read. Every list is oldest first. */
interface Amendments {
  /** By the id of an entry or a score: what has taken it back or put it back. */
  readonly reversals: Map<string, readonly Amendment[]>;
  /** By the id of a score. */
  readonly corrections: Map<string, readonly Amendment[]>;
  /** By board. */
  readonly clears: Map<string, readonly Amendment[]>;
  /** By player: the numbers of the scores that corrections have given them. */
  readonly gifts: Map<string, readonly number[]>;
  readonly playerChanges: Amendment[];
}

export interface AmendedLedger extends Ledger {
  readonly amendments: Amendments;
}

/** A copy that can be added to by itself or, with no argument, an empty set. */
export function copyAmendments(amendments?: Amendments): Amendments {
  return {
    reversals: new Map(amendments?.reversals),
    corrections: new Map(amendments?.corrections),
    clears: new Map(amendments?.clears),
    gifts: new Map(amendments?.gifts),
    playerChanges: [...(amendments?.playerChanges ?? [])],
  };
}

export function addAmendments(ledger: AmendedLedger, entry: Entry, seq: number): void {
  const { reversals, corrections, clears, gifts, playerChanges } = ledger.amendments;
  for (const change of isReversal(entry) ? [entry] : changesOf(entry)) {
    if (!isReversal(change) && !isScoreAmendment(change) && !isPlayerChange(change)) continue;
    const amendment = { id: entry.id, seq, at: entry.at, change };
    if (isReversal(change)) {
      const index = 'row' in change ? change.row?.index : undefined;
      file(reversals, scoreId(change.entry, index), [amendment]);
    } else if (change.kind === 'remove-scores') {
      for (const score of change.scores) file(reversals, score, [amendment]);
    } else if (change.kind === 'correct') {
      for (const score of change.scores) file(corrections, score, [amendment]);
      if (change.to) file(gifts, change.to.player, numbersOf(ledger, change.scores));
    } else if (change.kind === 'clear') {
      file(clears, change.board, [amendment]);
    } else {
      playerChanges.push(amendment);
    }
  }
}

/** It makes a new list, since a copy of the amendments may share the old one. */
function file<Item>(
  lists: Map<string, readonly Item[]>,
  key: string,
  items: readonly Item[],
): void {
  lists.set(key, [...(lists.get(key) ?? []), ...items]);
}

/** Leaves some entries out of account, to see the hall as it would be without them. */
export type Ignore = (entry: Moment) => boolean;

/** The newest of these amendments that has not itself been undone. */
function lastStanding(
  amendments: Amendments,
  list: readonly Amendment[] | undefined,
  ignore?: Ignore,
): Amendment | undefined {
  return list?.findLast((each) => !ignore?.(each) && !undoneBy(amendments, each.id, ignore));
}

/** The void or take-back that cancels an entry now, if there is one. */
export function undoneBy(
  amendments: Amendments,
  entry: string,
  ignore?: Ignore,
): Amendment | undefined {
  const last = lastStanding(amendments, amendments.reversals.get(entry), ignore);
  return last?.change.kind === 'void' || last?.change.kind === 'take-back' ? last : undefined;
}

/**
 * What has taken a score off its board, if anything has. A score can go by itself, or with its whole
 * entry or board. Putting it back later than that brings it back alone.
 */
export function removedBy(
  amendments: Amendments,
  score: Score,
  ignore?: Ignore,
): Amendment | undefined {
  const own = lastStanding(amendments, amendments.reversals.get(score.id), ignore);
  if (own && own.change.kind !== 'put-back') return own;
  const since = own?.seq ?? score.order;
  const withEntry = undoneBy(amendments, score.entry, ignore);
  if (withEntry && withEntry.seq > since) return withEntry;
  const withBoard = lastStanding(amendments, amendments.clears.get(score.board), ignore);
  return withBoard && withBoard.seq > since ? withBoard : undefined;
}

/** A score with its corrections, and whether it stands. */
export function scoreAt(ledger: AmendedLedger, number: number, ignore?: Ignore): Score {
  const { amendments } = ledger;
  let score = recordedScore(ledger, number);
  for (const correction of amendments.corrections.get(score.id) ?? []) {
    const { change } = correction;
    if (change.kind !== 'correct' || !lastStanding(amendments, [correction], ignore)) continue;
    const { to, value = score.value, tie = score.tie, onlyAfter = score.onlyAfter } = change;
    score = { ...score, ...to, value, tie, onlyAfter };
  }
  const { entry, seq } = sourceOf(ledger, number);
  const isGone =
    ignore?.({ id: entry.id, seq, at: entry.at }) || removedBy(amendments, score, ignore);
  return isGone ? { ...score, stands: false } : score;
}

export function findScore(
  ledger: AmendedLedger,
  entry: string,
  index: number | undefined,
): Score | undefined {
  const [number] = numbersOf(ledger, [scoreId(entry, index)]);
  return number === undefined ? undefined : scoreAt(ledger, number);
}

/** An entry's first score, which is its only one unless it is a word search or an import. */
export function firstScoreOf(ledger: AmendedLedger, entry: Entry): Score | undefined {
  return findScore(ledger, entry.id, isScore(entry) ? undefined : 0);
}

/** Everyone who has ever had this score. */
export function ownersOf(ledger: AmendedLedger, number: number): string[] {
  const { id, player } = recordedScore(ledger, number);
  const later = (ledger.amendments.corrections.get(id) ?? []).flatMap(({ change }) =>
    change.kind === 'correct' && change.to ? change.to.player : [],
  );
  return [player, ...later];
}

/** The numbers of the scores that any of these ids has ever had, oldest first. */
export function numbersFor(
  { byPlayer, amendments }: AmendedLedger,
  ids: readonly string[],
): readonly number[] {
  const lists = ids.flatMap((id) => [byPlayer.get(id)?.scores, amendments.gifts.get(id)]);
  const [first = [], ...others] = lists.filter((list) => list !== undefined);
  return others.length === 0
    ? first
    : [...new Set(first.concat(...others))].toSorted((a, b) => a - b);
}
