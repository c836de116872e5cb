import { dealGrid, makeDeck, shownWord } from '../../domain/game/deck.ts';
import {
  afterMove,
  NO_PROGRESS,
  storedMoveSchema,
  type RaceGrids,
  type Progress,
} from '../../domain/race/moves.ts';
import { RACE_FORMAT, type Race } from '../../domain/race/race.ts';
import { raceStandings, type RaceStandings } from '../../domain/race/standings.ts';
import { readWith } from '../../domain/saved.ts';
import { unwrap } from '../../domain/storageProblem.ts';
import { listsFor } from '../../words/lists.ts';
import type { HallReader } from '../database/storage.ts';

/** The committed moves of one race, replayed. */
interface Replay {
  readonly grids: RaceGrids & { readonly words: () => readonly string[] };
  readonly progress: ReadonlyMap<string, Progress>;
  readonly moveCount: number;
}

export interface LiveRace extends Replay, RaceStandings {
  readonly race: Race;
  readonly now: number;
}

/** Reads the race once for each transaction. It gives undefined if there is no race. */
export type RaceReader = (reader: HallReader) => Promise<LiveRace | undefined>;

export function createRaceReader(clock: () => number): RaceReader {
  const seenBy = new WeakMap<HallReader, Promise<LiveRace | undefined>>();
  let latest: (Replay & { readonly key: string }) | undefined;

  async function read(reader: HallReader): Promise<LiveRace | undefined> {
    const race = await reader.documents.get(RACE_FORMAT);
    if (!race) return undefined;
    const key = `${race.id} ${race.seed}`;
    const before =
      latest?.key === key ? latest : { grids: await gridsOf(race), progress: [], moveCount: 0 };

    const newMoves = await reader.moves(before.moveCount);
    const progress = new Map<string, Progress>(before.progress);
    for (const raw of newMoves) {
      const move = unwrap(readWith(storedMoveSchema, raw));
      progress.set(move.name, afterMove(race, progress.get(move.name) ?? NO_PROGRESS, move));
    }
    latest = { key, grids: before.grids, progress, moveCount: before.moveCount + newMoves.length };
    const now = clock();
    return { ...latest, race, now, ...raceStandings(race, latest.grids, progress, now) };
  }

  return (reader) => {
    const live = seenBy.get(reader) ?? read(reader);
    seenBy.set(reader, live);
    return live;
  };
}

/** Each grid is dealt once, for all the racers. */
async function gridsOf({ source, seed }: Race): Promise<Replay['grids']> {
  const deck = makeDeck(source, await listsFor(source));
  const grids: ReturnType<typeof dealGrid>[] = [];
  let words: string[] | undefined;
  return {
    length: deck.words.length,
    grid: (index) => (grids[index] ??= dealGrid(deck, seed, index)),
    words: () => (words ??= deck.words.map((_, index) => shownWord(deck, seed, index))),
  };
}
