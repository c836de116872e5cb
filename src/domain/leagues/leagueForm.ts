import { isoDate, readIsoDate, type Day } from '../calendar.ts';
import { readWholeNumber } from '../numbers.ts';
import { fail, ok, type Result } from '../result.ts';
import { readName, type NameProblem } from '../scores/names.ts';
import {
  DEFAULT_POINTS,
  monthOf,
  MAX_LEAGUE_BOARDS,
  MAX_LISTED_PLACES,
  MAX_POINTS,
  neverRises,
  type LeagueSettings,
} from './league.ts';

/** A league's settings as they are typed. */
export interface LeagueDraft {
  readonly name: string;
  readonly boards: readonly string[];
  readonly first: string;
  readonly last: string;
  readonly points: string;
  /** Empty for all of them. */
  readonly boardsThatCount: string;
}

export type LeagueProblem =
  | NameProblem
  | 'no-boards'
  | 'too-many-boards'
  | 'no-day'
  | 'ends-first'
  | 'bad-points'
  | 'points-rise'
  | 'bad-count';

export type LeagueProblems = Partial<Record<keyof LeagueDraft, LeagueProblem>>;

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
}: LeagueSettings): LeagueDraft {
  return {
    name,
    boards,
    first: isoDate(days.first),
    last: isoDate(days.last),
    points: points.join(', '),
    boardsThatCount: String(boardsThatCount ?? ''),
  };
}

/** Gives the settings, or the problem of each field that has one. */
export function readLeague(draft: LeagueDraft): {
  settings?: LeagueSettings;
  problems: LeagueProblems;
} {
  const problems: LeagueProblems = {};
  function take<Value>(
    field: keyof LeagueDraft,
    read: Result<Value, LeagueProblem>,
  ): Value | undefined {
    if (!read.ok) problems[field] = read.problem;
    return read.ok ? read.value : undefined;
  }

  const name = take('name', readName(draft.name));
  const boards = take('boards', readBoards(draft.boards));
  const first = take('first', readDay(draft.first));
  const last = take('last', readDay(draft.last, first));
  const points = take('points', readPoints(draft.points));
  const boardsThatCount = take(
    'boardsThatCount',
    readCount(draft.boardsThatCount, draft.boards.length),
  );
  if (
    !name ||
    !boards ||
    first === undefined ||
    last === undefined ||
    !points ||
    boardsThatCount === undefined
  ) {
    return { problems };
  }
  return { settings: { name, boards, days: { first, last }, points, boardsThatCount }, problems };
}

/** Only the settings that differ, so that an edit leaves alone what another desk has changed meanwhile. */
export function changedSettings(
  before: LeagueSettings,
  after: LeagueSettings,
): Partial<LeagueSettings> {
  const old = new Map(Object.entries(before));
  return Object.fromEntries(
    Object.entries(after).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(old.get(key)),
    ),
  );
}

function readBoards(boards: readonly string[]): Result<string[], LeagueProblem> {
  if (boards.length === 0) return fail('no-boards');
  return boards.length > MAX_LEAGUE_BOARDS ? fail('too-many-boards') : ok([...boards]);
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

function readCount(text: string, boards: number): Result<number | null, LeagueProblem> {
  if (text.trim() === '') return ok(null);
  const read = readWholeNumber(text);
  return read.ok && read.value >= 1 && read.value <= (boards || MAX_LEAGUE_BOARDS)
    ? read
    : fail('bad-count');
}
