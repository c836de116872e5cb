import { forEachInSteps, runAtOnce, type Steps } from '../steps.ts';
import { nameKey } from './names.ts';
import type { Score } from './score.ts';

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
  score: Pick<Score, 'player' | 'name' | 'order' | 'stands'>,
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
  if (!roster.byKey) runAtOnce(indexNames(roster));
  return roster.byKey?.get(key) ?? [];
}

/** Makes the roster's `byKey`, unless it has one. A caller that must not hold up a page runs this with pauses. */
export function* indexNames(roster: Roster): Steps<void> {
  if (roster.byKey) return;
  const byKey = new Map<string, string[]>();
  yield* forEachInSteps(roster.spellings, ([player, { name }]) => addKey(byKey, player, name));
  roster.byKey = byKey;
}

function addKey(byKey: Map<string, string[]>, player: string, name: string): void {
  const key = nameKey(name);
  byKey.set(key, [...(byKey.get(key) ?? []), player]);
}
