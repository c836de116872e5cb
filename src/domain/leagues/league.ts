import * as v from 'valibot';
import { firstOfMonth, type Day } from '../calendar.ts';
import { countSchema } from '../saved.ts';
import type { Days } from '../scores/periods.ts';
import { daySchema, idSchema, nameSchema } from '../scores/schemas.ts';
import { isWithin } from '../scores/score.ts';

export const MAX_LEAGUES = 500;
export const MAX_WEEKS = 104;
export const MAX_LISTED_PLACES = 100;
export const MAX_POINTS = 1_000_000;
export const DEFAULT_POINTS = [100, 90, 85];
export const DEFAULT_SEASON_POINTS = [20];

/** The points for the first places. After these, each place gets one point less, down to 0. */
const pointsSchema = v.pipe(
  v.array(v.pipe(countSchema, v.maxValue(MAX_POINTS))),
  v.minLength(1),
  v.maxLength(MAX_LISTED_PLACES),
  v.check(neverRises),
);

const limitSchema = v.nullable(v.pipe(countSchema, v.minValue(1)));

const seasonSchema = v.object({
  /** Only the first day of each week counts. */
  oneNight: v.boolean(),
  /** A board's winner gets a point more for over twice the second score. */
  bonus: v.boolean(),
  /** Null gives a board's winner as many points as the round has players. */
  boardPoints: v.nullable(pointsSchema),
  /** Null for all of them. */
  roundsThatCount: limitSchema,
  /** Null for a season with no final. */
  finalists: limitSchema,
});

/** What the owner chooses. The two days are one setting, so that no Undo can put the last before the first. */
export const leagueSettingsSchema = v.object({
  name: nameSchema,
  boards: v.pipe(
    v.array(idSchema),
    v.minLength(1),
    v.check((ids) => new Set(ids).size === ids.length),
  ),
  days: v.pipe(
    v.object({ first: daySchema, last: daySchema }),
    v.check(({ first, last }) => first <= last),
  ),
  /** For a place on a board or, in a season, for a place in a round. */
  points: pointsSchema,
  /** How many of a player's best boards count, or null for all of them. */
  boardsThatCount: limitSchema,
  /** Without it, the league has the format High scores. */
  season: v.optional(v.nullable(seasonSchema)),
});

export type LeagueSettings = v.InferOutput<typeof leagueSettingsSchema>;

/** A league stores no result. Its standings are always worked out from the scores. */
export interface League extends LeagueSettings {
  readonly id: string;
  readonly hidden: boolean;
  /** Once the champion is crowned, only the scores in the ledger's first `entries` count. */
  readonly crown?: { readonly entries: number; readonly day: Day };
}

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

/** The days of each round in the calendar, played or not. High scores is a single round. */
export function calendarOf({ days, season }: Pick<League, 'days' | 'season'>): Days[] {
  if (!season) return [days];
  return Array.from({ length: Math.min(weeksIn(days), MAX_WEEKS) }, (_, week) => {
    const first = days.first + week * 7;
    return { first, last: season.oneNight ? first : Math.min(first + 6, days.last) };
  });
}

export function weeksIn({ first, last }: Days): number {
  return Math.ceil((last - first + 1) / 7);
}

/** The days of a season's final, if it has one. */
export function finalOf(league: Pick<League, 'days' | 'season'>): Days | undefined {
  return league.season?.finalists ? calendarOf(league).at(-1) : undefined;
}

export function awaitsScores(league: League, awaited: readonly AwaitedScore[]): boolean {
  const own = awaited.filter(({ board }) => league.boards.includes(board));
  return own.some(({ day }) => calendarOf(league).some((days) => isWithin(day, days)));
}

export function leagueStatus(
  league: League,
  today: Day,
  awaited: readonly AwaitedScore[],
): LeagueStatus {
  const { first, last } = league.days;
  if (league.crown) return 'finished';
  if (today <= last) return today < first ? 'upcoming' : 'running';
  return awaitsScores(league, awaited) ? 'closing' : 'finished';
}

export function endOf({ crown, days }: League): Day {
  return crown?.day ?? days.last;
}

/** A champion can be crowned from the start of a season's last round, or the last day of High scores. */
export function canBeCrowned(league: League, today: Day): boolean {
  const from = league.season ? calendarOf(league).at(-1)?.first : league.days.last;
  return !league.crown && today >= (from ?? Infinity);
}

export function monthOf(day: Day): Days {
  return { first: firstOfMonth(day), last: firstOfMonth(day, 1) - 1 };
}

/** The next period of the same length that is not over yet. A month leads to a month, and a season keeps its weekday. */
export function nextPeriod({ days, season }: League, today: Day): Days {
  const { first, last } = days;
  const month = monthOf(first);
  if (!season && first === month.first && last === month.last) {
    return monthOf(Math.max(last + 1, today));
  }
  const length = season ? weeksIn(days) * 7 : last - first + 1;
  const shift = Math.max(1, Math.ceil((today - last) / length)) * length;
  return { first: first + shift, last: last + shift };
}
