import { isoDate, type Day } from '../../domain/calendar.ts';
import type { ListLanguage } from '../../domain/game/listLanguage.ts';
import { ADDRESSES } from '../routes.ts';

/** The address names the date, so that a reload after midnight stays with the same puzzle. */
export function dailyPuzzleAddress(list: ListLanguage, day: Day): string {
  return `${ADDRESSES.puzzle}${list}/${isoDate(day)}`;
}

export function ownPuzzleAddress(listId: number): string {
  return `${ADDRESSES.puzzle}own/${listId}`;
}
