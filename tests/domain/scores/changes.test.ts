import { expect, test } from 'vitest';
import { effectOf, type Change } from '../../../src/domain/scores/changes.ts';
import { planImport } from '../../../src/domain/scores/importPlan.ts';
import { outcome } from '../outcome.ts';
import { applied, BONUS, crowd, hallOf, MONDAY, TUESDAY } from './halls.ts';

const MOST = Number.MAX_SAFE_INTEGER;
const hall = hallOf({ Ann: 30, Bob: 20 }, { Ann: 1 });
const rows = [
  { name: 'ANN', score: 5 },
  { name: 'Cy', score: 8 },
  { name: 'cy', score: 7 },
];

const onAllTime = (change): Change => ({ board: 'allTime', ...change });
const listed = (board) => [...board].flat().join(' ');

test.each([
  [{ kind: 'enter', name: 'Cy', points: 5 }, 'Ann 30 Bob 20 Cy 5'],
  [{ kind: 'enter', name: 'ANN', points: 5 }, 'Bob 20 Ann 35'],
  [{ kind: 'replace', name: 'Ann', score: 5 }, 'Bob 20 Ann 5'],
  [{ kind: 'remove', name: 'Ann' }, 'Bob 20'],
  [{ kind: 'rename', name: 'Ann', to: 'Anna' }, 'Anna 30 Bob 20'],
  [{ kind: 'rename', name: 'Ann', to: 'ANN' }, 'ANN 30 Bob 20'],
  [{ kind: 'rename', name: 'Bob', to: 'ann', rule: 'highest' }, 'Ann 30'],
  [{ kind: 'rename', name: 'Bob', to: 'ann', rule: 'add' }, 'Ann 50'],
  [{ kind: 'rename', name: 'Bob', to: 'ann', rule: 'replace' }, 'Ann 20'],
  [{ kind: 'import', rows, rule: 'highest' }, 'Ann 30 Bob 20 Cy 8'],
  [{ kind: 'import', rows, rule: 'add' }, 'Bob 20 Ann 35 Cy 15'],
  [{ kind: 'import', rows, rule: 'replace' }, 'Bob 20 Ann 5 Cy 7'],
])('%j leaves %s', (change, board) => {
  const { allTime, monday } = applied(hall, onAllTime(change)).hall.boards;
  expect([listed(allTime), listed(monday)]).toEqual([board, 'Ann 1']);
});

test.each<[string, Change, number, string, string]>([
  ['a game on Monday', { kind: 'game', name: 'ann', points: 300 }, MONDAY, '330', 'Ann 301'],
  ['a game on Tuesday', { kind: 'game', name: 'ann', points: 300 }, TUESDAY, '330', 'Ann 1'],
  ['the bonus', BONUS, MONDAY, '30', 'Ann 101'],
  ['a new Monday', { kind: 'new-monday' }, MONDAY, '30', ''],
])('%s reaches the right boards', (_, change, at, allTime, monday) => {
  const { boards } = applied(hall, change, at).hall;
  expect([String(boards.allTime.get('Ann')), listed(boards.monday)]).toEqual([allTime, monday]);
});

test.each([
  [{ kind: 'enter', name: 'Ann', points: MOST }, 'out-of-range'],
  [{ kind: 'import', rows: [{ name: 'Ann', score: MOST }], rule: 'add' }, 'out-of-range'],
  [{ kind: 'remove', name: 'Cy' }, 'player-gone'],
  [{ kind: 'replace', name: 'Cy', score: 1 }, 'player-gone'],
  [{ kind: 'rename', name: 'Cy', to: 'Di' }, 'player-gone'],
  [{ kind: 'rename', name: 'Bob', to: 'ann' }, 'name-taken'],
  [BONUS, 'nobody-there'],
  [{ kind: 'new-monday' }, 'nobody-there'],
])('%j is refused as %s', (change, refusal) => {
  expect(outcome(effectOf(hallOf({ Ann: 30, Bob: 20 }), onAllTime(change), MONDAY))).toBe(refusal);
});

test('a second bonus on the same day has to be meant', () => {
  const once = applied(hall, BONUS).hall;
  expect(outcome(effectOf(once, BONUS, MONDAY + 3_600_000))).toBe('bonus-repeated');
  expect(effectOf(once, { ...BONUS, evenIfRepeated: true }, MONDAY).ok).toBe(true);
  expect(effectOf(once, BONUS, TUESDAY).ok).toBe(true);
});

test('a board of 100,000 takes more points but no more players', () => {
  const full = hallOf(crowd(100_000));
  const enter = (name) => effectOf(full, onAllTime({ kind: 'enter', name, points: 1 }), MONDAY);
  expect(enter('Player 7').ok).toBe(true);
  expect(outcome(enter('Newcomer'))).toBe('board-full');
  expect(planImport(full.boards.allTime, rows, 'add').refusal).toBe('board-full');
});

test('an import’s preview tells of known and repeated names', () => {
  expect(planImport(hall.boards.allTime, rows, 'highest')).toMatchObject({
    known: 1,
    repeated: [{ name: 'Cy', score: 8, times: 2 }],
    refusal: undefined,
  });
});

test('a sum that has left the safe range is not brought back by a later row', () => {
  const swing = [MOST, -MOST].map((score) => ({ name: 'Ann', score }));
  expect(planImport(hall.boards.allTime, swing, 'add').refusal).toBe('out-of-range');
});
