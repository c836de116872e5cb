import { ALL_TIME } from '../boardIds.ts';
import type { Credit } from '../credit.ts';
import { isHallChange, type Change, type Entry } from '../entries.ts';
import { changeHall, findBoard, newHall, type WholeHall } from '../hall.ts';
import { nameKey } from '../names.ts';
import { HELD_APART } from '../players.ts';
import { BEST_EVER, scoresIn } from '../score.ts';
import { mergeFor, oldChangesOf, type OldEntry } from './entries.ts';
import { applyPatch, openingBoard, type OldBoard } from './replay.ts';
import { createTranslator, type Translator } from './translate.ts';

/**
 * Rewrites a ledger of version 2, entry for entry, as scores and players. Every board keeps its All time
 * values and order, and every entry its id, its line in the history and its Undo. The ledger is read three
 * times, so that it never has to be in memory whole: once by each of `surveys`, and then by `migrate`.
 */
export interface Migration {
  readonly surveys: readonly ((entry: OldEntry) => void)[];
  readonly migrate: (entry: OldEntry, seq: number) => Entry;
}

export function migrateEntries(entries: readonly OldEntry[]): Entry[] {
  const { surveys, migrate } = createMigration();
  for (const survey of surveys) entries.forEach((entry) => survey(entry));
  return entries.map((entry, index) => migrate(entry, index + 1));
}

export function createMigration(): Migration {
  const voids: (OldEntry & { kind: 'void' })[] = [];
  const hallEntries: Pick<OldEntry & { kind: 'batch' }, 'id' | 'changes'>[] = [];
  const boards = new Map<string, OldBoard>();
  /** By board: the names whose single scores some later patch reaches back to. */
  const patched = new Map<string, Set<string>>();
  const translators = new Map<string, Translator>();

  const undone = once(() => {
    const ids = new Set<string>();
    // The newest comes first, since a void counts only if it is not void itself.
    for (const { id, entry } of voids.toReversed()) if (!ids.has(id)) ids.add(entry);
    return ids;
  });
  const hall = once((): WholeHall => {
    const standing = hallEntries.filter(({ id }) => !undone().has(id));
    return standing
      .flatMap(({ changes }) => changes.filter(isHallChange))
      .reduce(changeHall, newHall('UTC'));
  });
  const credit = once(() => creditorFor(boards));

  function noteVoidsAndBoards(entry: OldEntry): void {
    const changes = oldChangesOf(entry).filter(isHallChange);
    if (entry.kind === 'void') voids.push(entry);
    if (changes.length > 0) hallEntries.push({ id: entry.id, changes });
  }

  function noteNames(entry: OldEntry): void {
    for (const patch of oldChangesOf(entry)) {
      if (isHallChange(patch)) continue;
      const rule = findBoard(hall(), patch.board)?.rule;
      const names = entryOf(patched, patch.board, () => new Set());
      if (patch.kind === 'rows') {
        if (rule !== 'total' && patch.merge !== mergeFor('best')) {
          patch.names.forEach((name) => names.add(name));
        }
      } else if (patch.kind !== 'score' && patch.kind !== 'bonus') {
        names.add(patch.name).add('to' in patch ? patch.to : patch.name);
      }
      if (!rule || undone().has(entry.id)) continue;
      applyPatch(entryOf(boards, patch.board, openingBoard), rule, patch, entry.day);
    }
  }

  const translatorFor = (board: string): Translator =>
    entryOf(translators, board, () =>
      createTranslator({
        board,
        finalRule: findBoard(hall(), board)?.rule,
        credit: credit(),
        isPatched: (name) => patched.get(board)?.has(name) ?? false,
        opening: board === ALL_TIME ? [...scoresIn(BEST_EVER)] : [],
      }),
    );

  function migrate(entry: OldEntry, seq: number): Entry {
    if (entry.kind === 'void') return entry;
    if (entry.kind === 'note') {
      return 'name' in entry.deed ? { ...entry, player: credit()(entry.deed.name).player } : entry;
    }
    const source = { entry, seq, isUndone: undone().has(entry.id), scoreCount: 0 };
    const changes = oldChangesOf(entry).flatMap((change): Change[] =>
      'board' in change ? translatorFor(change.board)(change, source) : [change],
    );
    const { id, at, day, device, late } = entry;
    const stamp = { id, at, day, device, ...(late && { late }) };
    const [only] = changes;
    if (entry.kind === only?.kind && changes.length === 1) return { ...stamp, ...only };
    const cause = entry.kind === 'batch' ? entry.cause : entry.kind === 'rows' ? 'import' : 'edit';
    return { ...stamp, kind: 'batch', cause, changes };
  }

  return { surveys: [noteVoidsAndBoards, noteNames], migrate };
}

/** Names with one `nameKey` become one player, unless some board holds them apart. */
function creditorFor(boards: Map<string, OldBoard>): (name: string) => Credit {
  const apart = new Set<string>();
  for (const { scores } of boards.values()) {
    const keys = new Set<string>();
    for (const name of scores.keys()) {
      if (!apart.has(name) && keys.size === keys.add(nameKey(name)).size) apart.add(name);
    }
  }
  boards.clear();

  const ids = new Map(
    Array.from(scoresIn(BEST_EVER), ({ name, player }) => [nameKey(name), player]),
  );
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

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
