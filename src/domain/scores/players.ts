import { undoneBy, type Amendments, type Ignore } from './amendments.ts';
import { nameKey } from './names.ts';
import { idsWithKey, type Roster } from './roster.ts';

/** Ends the id of a player whom older data held apart from another with nearly the same name. */
export const HELD_APART = '-apart';

/** The hall's players: the roster, with the renames, merges and bans that stand. */
export interface Players {
  readonly roster: Roster;
  /** The player whom an id stands for now, which differs if it has been merged into another. */
  readonly survivorOf: (id: string) => string;
  /** A player's own id, and those that have been merged into it. */
  readonly idsOf: (player: string) => string[];
  readonly nameOf: (id: string) => string;
  /** The id of the entry that bans a player, if one does. */
  readonly banOf: (player: string) => string | undefined;
  /** Whether any score of a player's stands. */
  readonly hasScores: (player: string) => boolean;
  /** The player to whom a typed name leads. */
  readonly find: (name: string) => string | undefined;
  /** Another player with scores who answers to a name, so that this one cannot have it too. */
  readonly rivalFor: (player: string, name: string) => string | undefined;
  readonly mergedIds: readonly string[];
  readonly banned: readonly string[];
}

export function playersOf(roster: Roster, amendments: Amendments, ignore?: Ignore): Players {
  const renamed = new Map<string, string>();
  const mergedInto = new Map<string, string>();
  const bans = new Map<string, string>();

  function survivorOf(id: string): string {
    const next = mergedInto.get(id);
    return next === undefined ? id : survivorOf(next);
  }

  for (const amendment of amendments.playerChanges) {
    const { id, change } = amendment;
    if (ignore?.(amendment) || undoneBy(amendments, id, ignore)) continue;
    if (change.kind === 'rename-player') renamed.set(change.player, change.to);
    if (change.kind === 'ban') bans.set(change.player, id);
    if (change.kind === 'merge-players' && survivorOf(change.into) !== survivorOf(change.player)) {
      mergedInto.set(survivorOf(change.player), change.into);
    }
  }
  const mergedIds = [...mergedInto.keys()];
  const mergedBySurvivor = groupBy(mergedIds, survivorOf);
  const renamedByKey = groupBy(renamed.keys(), (id) => nameKey(renamed.get(id) ?? ''));

  const idsOf = (player: string): string[] => [player, ...(mergedBySurvivor.get(player) ?? [])];
  const nameOf = (id: string): string => renamed.get(id) ?? roster.spellings.get(id)?.name ?? '?';
  const hasScores = (player: string): boolean =>
    idsOf(player).some((id) => typeof roster.spellings.get(id)?.first === 'number');

  /** A rename frees the name that a player came with. */
  function idsNamed(name: string): string[] {
    const key = nameKey(name);
    return [
      ...(renamedByKey.get(key) ?? []),
      ...idsWithKey(roster, key).filter((id) => !renamed.has(id)),
    ];
  }

  return {
    roster,
    survivorOf,
    idsOf,
    nameOf,
    hasScores,
    mergedIds,
    banned: [...bans.keys()],
    banOf: (player) => bans.get(player),

    find(name) {
      // A player with scores comes before one without, and then an exact spelling wins.
      const claim = (id: string): number =>
        2 * Number(hasScores(survivorOf(id))) + Number(nameOf(id) === name);
      const ids = idsNamed(name);
      const [best] = ids.length > 1 ? ids.toSorted((a, b) => claim(b) - claim(a)) : ids;
      return best && survivorOf(best);
    },

    rivalFor: (player, name) =>
      idsNamed(name)
        .filter(
          (id) => nameOf(id) === name || ![id, player].some((each) => each.endsWith(HELD_APART)),
        )
        .map(survivorOf)
        .find((other) => other !== player && (hasScores(other) || bans.has(other))),
  };
}

/** Node 20 has no `Map.groupBy`. */
function groupBy(ids: Iterable<string>, keyOf: (id: string) => string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const id of ids) groups.set(keyOf(id), [...(groups.get(keyOf(id)) ?? []), id]);
  return groups;
}
