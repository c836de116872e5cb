import { addTo } from '../lists.ts';
import { addAmendments, copyAmendments, undoneBy, type AmendedLedger } from './amendments.ts';
import { boardsOf, changesOf, isHallChange, isPlayerChange, type Entry } from './entries.ts';
import { addEntry, emptyLedger, subjectOf } from './ledger.ts';
import { playersOf, type Players } from './players.ts';
import { changeSettings, firstSettings, type AllSettings } from './settings.ts';

/** When a restore began a ledger, and how many entries it brought. */
export interface Restored {
  readonly at: number;
  readonly length: number;
}

/** A whole hall in memory. Everything in it follows from its entries, and only `apply` changes it. */
export interface Hall extends AmendedLedger {
  /** Differs after each restore. */
  readonly generation: string;
  /** Given if the hall before that restore has been kept. */
  restored: Restored | undefined;
  /** The time zone that holds until an entry fixes the hall's own. */
  readonly firstTimeZone: string;
  settings: AllSettings;
  players: Players;
  /** The entries that change the settings, undone or not. */
  readonly settingsEntries: Entry[];
  /** By board: the entries that give it a Monday bonus, undone or not. */
  readonly bonuses: Map<string, Entry[]>;
  /** By the id of a word search: the entries that have posted it. */
  readonly games: Map<string, Entry[]>;
  /** By a guest's device: the scores that it has had accepted. */
  readonly byPhone: Map<string, Entry[]>;
  /** By board: the latest entry about it, unless a player has been renamed, merged or banned since. */
  readonly latest: Map<string, Entry>;
  damagedEntries: number;
}

export function loadHall(
  entries: readonly Entry[],
  firstTimeZone: string,
  { generation = '', restored }: Partial<Pick<Hall, 'generation' | 'restored'>> = {},
): Hall {
  const ledger = { ...emptyLedger(), amendments: copyAmendments() };
  const hall: Hall = {
    ...ledger,
    generation,
    restored,
    firstTimeZone,
    settings: firstSettings(firstTimeZone),
    players: playersOf(ledger),
    settingsEntries: [],
    bonuses: new Map(),
    games: new Map(),
    byPhone: new Map(),
    latest: new Map(),
    damagedEntries: 0,
  };
  apply(hall, entries);
  return hall;
}

/** Tells one hall from another, and stays the same in its backups. An empty hall has an empty id. */
export function hallId({ entries: [first] }: Hall): string {
  return first ? `${first.id} ${first.at}` : '';
}

/** Adds entries that have been committed. */
export function apply(hall: Hall, entries: readonly Entry[]): void {
  let changesSettings = false;
  let changesPlayers = false;
  for (const entry of entries) {
    addAmendments(hall, entry, addEntry(hall, entry));
    if (entry.kind === 'damaged') hall.damagedEntries += 1;
    if (entry.phone) addTo(hall.byPhone, entry.phone, entry);
    if (entry.kind === 'batch' && entry.game) addTo(hall.games, entry.game, entry);
    const changes = changesOf(entry);
    if (changes.some(isHallChange)) hall.settingsEntries.push(entry);
    for (const change of changes) {
      const hasBonus =
        change.kind === 'bonus' || (change.kind === 'scores' && change.bonusAt !== undefined);
      if (hasBonus) addTo(hall.bonuses, change.board, entry);
    }

    const { change, row } = subjectOf(hall, entry);
    for (const board of row ? [row.board] : boardsOf(change)) hall.latest.set(board, entry);
    changesSettings ||= changesOf(change).some(isHallChange);
    if (changesOf(change).some(isPlayerChange)) {
      changesPlayers = true;
      hall.latest.clear();
    }
  }
  if (changesSettings) hall.settings = settingsOf(hall);
  if (changesPlayers) hall.players = playersOf(hall);
}

/** The hall as it would be after an entry that adds no scores. The hall itself stays as it is. */
export function preview(hall: Hall, entry: Entry): Hall {
  const after = {
    ...hall,
    amendments: copyAmendments(hall.amendments),
    settingsEntries: [...hall.settingsEntries, entry],
  };
  addAmendments(after, entry, hall.entries.length + 1);
  const changesSettings = changesOf(subjectOf(hall, entry).change).some(isHallChange);
  return {
    ...after,
    settings: changesSettings ? settingsOf(after) : hall.settings,
    players: playersOf(after),
  };
}

function settingsOf({ settingsEntries, amendments, firstTimeZone }: Hall): AllSettings {
  return settingsEntries
    .filter(({ id }) => !undoneBy(amendments, id))
    .flatMap(changesOf)
    .filter(isHallChange)
    .reduce(changeSettings, firstSettings(firstTimeZone));
}

/** A damaged entry may have been a ban, or have hidden a board, so guests see nothing until the owner knows of it. */
export function isClosed({ damagedEntries, settings }: Hall): boolean {
  return damagedEntries > settings.damageSeen;
}
