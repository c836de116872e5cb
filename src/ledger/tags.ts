import { amendmentsIn } from '../domain/scores/amendments.ts';
import {
  boardsOf,
  changesOf,
  isHallChange,
  isPlayerChange,
  isReversal,
  type Change,
  type Entry,
} from '../domain/scores/entries.ts';

/** An entry with more rows is not tagged with each player. A search for a player reads all such entries instead. */
const MOST_TAGGED_ROWS = 500;

/** What an entry can be found by. */
export const TAGS = {
  hall: 'hall',
  amendments: 'amendments',
  /** Renames, merges and bans. */
  players: 'players',
  board: (id: string): string => `board:${id}`,
  device: (id: string): string => `device:${id}`,
  game: (id: string): string => `game:${id}`,
  /** Everything about a player, or only their scores on one board. */
  player: (id: string, board?: string): string =>
    board ? `scores:${id}:${board}` : `player:${id}`,
  /** The entries that have too many rows to be tagged with their players. */
  large: (board = ''): string => `large:${board}`,
  /** Whether the head says when an entry last had this tag. */
  isFollowed: (tag: string): boolean => !tag.includes(':') || tag.startsWith('board:'),
};

/** The tags for what an entry is about. A reversal has none of its own, unless it is about a single row. */
export function subjectTags(entry: Entry): string[] {
  if (isReversal(entry)) {
    const row = entry.kind === 'void' ? undefined : entry.row;
    return row ? [TAGS.board(row.board), TAGS.player(row.player)] : [];
  }
  const changes = changesOf(entry);
  const players =
    entry.kind === 'note'
      ? [entry.player ?? []].flat()
      : isLarge(entry)
        ? []
        : changes.flatMap(playersIn);
  return [
    ...(changes.some(isHallChange) ? [TAGS.hall] : []),
    ...(changes.some(isPlayerChange) ? [TAGS.players] : []),
    ...boardsOf(entry).map(TAGS.board),
    ...players.map((player) => TAGS.player(player)),
  ];
}

/** The tags for who made an entry, and for what it holds. */
export function ownTags(entry: Entry): string[] {
  const tags = [TAGS.device(entry.device)];
  if (amendmentsIn({ seq: 0, entry }).length > 0) tags.push(TAGS.amendments);
  if (entry.kind === 'batch' && entry.game) tags.push(TAGS.game(entry.game));
  if (isLarge(entry)) return [...tags, TAGS.large(), ...boardsOf(entry).map(TAGS.large)];
  for (const change of changesOf(entry)) {
    if (change.kind !== 'score' && change.kind !== 'scores') continue;
    tags.push(...playersIn(change).map((player) => TAGS.player(player, change.board)));
  }
  return tags;
}

function isLarge(entry: Entry): boolean {
  const rows = changesOf(entry).map((change) =>
    change.kind === 'scores' ? change.names.length : 0,
  );
  return rows.reduce((sum, count) => sum + count, 0) > MOST_TAGGED_ROWS;
}

function playersIn(change: Change): readonly string[] {
  if (change.kind === 'merge-players') return [change.player, change.into];
  if (change.kind === 'correct' && change.to) return [...change.players, change.to.player];
  if ('player' in change) return [change.player];
  return 'players' in change && typeof change.players !== 'number' ? change.players : [];
}
