import { hash } from '../game/random.ts';
import { nameKey } from './names.ts';
import type { Players } from './players.ts';

/** Whose a score is, as an entry records it. */
export interface Credit {
  readonly player: string;
  readonly name: string;
}

/**
 * Gives a function that finds the player for each name in one new entry, and makes up an id for a
 * newcomer. `whenTyped` is for a score that has waited: it goes to whoever had the name then.
 */
export function creditor(
  players: Players,
  entryId: string,
  whenTyped = players,
): (typed: string) => Credit {
  const newcomers = new Map<string, string>();
  // The count makes an id unique. The prefix keeps it from meaning someone else after a restore.
  const prefix = hash(entryId).toString(36).padStart(4, '0').slice(-4);

  function newcomer(typed: string): string {
    const key = nameKey(typed);
    const id =
      newcomers.get(key) ?? prefix + (players.roster.spellings.size + newcomers.size).toString(36);
    newcomers.set(key, id);
    return id;
  }

  return (typed) => {
    const found =
      whenTyped.find(typed) ?? (whenTyped === players ? undefined : players.find(typed));
    if (!found) return { player: newcomer(typed), name: typed };
    return creditFor(players, players.survivorOf(found), typed);
  };
}

/** A score's name is always a spelling of the one that its player came with, so a rename can be taken back. */
export function creditFor(players: Players, player: string, typed = ''): Credit {
  const original = players.roster.spellings.get(player)?.name ?? typed;
  return {
    player,
    name: typed === original || nameKey(typed) === nameKey(original) ? typed : original,
  };
}
