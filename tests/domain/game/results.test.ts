import { afterEach, expect, test, vi } from 'vitest';
import { dayOf, isoDate } from '../../../src/domain/calendar.ts';
import { statusOf } from '../../../src/domain/game/challenge.ts';
import { minutesToNextDaily } from '../../../src/domain/game/daily.ts';
import { advance } from '../../../src/domain/game/game.ts';
import { medalFor, nextMedal } from '../../../src/domain/game/medals.ts';
import { timedList, toOwnList } from '../../../src/domain/game/ownLists.ts';
import { bestGame, bestLesson, isReplay, statistics } from '../../../src/domain/game/records.ts';
import {
  dailyStreaks,
  listOf,
  resultOf,
  withResult,
  type GameResult,
} from '../../../src/domain/game/results.ts';
import {
  builtInList,
  DEFAULT_PREFERENCES,
  PREFERENCES_FORMAT,
} from '../../../src/domain/preferences.ts';
import { setupSchema } from '../../../src/domain/game/setup.ts';
import { readSaved, readWith } from '../../../src/domain/saved.ts';
import { valueOf } from '../outcome.ts';
import { ENGLISH, movesOf, play, startGame } from './games.ts';

afterEach(() => vi.unstubAllEnvs());

const RESULT: GameResult = {
  id: '1978-0',
  startedAt: 0,
  day: dayOf(0),
  mode: 'challenge',
  list: 'en',
  words: 2,
  misses: 1,
  seed: 1978,
  listKey: null,
  time: 3000,
  hints: 0,
};

const dailyOn = (day: number) => ({ ...RESULT, mode: 'daily', day }) as const;

test.each([
  ['Europe/Budapest', '2026-03-29T00:00+01:00', '2026-03-29T23:59+02:00'],
  ['Europe/Budapest', '2026-10-25T00:00+02:00', '2026-10-25T23:59+01:00'],
  ['America/New_York', '2026-11-01T00:00-04:00', '2026-11-01T23:59-05:00'],
  ['Asia/Dhaka', '2026-03-29T00:00+06:00', '2026-03-29T23:59+06:00'],
  ['Pacific/Kiritimati', '2026-03-29T00:00+14:00', '2026-03-29T23:59+14:00'],
])('in %s the day of %s lasts until %s', (zone, from, to) => {
  const date = from.slice(0, 10);
  vi.stubEnv('TZ', zone);
  const moments = [Date.parse(from) - 1, Date.parse(from), Date.parse(to), Date.parse(to) + 60_000];
  const isTodays = moments.map((moment) => isoDate(dayOf(moment)) === date);
  expect(isTodays).toEqual([false, true, true, false]);
  expect(isoDate(dayOf(Date.parse(to)))).toBe(date);
  expect(dailyStreaks(moments.map(dayOf).map(dailyOn), dayOf(Date.parse(to)) + 1).current).toBe(3);
  expect(minutesToNextDaily(Date.parse(to) + 1)).toBe(1);
});

test('the daily puzzle follows the word language, but no theme or own list', () => {
  const choices = { ...DEFAULT_PREFERENCES, listId: 1, lists: [toOwnList(timedList(['CAT']), 1)] };
  expect(builtInList(choices, 'hu')).toBe('hu');
});

test('a player who had chosen the daily as what Start begins gets the classic game', () => {
  const saved = { version: 2, data: { ...DEFAULT_PREFERENCES, mode: 'daily' } };
  expect(valueOf(readSaved(PREFERENCES_FORMAT, saved))).toEqual(DEFAULT_PREFERENCES);
});

test.each([
  [6, undefined, 'bronze'],
  [7, 'bronze', 'silver'],
  [10, 'bronze', 'silver'],
  [11, 'silver', 'gold'],
  [15, 'silver', 'gold'],
  [16, 'gold', undefined],
])('%i words win %s, and the next medal is %s', (words, won, next) => {
  expect([medalFor(words), nextMedal(words)]).toEqual([won, next]);
});

test.each([
  [[8, 9, 10], 3, 3],
  [[9, 8], 2, 2],
  [[7, 9, 10, 10], 2, 2],
  [[1, 2, 3, 7, 8], 0, 3],
])(
  'daily games on days %j are a streak of %i on day 10, and of %i at most',
  (days, current, longest) => {
    const classic = { ...dailyOn(9), mode: 'classic' } as const;
    expect(dailyStreaks([classic, ...days.map(dailyOn)], 10)).toEqual({ current, longest });
  },
);

