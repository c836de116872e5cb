import { dealGrid, makeDeck, shownWord } from '../../domain/game/deck.ts';
import { addTo } from '../../domain/lists.ts';
import {
  afterMoves,
  NO_PROGRESS,
  storedMoveSchema,
  type Progress,
  type RaceGrids,
  type StoredMove,
} from '../../domain/race/moves.ts';
import { RACE_FORMAT, type Race } from '../../domain/race/savedRace.ts';
import { raceStandings, type RaceStandings } from '../../domain/race/standings.ts';
import { readWith } from '../../domain/saved.ts';
import { unwrap } from '../../domain/storageProblem.ts';
import { listsFor } from '../../words/lists.ts';
import type { HallReader } from '../database/storage.ts';

/** The games that a race's stored moves add up to. */
interface Replay {
  readonly grids: RaceGrids & { readonly words: () => readonly string[] };
  readonly progress: ReadonlyMap<string, Progress>;
  readonly moveCount: number;
}

/** The race as one transaction sees it. */
export interface LiveRace extends Replay, RaceStandings {
  readonly race: Race;
  readonly now: number;
}

/** Reads the race inside a transaction. It gives undefined if there is no race. */
export type RaceReader = (reader: HallReader) => Promise<LiveRace | undefined>;

export function createRaceReader(clock: () => number): RaceReader {
  /** The replay is kept between transactions, so that each reads only the moves that are new. */
  let kept: { readonly key: string; readonly replay: Replay } | undefined;

  return async (reader) => {
    const race = reader.documents.get(RACE_FORMAT);
    if (!race) return (kept = undefined);
    const key = `${race.id} ${race.seed}`;
    let replay = kept?.key === key ? kept.replay : await emptyReplay(race);

    // The moves come a page at a time, since a million rows at once would not fit in memory.
    for (let page; (page = await reader.moves(replay.moveCount)).length > 0;) {
      replay = withMoves(race, replay, page);
    }
    kept = { key, replay };
    const now = clock();
    return { ...replay, race, now, ...raceStandings({ ...replay, race }, now) };
  };
}

function withMoves(race: Race, replay: Replay, rows: readonly unknown[]): Replay {
  const byName = new Map<string, StoredMove[]>();
  for (const row of rows) {
    const move = unwrap(readWith(storedMoveSchema, row));
    addTo(byName, move.name, move);
  }
  const progress = new Map(replay.progress);
  for (const [name, moves] of byName) {
    progress.set(name, afterMoves(race, progress.get(name) ?? NO_PROGRESS, moves));
  }
  return { ...replay, progress, moveCount: replay.moveCount + rows.length };
}

/** Each grid is dealt when it is first needed, and once for all the racers. */
async function emptyReplay({ source, seed }: Race): Promise<Replay> {
  const deck = makeDeck(source, await listsFor(source));
  const dealt: ReturnType<typeof dealGrid>[] = [];
  let words: string[] | undefined;
  const grids: Replay['grids'] = {
    length: deck.words.length,
    grid: (index) => (dealt[index] ??= dealGrid(deck, seed, index)),
    words: () => (words ??= deck.words.map((_, index) => shownWord(deck, seed, index))),
  };
  return { grids, progress: new Map(), moveCount: 0 };
}
