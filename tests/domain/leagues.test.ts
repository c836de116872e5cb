import { expect, test } from 'vitest';
import { isoDate, readIsoDate } from '../../src/domain/calendar.ts';
import { nextRun } from '../../src/domain/leagues/league.ts';
import { leagueToCsv } from '../../src/domain/leagues/leagueCsv.ts';
import {
  changedSettings,
  newLeagueDraft,
  readLeague,
} from '../../src/domain/leagues/leagueForm.ts';
import { boardResults, pointsFor } from '../../src/domain/leagues/standings.ts';

const day = (text: string) => readIsoDate(text) ?? NaN;
const draft = { ...newLeagueDraft(day('2028-02-10')), name: 'Cup', boards: ['a', 'b'] };
const settings = readLeague(draft).settings ?? expect.unreachable();
const league = { ...settings, id: 'cup', hidden: false };

test('after the listed places the points fall by one a place, down to 0', () => {
  expect([1, 2, 3, 4, 88, 89].map((rank) => pointsFor([100, 90, 85], rank))).toEqual([
    100, 90, 85, 84, 0, 0,
  ]);
  expect([1, 2, 3].map((rank) => pointsFor([100], rank))).toEqual([100, 99, 98]);
});

test('only a player’s best boards count', () => {
  const results = boardResults({ points: [10], boardsThatCount: 2 }, { ranks: '3 0 1 3' });
  expect(results.map((result) => result?.counts)).toEqual([true, undefined, true, false]);
});

test('a new league lasts for this month', () => {
  expect([draft.first, draft.last]).toEqual(['2028-02-01', '2028-02-29']);
});

test.each([
  ['100, 90, 85', [100, 90, 85]],
  ['100,90,85', [100, 90, 85]],
  [' 100 90  85 ', [100, 90, 85]],
  ['100; 90; 90;', [100, 90, 90]],
  ['100, 90,', [100, 90]],
  ['1,000, 900', [1000, 900]],
  ['১০০, ৯০', [100, 90]],
  ['1,000', 'bad-points'],
  ['', 'bad-points'],
  ['10, -1', 'bad-points'],
  ['7.5, 5', 'bad-points'],
  ['10, 11', 'points-rise'],
])('points typed as “%s” are %j', (points, expected) => {
  const read = readLeague({ ...draft, points });
  expect(read.settings?.points ?? read.problems.points).toEqual(expected);
});

test('each field that is wrong has its own problem', () => {
  const wrong = {
    name: ' ',
    boards: [],
    first: '2028-03-02',
    last: '2028-03-01',
    points: '1, 2',
    boardsThatCount: '0',
  };
  expect(readLeague(wrong)).toEqual({
    problems: {
      name: 'no-name',
      boards: 'no-boards',
      last: 'ends-first',
      points: 'points-rise',
      boardsThatCount: 'bad-count',
    },
  });
});

test('an edit holds only what was changed', () => {
  expect(changedSettings(league, { ...settings, boardsThatCount: 1 })).toEqual({
    boardsThatCount: 1,
  });
});

test.each([
  ['2028-02-10', '2028-03-01 2028-03-31'],
  ['2028-12-31', '2028-12-01 2028-12-31'],
])('run again on %s, a February league lasts %s', (today, days) => {
  const { first, last } = nextRun(league, day(today)).days;
  expect(`${isoDate(first)} ${isoDate(last)}`).toBe(days);
});

test('in the CSV, names of players and boards stay text', () => {
  const rows = [{ rank: 1, player: 'p', name: '=1+1', points: 90, ranks: '2 0' }];
  expect(leagueToCsv(league, rows, ['Rank', '@Lap'], '.')).toBe(
    "\uFEFFRank,'@Lap\r\n1,'=1+1,90,2,90,,\r\n",
  );
});
