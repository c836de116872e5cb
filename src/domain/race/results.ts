import type { ListLanguage } from '../game/listLanguage.ts';
import { findBoard, type Hall } from '../scores/hall.ts';
import type { IntentOf } from '../scores/intents.ts';
import { nameKey } from '../scores/names.ts';
import type { Race } from './race.ts';
import type { Racer } from './standings.ts';

/** Each in the language of its words. An attendant can rename it like any other board. */
const BOARD_NAMES: Readonly<Record<ListLanguage, string>> = {
  en: 'Word race',
  hu: 'Szóverseny',
  bn: 'শব্দের রেস',
};

/** Only a timed race on a built-in list has a board: other lists are not alike enough to share one. */
export function resultsOf(
  { mode, source }: Race,
  racers: readonly Racer[],
  hall: Hall,
): IntentOf<'race'> | undefined {
  if (mode.kind !== 'classic' || source.list === 'own' || racers.length === 0) return undefined;
  const board = raceBoard(source.list);
  const rows = {
    names: racers.map(({ name }) => name),
    values: racers.map(({ life }) => life.words),
  };
  const create = findBoard(hall, board)
    ? undefined
    : { name: freeName(BOARD_NAMES[source.list], hall), rule: 'best' as const };
  return { kind: 'race', merge: 'best', clear: false, sheets: [{ board, create, ...rows }] };
}

/** The entry's id follows from the race, so it counts once whichever process comes to write it. */
export function resultsId(race: string): string {
  return `race-${race}`.slice(0, 100);
}

export function raceBoard(list: ListLanguage): string {
  return `race-${list}`;
}

function freeName(wanted: string, { boards }: Hall): string {
  const taken = new Set(boards.map((board) => board.kind === 'named' && nameKey(board.name)));
  let name = wanted;
  for (let copy = 2; taken.has(nameKey(name)); copy += 1) name = `${wanted} ${copy}`;
  return name;
}
