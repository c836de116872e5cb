import { expect, test } from 'vitest';
import { isoDate, readIsoDate } from '../../src/domain/calendar.ts';
import { nextPeriod } from '../../src/domain/leagues/league.ts';
import { leagueToCsv } from '../../src/domain/leagues/leagueCsv.ts';
import {
  changedSettings,
  newLeagueDraft,
  readLeague,
} from '../../src/domain/leagues/leagueForm.ts';
import { resultsOf } from '../../src/domain/leagues/rows.ts';
import { pointsFor } from '../../src/domain/leagues/standings.ts';

const day = (text: string) => readIsoDate(text) ?? NaN;
const draft = { ...newLeagueDraft(day('2028-02-10')), name: 'Cup', boards: ['a', 'b'] };
const settings = readLeague(draft).settings;
const league = { ...settings, id: 'cup', hidden: false };

test('after the listed places the points fall by one a place, down to 0', () => {
  expect([1, 2, 3, 4, 88, 89].map((rank) => pointsFor([100, 90, 85], rank))).toEqual([
    100, 90, 85, 84, 0, 0,
  ]);
  expect([1, 2, 3].map((rank) => pointsFor([100], rank))).toEqual([100, 99, 98]);
});

test('only a player’s best boards count', () => {
  const results = resultsOf(league, { ranks: '3 0 1 3' }, 2);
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
  expect(read.problems.points ?? read.settings.points).toEqual(expected);
});

test('each field that is wrong has its own problem', () => {
  const wrong = {
    ...draft,
    name: ' ',
    boards: [],
    first: '2028-03-02',
    last: '2028-03-01',
    points: '1, 2',
    boardsThatCount: '0',
  };
  expect(readLeague(wrong)).toMatchObject({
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
  [{}, '2028-02-10', '2028-03-01 2028-03-31'],
  [{}, '2028-12-31', '2028-12-01 2028-12-31'],
  [{ last: '2028-02-10' }, '2028-02-05', '2028-02-11 2028-02-20'],
  [{ last: '2028-02-10' }, '2028-02-21', '2028-02-21 2028-03-01'],
  [{ isSeason: true }, '2028-02-29', '2028-03-07 2028-04-04'],
])('a league from 1 February with %j, run again on %s, lasts %s', (changes, today, days) => {
  const { first, last } = nextPeriod(
    { ...league, ...readLeague({ ...draft, ...changes }).settings },
    day(today),
  );
  expect(`${isoDate(first)} ${isoDate(last)}`).toBe(days);
});

test.each([
  [{ last: '2030-03-01' }, { last: 'too-long' }],
  [{ last: '2028-02-07', finalists: '4' }, { finalists: 'no-rounds' }],
  [
    { boardPoints: '1, 2', roundsThatCount: 'x' },
    { boardPoints: 'points-rise', roundsThatCount: 'bad-count' },
  ],
])('a season with %j is refused', (changes, problems) => {
  expect(readLeague({ ...draft, isSeason: true, ...changes }).problems).toEqual(problems);
});

test('in the CSV, names of players and boards stay text', () => {
  const rows = [{ rank: 1, player: 'p', name: '=1+1', points: 90, ranks: '2 0' }];
  expect(leagueToCsv(league, rows, ['Rank', '@Lap'], '.')).toBe(
    "\uFEFFRank,'@Lap\r\n1,'=1+1,90,2,90,,\r\n",
  );
});

test('a season’s CSV has half points in the language’s own decimals', () => {
  const rows = [
    { rank: 1, player: 'p', name: 'Ann', points: 39.5, ranks: '1 1', earned: '19.5 20' },
  ];
  expect(leagueToCsv(league, rows, [], ',')).toContain('1;Ann;"39,5";1;"19,5";1;20');
});
