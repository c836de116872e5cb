import { hash } from '../game/random.ts';
import type { Hall } from './hall.ts';
import { nameKey } from './names.ts';
import { playersOf, type Players } from './players.ts';

/** Whose a score is, as an entry records it. */
export interface Credit {
  readonly player: string;
  readonly name: string;
}

/** The time at which a score was typed, and the later one at which it reached the hall. */
export interface Wait {
  readonly typedAt: number;
  readonly now: number;
}

/** Gives a function that finds the player for each name in one new entry, and makes up an id for a newcomer. */
export function creditFinder(
  hall: Hall,
  entryId: string,
  { typedAt, now }: Wait,
): (typed: string) => Credit {
  const { players, byPlayer } = hall;
  const whenTyped =
    typedAt < now ? playersOf(hall, ({ at }) => at > typedAt && at <= now) : players;
  const credits = new Map<string, Credit>();
  const newcomers = new Map<string, string>();
  // The count makes an id unique. The prefix keeps it from meaning someone else after a restore.
  const prefix = hash(entryId).toString(36).padStart(4, '0').slice(-4);

  function newcomer(typed: string): Credit {
    const key = nameKey(typed);
    const player = newcomers.get(key) ?? prefix + (byPlayer.size + newcomers.size).toString(36);
    newcomers.set(key, player);
    return { player, name: typed };
  }

  function find(typed: string): Credit {
    const player = candidatesFor(typed, players, whenTyped).find((each) => canScore(players, each));
    return player ? creditFor(hall, player, typed) : newcomer(typed);
  }

  return (typed) => {
    const credit = credits.get(typed) ?? find(typed);
    credits.set(typed, credit);
    return credit;
  };
}

/** A score that has waited is for whoever had the name when it was typed. If they had no score then, today's holder comes first. */
function candidatesFor(typed: string, players: Players, whenTyped: Players): string[] {
  const holder = players.find(typed);
  const earlier = whenTyped === players ? undefined : whenTyped.find(typed);
  if (!earlier) return holder ? [holder] : [];
  const survivor = players.survivorOf(earlier);
  if (!holder) return [survivor];
  return whenTyped.hasScores(earlier) ? [survivor, holder] : [holder, survivor];
}

/** A player with no standing score cannot get one if someone else has taken their name, as two would then share it. */
function canScore({ hasScores, banOf, rivalsFor, nameOf }: Players, player: string): boolean {
  return (
    hasScores(player) ||
    banOf(player) !== undefined ||
    rivalsFor(player, nameOf(player)).length === 0
  );
}

/** A score's name is always a spelling of the one that its player came with, so a rename can be taken back. */
export function creditFor({ byPlayer }: Hall, player: string, typed = ''): Credit {
  const original = byPlayer.get(player)?.name ?? typed;
  const isSpelling = typed === original || nameKey(typed) === nameKey(original);
  return { player, name: isSpelling ? typed : original };
}
