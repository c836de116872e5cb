import type { Change } from '../../../src/domain/scores/changes.ts';
import type { Hall } from '../../../src/domain/scores/hall.ts';
import { applyChange } from '../../../src/domain/scores/history.ts';
import { valueOf } from '../outcome.ts';

export const MONDAY = new Date(2026, 2, 2, 19).getTime();
export const TUESDAY = new Date(2026, 2, 3, 0, 1).getTime();

export const BONUS = { kind: 'bonus', evenIfRepeated: false } as const;

export function hallOf(allTime: Record<string, number>, monday: Record<string, number> = {}): Hall {
  const boards = {
    allTime: new Map(Object.entries(allTime)),
    monday: new Map(Object.entries(monday)),
  };
  return { boards, bonusAt: null, history: [] };
}

export function crowd(size: number): Record<string, number> {
  return Object.fromEntries(Array.from({ length: size }, (_, n) => [`Player ${n}`, n]));
}

export function applied(hall: Hall, change: Change, at = MONDAY) {
  return valueOf(applyChange(hall, change, at));
}
