import type { Day } from '../calendar.ts';
import { ALL_TIME } from './boardIds.ts';
import { changesOf, type Entry, type Numbered } from './entries.ts';
import { createScoreBoard } from './scoreBoard.ts';

/** One result: a board, a player, a value, and the day on which it was played. */
export interface Score {
  readonly id: string;
  readonly entry: string;
  /** Which of its entry's scores this is. Undefined if the entry is just this score. */
  readonly index: number | undefined;
  /** The hall's date when it was recorded. */
  readonly recordedOn: Day;
  /** Grows with every score that is recorded. Its whole part is the entry's number. */
  readonly order: number;
  readonly board: string;
  readonly player: string;
  /** The spelling of the player's name under which it was entered. */
  readonly name: string;
  /** The player to whom the score was first given, and their name, before any correction. */
  readonly firstPlayer: string;
  readonly firstName: string;
  /** False once it has been taken back. */
  readonly stands: boolean;
  readonly value: number;
  readonly isTime: boolean;
  /** A score with no day counts for All time only. */
  readonly day: Day | null;
  readonly tie?: number | undefined;
  readonly onlyAfter?: Day | undefined;
}

/** A date before 1 January 2020 comes from a clock that was never set. */
const FIRST_REAL_DAY = 18_262;

const MOST_SCORES_AN_ENTRY = 2 ** 25;

const [[name, value] = ['', 0]] = createScoreBoard();
const id = 'the-best-ever';

/** The score that every hall begins with. It is read as entry 0, and never stored. */
export const BEST_EVER: Numbered<Entry> = {
  seq: 0,
  entry: { id, at: 0, day: 0, device: id, kind: 'score', board: ALL_TIME, player: id, name, value },
};

export function scoreId(entry: string, index: number | undefined): string {
  return index === undefined ? entry : `${entry}:${index}`;
}

export function entryIdOf(score: string): string {
  return score.replace(/:.*/, '');
}

export function orderOf(seq: number, index = 0): number {
  return seq + index / MOST_SCORES_AN_ENTRY;
}

/** `playedOn` as a change has it: absent for the day of its entry. */
export function dayPlayed(playedOn: Day | null | undefined, entryDay: Day): Day | null {
  if (playedOn !== undefined) return playedOn;
  return entryDay < FIRST_REAL_DAY ? null : entryDay;
}

/** An entry's scores as they were recorded, on one board or on all. `isWanted` spares making the rows that nobody asks for. */
export function* scoresIn(
  { seq, entry }: Numbered<Entry>,
  onBoard?: string,
  isWanted: (player: string, index: number) => boolean = () => true,
): Generator<Score> {
  let count = 0;
  for (const change of changesOf(entry)) {
    if (change.kind !== 'score' && change.kind !== 'scores') continue;
    const { board, isTime = false } = change;
    const day = dayPlayed(change.playedOn, entry.day);
    const isSingle = change.kind === 'score';
    const rows = isSingle
      ? { players: [change.player], names: [change.name], values: [change.value] }
      : change;

    if (onBoard && onBoard !== board) {
      count += rows.players.length;
      continue;
    }
    for (let row = 0; row < rows.players.length; row += 1, count += 1) {
      const player = rows.players[row] ?? '';
      if (!isWanted(player, count)) continue;
      const spelling = rows.names[row] ?? '';
      const index = entry.kind === 'score' ? undefined : count;
      yield {
        id: scoreId(entry.id, index),
        entry: entry.id,
        index,
        recordedOn: entry.day,
        order: orderOf(seq, count),
        board,
        player,
        name: spelling,
        firstPlayer: player,
        firstName: spelling,
        stands: true,
        value: rows.values[row] ?? 0,
        isTime,
        day,
        tie: isSingle ? change.tie : undefined,
      };
    }
  }
}
