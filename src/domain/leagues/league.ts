import * as v from 'valibot';
import { firstOfMonth, type Day } from '../calendar.ts';
import { countSchema } from '../saved.ts';
import type { Days } from '../scores/periods.ts';
import { daySchema, idSchema, nameSchema } from '../scores/schemas.ts';

export const MAX_LEAGUES = 500;
export const MAX_LEAGUE_BOARDS = 40;
export const MAX_LISTED_PLACES = 100;
export const MAX_POINTS = 1_000_000;
export const DEFAULT_POINTS = [100, 90, 85];

/** What the owner chooses. The two days are one setting, so that no Undo can put the last before the first. */
export const leagueSettingsSchema = v.object({
  name: nameSchema,
  boards: v.pipe(
    v.array(idSchema),
    v.minLength(1),
    v.maxLength(MAX_LEAGUE_BOARDS),
    v.check((ids) => new Set(ids).size === ids.length),
  ),
  days: v.pipe(
    v.object({ first: daySchema, last: daySchema }),
    v.check(({ first, last }) => first <= last),
  ),
  /** The points for the first places. After these, each place gets one point less, down to 0. */
  points: v.pipe(
    v.array(v.pipe(countSchema, v.maxValue(MAX_POINTS))),
    v.minLength(1),
    v.maxLength(MAX_LISTED_PLACES),
    v.check(neverRises),
  ),
  /** How many of a player's best boards count, or null for all of them. */
  boardsThatCount: v.nullable(v.pipe(countSchema, v.minValue(1))),
});

export type LeagueSettings = v.InferOutput<typeof leagueSettingsSchema>;

/** A league stores no result. Its standings are always worked out from the scores. */
export type League = LeagueSettings & { readonly id: string; readonly hidden: boolean };

/** A league is `closing` when its days are over, but a score of those days still awaits approval. */
export type LeagueStatus = 'upcoming' | 'running' | 'closing' | 'finished';

/** A guest's score that awaits approval, and the day on which it was typed. */
export interface AwaitedScore {
  readonly board: string;
  readonly day: Day;
}

export function neverRises(points: number[]): boolean {
  return points.every((each, place) => each <= (points[place - 1] ?? each));
}

export function leagueStatus(
  { boards, days: { first, last } }: League,
  today: Day,
  awaited: readonly AwaitedScore[],
): LeagueStatus {
  if (today <= last) return today < first ? 'upcoming' : 'running';
  const isOpen = awaited.some(
    ({ board, day }) => boards.includes(board) && first <= day && day <= last,
  );
  return isOpen ? 'closing' : 'finished';
}

export function monthOf(day: Day): Days {
  return { first: firstOfMonth(day), last: firstOfMonth(day, 1) - 1 };
}

/**
 * The same league for the month after its last day, or for this month if that one is over too.
 * The id follows from the month, so that pressing the button twice makes one league.
 */
export function nextRun(league: League, today: Day): LeagueSettings & { league: string } {
  const { name, boards, points, boardsThatCount } = league;
  const days = monthOf(Math.max(monthOf(league.days.last).last + 1, today));
  const id = `${league.id.replace(/_\d+$/, '').slice(0, 80)}_${days.first}`;
  return { league: id, name, boards, days, points, boardsThatCount };
}
