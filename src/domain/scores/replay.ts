import { changesOf, isHallChange, type Entry } from './entries.ts';
import { changeHall, newHall, type Hall } from './hall.ts';
import { openingStandings, replayEntry, type Scope, type Standings } from './standings.ts';

export interface Void {
  readonly id: string;
  readonly at: number;
  readonly entry: string;
}

/** For each entry that is void now, the void that made it so. */
export type Undone = ReadonlyMap<string, Void>;

/** From the newest back, since a void counts only if it is not void itself. */
export function undoneBy(voids: readonly Void[]): Undone {
  const undone = new Map<string, Void>();
  for (const each of voids.toReversed()) {
    if (!undone.has(each.id)) undone.set(each.entry, each);
  }
  return undone;
}

export function hallAfter(hall: Hall, entry: Entry): Hall {
  return changesOf(entry).filter(isHallChange).reduce(changeHall, hall);
}

export interface Replay {
  readonly hall: Hall;
  readonly standings: (scope: Scope) => Standings;
}

/** What a whole ledger comes to. `src/ledger` gets the same step by step, and keeps it cached. */
export function replay(entries: readonly Entry[]): Replay {
  const undone = undoneBy(entries.filter((entry) => entry.kind === 'void'));
  const standing = entries.filter(({ id }) => !undone.has(id));
  return {
    hall: standing.reduce(hallAfter, newHall('UTC')),
    standings(scope) {
      const standings = openingStandings(scope.id);
      for (const entry of standing) replayEntry(standings, scope, entry);
      return standings;
    },
  };
}
