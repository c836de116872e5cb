import { addTo } from '../lists.ts';
import { numbersFor, scoreAt, undoneBy, type AmendedLedger, type Ignore } from './amendments.ts';
import { nameKey } from './names.ts';
import type { Score } from './score.ts';
import { searchKey } from './similarNames.ts';

/** Ends the id of a player whom older data held apart from another with nearly the same name. */
export const HELD_APART = '-apart';

/** The hall's players, with the renames, merges and bans that stand. */
export interface Players {
  /** The player whom an id stands for now, which differs if it has been merged into another. */
  readonly survivorOf: (id: string) => string;
  /** A player's own id, and those that have been merged into it. */
  readonly idsOf: (player: string) => string[];
  readonly nameOf: (id: string) => string;
  /** The `searchKey` of that name. It is remembered, since a search looks at every player. */
  readonly searchKeyOf: (id: string) => string;
  /** The id of the entry that bans a player, if one does. */
  readonly banOf: (player: string) => string | undefined;
  /** A player's scores, oldest first, those that were taken back included. */
  readonly scoresOf: (player: string) => Score[];
  /** Whether any score of a player's stands. */
  readonly hasScores: (player: string) => boolean;
  /** The player to whom a typed name leads. */
  readonly find: (name: string) => string | undefined;
  /** The other players with scores who answer to a name, so that this one cannot have it too. */
  readonly rivalsFor: (player: string, name: string) => string[];
  readonly mergedIds: readonly string[];
  readonly banned: readonly string[];
}

export function playersOf(ledger: AmendedLedger, ignore?: Ignore): Players {
  const { amendments, byPlayer, byName } = ledger;
  const renamed = new Map<string, string>();
  const mergedInto = new Map<string, string>();
  const bans = new Map<string, string>();
  const searchKeys = new Map<string, string>();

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
  const mergedBySurvivor = new Map<string, string[]>();
  const renamedByKey = new Map<string, string[]>();
  for (const id of mergedIds) addTo(mergedBySurvivor, survivorOf(id), id);
  for (const [id, name] of renamed) addTo(renamedByKey, nameKey(name), id);

  /** The spelling on the first score of an id that still stands, if any does. */
  function spellingOf(id: string): string | undefined {
    for (const number of numbersFor(ledger, [id])) {
      const { stands, player, name } = scoreAt(ledger, number, ignore);
      if (stands && player === id) return name;
    }
    return undefined;
  }

  const idsOf = (player: string): string[] => [player, ...(mergedBySurvivor.get(player) ?? [])];
  const nameOf = (id: string): string =>
    renamed.get(id) ?? spellingOf(id) ?? byPlayer.get(id)?.name ?? '?';
  const hasScores = (player: string): boolean =>
    idsOf(player).some((id) => spellingOf(id) !== undefined);

  /** A rename frees the name that a player came with. */
  function idsNamed(name: string): string[] {
    const key = nameKey(name);
    return [
      ...(renamedByKey.get(key) ?? []),
      ...(byName.get(key) ?? []).filter((id) => !renamed.has(id)),
    ];
  }

  return {
    survivorOf,
    idsOf,
    nameOf,
    hasScores,
    mergedIds,
    banned: [...bans.keys()],
    banOf: (player) => bans.get(player),

    searchKeyOf(id) {
      if (!searchKeys.has(id)) searchKeys.set(id, searchKey(nameOf(id)));
      return searchKeys.get(id) ?? '';
    },

    scoresOf: (player) =>
      numbersFor(ledger, idsOf(player))
        .map((number) => scoreAt(ledger, number, ignore))
        .filter((score) => survivorOf(score.player) === player),

    find(name) {
      // A player with scores comes before one without, and then an exact spelling wins.
      const claim = (id: string): number =>
        2 * Number(hasScores(survivorOf(id))) + Number(nameOf(id) === name);
      const ids = idsNamed(name);
      const [best] = ids.length > 1 ? ids.toSorted((a, b) => claim(b) - claim(a)) : ids;
      return best && survivorOf(best);
    },

    rivalsFor: (player, name) =>
      idsNamed(name)
        .filter(
          (id) => nameOf(id) === name || ![id, player].some((each) => each.endsWith(HELD_APART)),
        )
        .map(survivorOf)
        .filter((other) => other !== player && (hasScores(other) || bans.has(other))),
  };
}