test('a game has one result, however often it is saved', () => {
  expect(
    resultOf(movesOf('F@1 M@2 F@3').reduce(play, startGame({ kind: 'challenge', rival: [] }))),
  ).toMatchObject(RESULT);
  expect(withResult(withResult([], RESULT), RESULT)).toEqual([RESULT]);
});

test('only the latest hundred results keep their whole game', () => {
  const result = resultOf(startGame()) ?? RESULT;
  const played = Array.from({ length: 103 }, (_, id) => ({ ...result, id: String(id) }));
  const results = played.reduce<readonly GameResult[]>(withResult, []);
  expect([results.length, results.findIndex(({ game }) => game)]).toEqual([103, 3]);
});

const other = (id: string, changes: Partial<GameResult>) => ({ ...RESULT, id, ...changes });
const ownList = (...words: string[]) => listOf({ list: 'own', words });

test('the first try on some grids counts, and a later one is a replay', () => {
  const again = other('again', { words: 9 });
  const hungarian = other('hungarian', { list: 'hu', seed: 5, words: 4 });
  const results = [RESULT, again, hungarian];
  expect(results.map((result) => isReplay(results, result))).toEqual([false, true, false]);
  expect(bestGame(results, RESULT)).toBe(2);
});

test('a challenge on grids that were played before is a replay', () => {
  const results = [other('sent', { mode: 'classic' }), other('taken', { mode: 'challenge' })];
  expect(results.map((result) => isReplay(results, result))).toEqual([false, true]);
});

test('each own list has its own best, whatever the order and case of its words', () => {
  const results = [
    other('easy', { mode: 'classic', ...ownList('at', 'on'), words: 30 }),
    other('hard', { mode: 'classic', ...ownList('yacht'), words: 3 }),
    other('lesson', { mode: 'lesson', ...ownList('yacht'), words: 40 }),
  ];
  expect(bestGame(results, ownList('ON', 'AT'))).toBe(30);
  expect(bestGame(results, ownList('yacht'))).toBe(3);
});

test('the best lesson has the fewest hints, and of those the least time', () => {
  const lesson = (hints, time) => other(`${hints} ${time}`, { mode: 'lesson', hints, time });
  expect(bestLesson([RESULT, lesson(1, 5), lesson(0, 9000), lesson(0, 8000)], RESULT)?.id).toBe(
    '0 8000',
  );
});

test('statistics add up, but an own list sets no best game', () => {
  const results = [
    RESULT,
    other('own', { mode: 'classic', ...ownList('at', 'on'), words: 12 }),
    other('puzzle', { mode: 'puzzle', words: 8 }),
  ];
  const { spread, ...figures } = statistics(results);
  expect(figures).toEqual({
    games: 2,
    words: 14,
    best: 2,
    average: 7,
    accuracy: 0.875,
    puzzles: 1,
  });
  expect(spread.map(({ games }) => games)).toEqual([1, 0, 1, 0]);
  expect(statistics([])).toMatchObject({ games: 0, words: 0, best: 0, average: 0, accuracy: 0 });
});

test.each([
  [{ kind: 'daily' }, { kind: 'classic' }],
  [
    { kind: 'daily', rival: [] },
    { kind: 'challenge', rival: [] },
  ],
])('a saved timed daily %j goes on as %j', (mode, now) => {
  expect(valueOf(readWith(setupSchema, { ...startGame().setup, mode })).mode).toEqual(now);
});

test('a challenge link knows who is opening it', () => {
  const [mine, theirs] = [movesOf('F@1 F@2'), movesOf('F@3')];
  const played = resultOf(advance(mine.reduce(play, startGame()), { type: 'tick' }, 200_000));
  const results = played ? [played] : [];
  const open = (moves, answers, known = results) =>
    statusOf({ seed: 1978, source: ENGLISH, moves, answers }, known);

  expect(open(mine, undefined, [])).toEqual({ kind: 'new' });
  expect(open(mine, undefined)).toEqual({ kind: 'own-link' });
  expect(open(theirs, mine)).toEqual({ kind: 'played', own: 2, rival: 1 });
  expect(open(mine, theirs)).toEqual({ kind: 'played', own: 2, rival: 1 });
  expect(open(movesOf('F@5 F@6'), undefined)).toEqual({ kind: 'played', own: 2, rival: 2 });
  expect(open(theirs, mine, [])).toEqual({ kind: 'new' });
});
