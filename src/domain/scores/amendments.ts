import * as v from 'valibot';
import { countSchema, momentSchema } from '../saved.ts';
import {
  changesOf,
  isPlayerChange,
  isReversal,
  isScoreAmendment,
  playerChanges,
  reversals,
  scoreAmendments,
  type Entry,
  type Numbered,
} from './entries.ts';
import { scoreId, type Score } from './score.ts';

export const amendmentSchema = v.object({
  /** The id, number and time of the entry that made the change. */
  id: v.string(),
  seq: countSchema,
  at: momentSchema,
  change: v.variant('kind', [...reversals, ...scoreAmendments, ...playerChanges]),
});

/** A change to something that was recorded earlier: to an entry, to scores or to a player. */
export type Amendment = v.InferOutput<typeof amendmentSchema>;

/** Amendments are few beside scores, so all of a hall's are kept in memory. Every list is oldest first. */
export interface Amendments {
  readonly all: Amendment[];
  /** By the id of an entry or a score: what has taken it back or put it back. */
  readonly reversals: Map<string, Amendment[]>;
  /** By the id of a score. */
  readonly corrections: Map<string, Amendment[]>;
  /** By board. */
  readonly clears: Map<string, Amendment[]>;
  /** By player: the corrections that have given them scores. */
  readonly gifts: Map<string, Amendment[]>;
  readonly playerChanges: Amendment[];
}

export function amendmentsOf(list: readonly Amendment[]): Amendments {
  const amendments: Amendments = {
    all: [],
    reversals: new Map(),
    corrections: new Map(),
    clears: new Map(),
    gifts: new Map(),
    playerChanges: [],
  };
  for (const amendment of list) addAmendment(amendments, amendment);
  return amendments;
}

export function amendmentsIn({ seq, entry }: Numbered<Entry>): Amendment[] {
  const changes = isReversal(entry)
    ? [entry]
    : changesOf(entry).filter((change) => isScoreAmendment(change) || isPlayerChange(change));
  return changes.map((change) => ({ id: entry.id, seq, at: entry.at, change }));
}

export function addAmendment(amendments: Amendments, amendment: Amendment): void {
  const file = (index: Map<string, Amendment[]>, key: string): unknown =>
    index.get(key)?.push(amendment) ?? index.set(key, [amendment]);
  const { change } = amendment;
  amendments.all.push(amendment);

  if (isReversal(change)) {
    file(
      amendments.reversals,
      scoreId(change.entry, 'row' in change ? change.row?.index : undefined),
    );
  } else if (change.kind === 'remove-scores') {
    for (const score of change.scores) file(amendments.reversals, score);
  } else if (change.kind === 'correct') {
    for (const score of change.scores) file(amendments.corrections, score);
    if (change.to) file(amendments.gifts, change.to.player);
  } else if (change.kind === 'clear') {
    file(amendments.clears, change.board);
  } else {
    amendments.playerChanges.push(amendment);
  }
}

/** Leaves some amendments out of account, to see the hall as it would be without them. */
export type Ignore = (amendment: Amendment) => boolean;

/** The newest reversal of an entry or a score that has not itself been undone. */
function lastReversal(amendments: Amendments, id: string, ignore?: Ignore): Amendment | undefined {
  return amendments.reversals
    .get(id)
    ?.findLast((reversal) => !ignore?.(reversal) && !undoneBy(amendments, reversal.id, ignore));
}

/** The void or take-back that cancels an entry now, if there is one. */
export function undoneBy(
  amendments: Amendments,
  entry: string,
  ignore?: Ignore,
): Amendment | undefined {
  const last = lastReversal(amendments, entry, ignore);
  return last?.change.kind === 'void' || last?.change.kind === 'take-back' ? last : undefined;
}

/** The score with its corrections, and whether it stands. */
export function amended(amendments: Amendments, recorded: Score): Score {
  let score = recorded;
  for (const { id, change } of amendments.corrections.get(score.id) ?? []) {
    if (change.kind !== 'correct' || undoneBy(amendments, id)) continue;
    const { to, value = score.value, tie = score.tie, onlyAfter = score.onlyAfter } = change;
    score = { ...score, ...to, value, tie, onlyAfter };
  }
  return stands(amendments, score) ? score : { ...score, stands: false };
}

/** A score can go with its whole entry or board. Putting it back later than that brings it back alone. */
function stands(amendments: Amendments, { id, entry, board, order }: Score): boolean {
  const clear = amendments.clears
    .get(board)
    ?.findLast((each) => each.seq > order && !undoneBy(amendments, each.id));
  const goneSince = Math.max(clear?.seq ?? 0, undoneBy(amendments, entry)?.seq ?? 0);
  const own = lastReversal(amendments, id);
  return own ? own.change.kind === 'put-back' && own.seq > goneSince : goneSince === 0;
}

/** Everyone to whom a correction has ever given this score. */
export function laterOwners(amendments: Amendments, score: string): string[] {
  return (amendments.corrections.get(score) ?? []).flatMap(({ change }) =>
    change.kind === 'correct' && change.to ? change.to.player : [],
  );
}
