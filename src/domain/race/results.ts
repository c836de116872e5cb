import type { ListLanguage } from '../language.ts';
import { findBoard, type HallSettings } from '../scores/settings.ts';
import type { RaceResults } from '../scores/intents.ts';
import { nameKey } from '../scores/names.ts';
import type { Race } from './savedRace.ts';
import type { Racer } from './standings.ts';

/** Each board is named in the language of its words. An attendant can rename it like any other. */
const BOARD_NAMES: Readonly<Record<ListLanguage, string>> = {
  en: 'Word race',
  hu: 'Szóverseny',
  bn: 'শব্দের রেস',
};

/** The change that puts a race's results on the hall's board for its word list. Only a timed race on a built-in list has one. */
export function resultsIntent(
  { mode, source }: Race,
  racers: readonly Racer[],
  hall: HallSettings,
): RaceResults | undefined {
  if (mode.kind !== 'classic' || source.list === 'own' || racers.length === 0) return undefined;
  const board = raceBoard(source.list);
  const names = racers.map(({ name }) => name);
  const values = racers.map(({ life }) => life.words);
  const create = findBoard(hall, board) ? undefined : freeName(BOARD_NAMES[source.list], hall);
  return { kind: 'race', board, create, names, values };
}

/** The results' id is made from the race's, so they count once even if two processes write them. */
export function resultsId(race: string): string {
  return `race-${race}`.slice(0, 100);
}

export function raceBoard(list: ListLanguage): string {
  return `race-${list}`;
}

function freeName(wanted: string, { boards }: HallSettings): string {
  const taken = new Set(boards.map((board) => board.kind === 'named' && nameKey(board.name)));
  let name = wanted;
  for (let copy = 2; taken.has(nameKey(name)); copy += 1) name = `${wanted} ${copy}`;
  return name;
}
