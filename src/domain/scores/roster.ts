import type { AmendedScore } from './amendments.ts';
import { nameKey } from './names.ts';

interface Spelling {
  readonly name: string;
  /** The order of the player's first score that stands, which gives the spelling. Null if none stands. */
  readonly first: number | null;
}

/** Everyone who has ever had a score, by id, under the name that they came with. Renames and merges are not in it. */
export interface Roster {
  readonly spellings: Map<string, Spelling>;
  /** The ids for each `nameKey`. It is made when a name is first looked up, since showing a board needs none. */
  byKey?: Map<string, string[]>;
}

export function enrol(
  roster: Roster,
  score: Pick<AmendedScore, 'player' | 'name' | 'order' | 'stands'>,
): void {
  const { player, name, order, stands } = score;
  const known = roster.spellings.get(player);
  if (!known && roster.byKey) addKey(roster.byKey, player, name);
  if (!known || (stands && order < (known.first ?? Infinity))) {
    roster.spellings.set(player, { name, first: stands ? order : null });
  }
}

/** Forgets which score of a player's is the first that stands, so that `enrol` can find it again. */
export function forgetFirstScore({ spellings }: Roster, player: string): void {
  const known = spellings.get(player);
  if (known) spellings.set(player, { name: known.name, first: null });
}

export function idsWithKey(roster: Roster, key: string): readonly string[] {
  if (!roster.byKey) {
    const byKey = (roster.byKey = new Map());
    roster.spellings.forEach(({ name }, player) => addKey(byKey, player, name));
  }
  return roster.byKey.get(key) ?? [];
}

function addKey(byKey: Map<string, string[]>, player: string, name: string): void {
  const key = nameKey(name);
  byKey.set(key, [...(byKey.get(key) ?? []), player]);
}
