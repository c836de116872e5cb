import { isoDate, readIsoDate, type Day } from '../calendar.ts';
import { readWholeNumber } from '../numbers.ts';
import { fail, ok, type Result } from '../result.ts';
import { readName, type NameProblem } from '../scores/names.ts';
import {
  DEFAULT_POINTS,
  DEFAULT_SEASON_POINTS,
  MAX_LISTED_PLACES,
  MAX_POINTS,
  MAX_WEEKS,
  monthOf,
  neverRises,
  weeksIn,
  type LeagueSettings,
} from './league.ts';

/** A league's settings as they are typed. An empty count stands for all, or for none where it is of finalists. */
export interface LeagueDraft extends Readonly<Record<TextField, string>> {
  readonly isSeason: boolean;
  readonly boards: readonly string[];
  readonly oneNight: boolean;
  readonly bonus: boolean;
}

export type TextField =
  | ('name' | 'first' | 'last' | 'points' | 'boardsThatCount')
  | ('seasonPoints' | 'boardPoints' | 'roundsThatCount' | 'finalists');

type LeagueProblem =
  | NameProblem
  | ('no-boards' | 'no-day' | 'ends-first' | 'too-long' | 'no-rounds')
  | ('bad-points' | 'points-rise' | 'bad-count');

type LeagueProblems = Partial<Record<keyof LeagueDraft, LeagueProblem>>;

export function newLeagueDraft(today: Day): LeagueDraft {
  return draftOf({
    name: '',
    boards: [],
    days: monthOf(today),
    points: DEFAULT_POINTS,
    boardsThatCount: null,
  });
}

export function draftOf({
  name,
  boards,
  days,
  points,
  boardsThatCount,
  season,
}: LeagueSettings): LeagueDraft {
  return {
    name,
    isSeason: Boolean(season),
    boards,
    first: isoDate(days.first),
    last: isoDate(days.last),
    points: (season ? DEFAULT_POINTS : points).join(', '),
    boardsThatCount: String(boardsThatCount ?? ''),
    seasonPoints: (season ? points : DEFAULT_SEASON_POINTS).join(', '),
    boardPoints: season?.boardPoints?.join(', ') ?? '',
    roundsThatCount: String(season?.roundsThatCount ?? ''),
    finalists: String(season?.finalists ?? ''),
    oneNight: season?.oneNight ?? false,
    bonus: season?.bonus ?? false,
  };
}

/** The settings, and the problem of each field that has one. Such a field has a stand-in among the settings. */
export function readLeague(draft: LeagueDraft): {
  settings: LeagueSettings;
  problems: LeagueProblems;
} {
  const problems: LeagueProblems = {};
  function take<Value>(
    field: TextField,
    read: (text: string) => Result<Value, LeagueProblem>,
  ): Value | null {
    const result = read(draft[field]);
    if (!result.ok) problems[field] = result.problem;
    return result.ok ? result.value : null;
  }

  const { isSeason, oneNight, bonus } = draft;
  const first = take('first', readDay) ?? 0;
  const days = { first, last: take('last', (text) => readDay(text, first)) ?? first };
  const common = { name: take('name', readName) ?? '', boards: [...draft.boards], days };
  if (draft.boards.length === 0) problems.boards = 'no-boards';
  if (!isSeason) {
    const points = take('points', readPoints) ?? [];
    const boardsThatCount = take('boardsThatCount', readCount);
    return { settings: { ...common, points, boardsThatCount, season: null }, problems };
  }

  const points = take('seasonPoints', readPoints) ?? [];
  const season = {
    oneNight,
    bonus,
    boardPoints: draft.boardPoints.trim() ? take('boardPoints', readPoints) : null,
    roundsThatCount: take('roundsThatCount', readCount),
    finalists: take('finalists', readCount),
  };
  if (!problems.first && weeksIn(days) > MAX_WEEKS) problems.last = 'too-long';
  if (season.finalists && weeksIn(days) < 2) problems.finalists = 'no-rounds';
  return { settings: { ...common, points, boardsThatCount: null, season }, problems };
}

/** Only the settings that differ, so that an edit leaves alone what another desk has changed meanwhile. */
export function changedSettings(
  before: LeagueSettings,
  after: LeagueSettings,
): Partial<LeagueSettings> {
  const old = new Map(Object.entries(before));
  return Object.fromEntries(
    Object.entries(after).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(old.get(key) ?? null),
    ),
  );
}

function readDay(text: string, earliest: Day = 0): Result<Day, LeagueProblem> {
  const day = readIsoDate(text);
  if (day === undefined) return fail('no-day');
  return day < earliest ? fail('ends-first') : ok(day);
}

/** A comma may part the numbers or group their thousands. Where a space follows any comma, only those part them. */
function readPoints(text: string): Result<number[], LeagueProblem> {
  const separator = /,\s|;/.test(text.trim()) ? /,\s|,$|;/ : /[,\s]/;
  const parts = text
    .trim()
    .split(separator)
    .filter((part) => part.trim() !== '');
  const points = parts.flatMap((part) => {
    const read = readWholeNumber(part);
    // The "000" of "1,000" is no second place.
    return read.ok && read.value >= 0 && read.value <= MAX_POINTS && !/^0\d/.test(part)
      ? read.value
      : [];
  });
  if (points.length === 0 || points.length < parts.length || points.length > MAX_LISTED_PLACES) {
    return fail('bad-points');
  }
  return neverRises(points) ? ok(points) : fail('points-rise');
}

function readCount(text: string): Result<number | null, LeagueProblem> {
  if (text.trim() === '') return ok(null);
  const read = readWholeNumber(text);
  return read.ok && read.value >= 1 ? read : fail('bad-count');
}
