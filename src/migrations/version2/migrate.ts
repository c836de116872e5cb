import { ALL_TIME } from '../../domain/scores/boardIds.ts';
import type { Credit } from '../../domain/scores/credit.ts';
import { isHallChange, type Change, type Entry } from '../../domain/scores/entries.ts';
import { changeSettings, findBoard, firstSettings } from '../../domain/scores/settings.ts';
import { nameKey } from '../../domain/scores/names.ts';
import { HELD_APART } from '../../domain/scores/players.ts';
import { BEST_EVER, emptyLedger, recordedScore } from '../../domain/scores/ledger.ts';
import { oldChangesOf, type OldEntry } from './entries.ts';
import { applyPatch, openingBoard, type OldBoard } from './replay.ts';
import { createTranslator, type Translator } from './translate.ts';

/**
 * Rewrites a ledger of version 2, entry for entry, as scores and players. Every board keeps its All time
 * values and order, and every entry its id, its line in the history and its Undo.
 */
export function migrateEntries(entries: readonly OldEntry[]): Entry[] {
  const undone = new Set<string>();
  // The newest comes first, since a void counts only if it is not void itself.
  for (const entry of entries.toReversed()) {
    if (entry.kind === 'void' && !undone.has(entry.id)) undone.add(entry.entry);
  }
  const settings = entries
    .filter(({ id }) => !undone.has(id))
    .flatMap(oldChangesOf)
    .filter(isHallChange)
    .reduce(changeSettings, firstSettings('UTC'));

  const boards = new Map<string, OldBoard>();
  /** By board: the names whose single scores some later patch reaches back to. */
  const patched = new Map<string, Set<string>>();
  const translators = new Map<string, Translator>();

  for (const entry of entries) {
    for (const patch of oldChangesOf(entry)) {
      if (isHallChange(patch)) continue;
      const rule = findBoard(settings, patch.board)?.rule;
      const names = entryOf(patched, patch.board, () => new Set());
      if (patch.kind === 'rows') {
        if (rule !== 'total' && patch.merge !== 'best') {
          patch.names.forEach((name) => names.add(name));
        }
      } else if (patch.kind !== 'score' && patch.kind !== 'bonus') {
        names.add(patch.name).add('to' in patch ? patch.to : patch.name);
      }
      if (!rule || undone.has(entry.id)) continue;
      applyPatch(entryOf(boards, patch.board, openingBoard), rule, patch, entry.day);
    }
  }
  const credit = creditFinder(boards);

  const translatorFor = (board: string): Translator =>
    entryOf(translators, board, () =>
      createTranslator({
        board,
        finalRule: findBoard(settings, board)?.rule,
        credit,
        isPatched: (name) => patched.get(board)?.has(name) ?? false,
        opening: board === ALL_TIME ? [recordedScore(emptyLedger(), 0)] : [],
      }),
    );

  return entries.map((entry, index): Entry => {
    if (entry.kind === 'void' || entry.kind === 'damaged') return entry;
    if (entry.kind === 'note') {
      return 'name' in entry.deed ? { ...entry, player: credit(entry.deed.name).player } : entry;
    }
    const source = { entry, seq: index + 1, isUndone: undone.has(entry.id), scoreCount: 0 };
    const changes = oldChangesOf(entry).flatMap((change): Change[] =>
      'board' in change ? translatorFor(change.board)(change, source) : [change],
    );
    const { id, at, day, device, late } = entry;
    const stamp = { id, at, day, device, ...(late && { late }) };
    const [only] = changes;
    if (entry.kind === only?.kind && changes.length === 1) return { ...stamp, ...only };
    const cause = entry.kind === 'batch' ? entry.cause : entry.kind === 'rows' ? 'import' : 'edit';
    return { ...stamp, kind: 'batch', cause, changes };
  });
}

/** Names with one `nameKey` become one player, unless some board holds them apart. */
function creditFinder(boards: Map<string, OldBoard>): (name: string) => Credit {
  const apart = new Set<string>();
  for (const { scores } of boards.values()) {
    const keys = new Set<string>();
    for (const name of scores.keys()) {
      if (apart.has(name)) continue;
      const key = nameKey(name);
      if (keys.has(key)) apart.add(name);
      keys.add(key);
    }
  }

  const ids = new Map<string, string>([[nameKey(BEST_EVER.name), BEST_EVER.player]]);
  return (name) => {
    const [key, suffix] = apart.has(name) ? [` ${name}`, HELD_APART] : [nameKey(name), ''];
    return { player: entryOf(ids, key, () => `v-${ids.size.toString(36)}${suffix}`), name };
  };
}

function entryOf<Value>(map: Map<string, Value>, key: string, make: (key: string) => Value): Value {
  const value = map.get(key) ?? make(key);
  map.set(key, value);
  return value;
}
