import { afterEach, expect, test, vi } from 'vitest';
import { dayOf, isoDate } from '../../../src/domain/calendar.ts';
import {
  bestBefore,
  dailyStreak,
  resultOf,
  statistics,
  withResult,
  type GameResult,
} from '../../../src/domain/game/results.ts';
import { dailySeed } from '../../../src/domain/game/setup.ts';
import { chosenSource, DEFAULT_PREFERENCES } from '../../../src/domain/preferences.ts';
import { ENGLISH, movesOf, play, startGame } from './games.ts';

afterEach(() => vi.unstubAllEnvs());

const RESULT: GameResult = {
  id: '1978-0',
  startedAt: 0,
  day: dayOf(0),
  mode: 'daily',
  list: 'en',
  words: 2,
  misses: 1,
  postedAs: null,
};

const dailyOn = (day: number) => ({ ...RESULT, day });

test.each([
  ['Europe/Budapest', '2026-03-29T00:00+01:00', '2026-03-29T23:59+02:00'],
  ['Europe/Budapest', '2026-10-25T00:00+02:00', '2026-10-25T23:59+01:00'],
  ['America/New_York', '2026-11-01T00:00-04:00', '2026-11-01T23:59-05:00'],
  ['Asia/Dhaka', '2026-03-29T00:00+06:00', '2026-03-29T23:59+06:00'],
  ['Pacific/Kiritimati', '2026-03-29T00:00+14:00', '2026-03-29T23:59+14:00'],
])('in %s the daily game of %s is everyone’s, and lasts until %s', (zone, from, to) => {
  const date = from.slice(0, 10);
  vi.stubEnv('TZ', 'UTC');
  const everyones = dailySeed(Date.parse(date), ENGLISH);

  vi.stubEnv('TZ', zone);
  const moments = [Date.parse(from) - 1, Date.parse(from), Date.parse(to), Date.parse(to) + 60_000];
  const isTodays = moments.map((moment) => dailySeed(moment, ENGLISH) === everyones);
  expect(isTodays).toEqual([false, true, true, false]);
  expect(isoDate(dayOf(Date.parse(to)))).toBe(date);
  expect(dailyStreak(moments.map(dayOf).map(dailyOn), dayOf(Date.parse(to)) + 1)).toBe(3);
});

test('the daily game follows the word language, but no theme or own list', () => {
  const choices = { ...DEFAULT_PREFERENCES, mode: 'daily', theme: 'food', words: 'own' } as const;
  const source = chosenSource({ ...choices, ownWords: ['CAT'] }, 'hu');
  expect(source).toEqual({ list: 'hu', theme: 'all' });
  expect(dailySeed(0, source)).not.toBe(dailySeed(0, ENGLISH));
});

test.each([
  [[8, 9, 10], 3],
  [[8, 9], 2],
  [[7, 9, 10, 10], 2],
  [[7, 8], 0],
])('daily games on days %j are a streak of %i on day 10', (days, streak) => {
  const classic = { ...dailyOn(9), mode: 'classic' } as const;
  expect(dailyStreak([classic, ...days.map(dailyOn)], 10)).toBe(streak);
});

test('a game has one result, however often it is saved', () => {
  expect(resultOf(movesOf('F@1 M@2 F@3').reduce(play, startGame({ kind: 'daily' })))).toEqual(
    RESULT,
  );
  expect(withResult(withResult([], RESULT), RESULT)).toEqual([RESULT]);
});

test('the best to beat is that of the other games on the same list', () => {
  const weaker = { ...RESULT, id: 'weaker', words: 1 };
  const hungarian = { ...RESULT, id: 'hungarian', list: 'hu', words: 9 } as const;
  expect(bestBefore([weaker, hungarian, RESULT], RESULT)).toBe(1);
});

test('statistics add up, and are zero before the first game', () => {
  const results = [RESULT, { ...RESULT, words: 4 }];
  expect(statistics(results)).toEqual({ games: 2, words: 6, best: 4, average: 3, accuracy: 0.75 });
  expect(statistics([])).toEqual({ games: 0, words: 0, best: 0, average: 0, accuracy: 0 });
});
