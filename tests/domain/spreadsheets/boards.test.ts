import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameKey, readName } from '../../../src/domain/scores/names.ts';
import { isLowerBetter } from '../../../src/domain/scores/rules.ts';
import { fromColumns, toColumns } from '../../../src/domain/scores/schemas.ts';
import { boardsToCsv, boardToCsv } from '../../../src/domain/spreadsheets/export.ts';
import { scores as bnScores } from '../../../src/i18n/bn/scores.ts';
import { spreadsheets as bn } from '../../../src/i18n/bn/spreadsheets.ts';
import { scores as enScores } from '../../../src/i18n/en/scores.ts';
import { spreadsheets as en } from '../../../src/i18n/en/spreadsheets.ts';
import { scores as huScores } from '../../../src/i18n/hu/scores.ts';
import { spreadsheets as hu } from '../../../src/i18n/hu/spreadsheets.ts';
import { valueOf } from '../outcome.ts';
import { BOARDS, named, preview, told } from './preview.ts';

const headersOf = ({ headers, time }, { files }) => ({ ...headers, time, ...files.headers });
const titleOf = (board) => board.name ?? 'Fixed';
const ENGLISH = { headers: headersOf(enScores, en), decimalMark: '.', titleOf } as const;
const HUNGARIAN = { headers: headersOf(huScores, hu), decimalMark: ',', titleOf } as const;
const BENGALI = { headers: headersOf(bnScores, bn), decimalMark: '.', titleOf } as const;
const [ALL_TIME, MONDAY] = BOARDS;

const full = (board, players) => ({
  board,
  ...toColumns(
    new Map(
      [...new Map(players)].toSorted(([, a], [, b]) => (isLowerBetter(board.rule) ? a - b : b - a)),
    ),
  ),
});

test('the outlook counts the new, the changed, the unchanged and the removed', async () => {
  const held = { 'all-time': { Ann: 5, Bob: 9, Cy: 1, Di: 2 } };
  const file = 'ANN,8\nBob,4\nEd,3\ned,6';
  expect(await preview(file, { held })).toMatchObject({
    scores: 4,
    players: 3,
    added: 1,
    changed: 2,
    unchanged: 0,
    removed: 0,
  });
  expect(await preview(file, { held, clear: true })).toMatchObject({
    changed: 2,
    removed: 2,
  });
  expect((await preview('Bob,9', { held })).refusal).toBe('unchanged');
});

test('a machine column finds the hall’s boards, and makes the others', async () => {
  const file =
    'Game,Name,Result\n,Cy,1\nPINBALL,Ann,500\nRally,Ann,1:23.4\nMaze,Bob,7\nrally,Bob,90';
  const options = { boards: [...BOARDS, named('Pinball', 'total')] };
  const { batches, ...outlook } = await preview(file, options);
  expect(batches).toMatchObject([
    { board: named('Pinball', 'total'), names: ['Ann'], values: [500] },
    {
      board: { kind: 'new', name: 'Rally', rule: 'fastest', hidden: false },
      names: ['Ann', 'Bob'],
      values: [83_400, 90_000],
    },
    {
      board: { kind: 'new', name: 'Maze', rule: 'best', hidden: false },
      names: ['Bob'],
      values: [7],
    },
  ]);
  expect(outlook).toMatchObject({ scores: 4, players: 2 });
  expect(await told(file, options)).toContain('2: no-machine');
});

test.each([
  [198, undefined],
  [199, 'too-many-boards'],
])('%i new boards beside the hall’s two: %s', async (count, refusal) => {
  const file = Array.from({ length: count }, (_, row) => `Machine ${row},Ann,5`).join('\n');
  expect(
    (await preview(file, { overrides: { roles: ['machine', 'name', 'score'] } })).refusal,
  ).toBe(refusal);
});

test('an exported board whose name looks like a ditto mark stays a board of its own', async () => {
  const boards = ['Comet', '-', 'Ditto'].map((name) => full(named(name, 'best'), [['Ann', 5]]));
  expect(await told(boardsToCsv(boards, ENGLISH))).toBe(
    '[Comet, best] Ann 5, [-, best] Ann 5, [Ditto, best] Ann 5',
  );
});

test('exported points are not read as seconds by a board of the same name', async () => {
  const csv = boardsToCsv([full(named('Rally', 'best'), [['Ann', 500]])], ENGLISH);
  expect(await told(csv, { boards: [named('Rally', 'fastest')] })).toBe('2: other-rule');
});

test.each([
  ['Zoë', 'Zoë'],
  ['=1+1', "'=1+1"],
  ['\t=1+1', `"'\t'=1+1"`],
  ['Al;=1+1;', `"Al;'=1+1;"`],
  ['Al, @x', `"Al,' @x"`],
  ['\u00A0\u200D+1', "'\u00A0\u200D+1"],
  ['@home', "'@home"],
  ['007', "'007"],
  ['3/4', "'3/4"],
  ['a;b', '"a;b"'],
])('a spreadsheet gets %j as text, and a negative score as a number', (name, cell) => {
  const board = full(named(name, 'best'), [[name, -5]]);
  expect(boardToCsv(board, ENGLISH)).toBe(`\uFEFFRank,Name,Score\r\n1,${cell},-5\r\n`);
  expect(boardsToCsv([board], ENGLISH)).toContain(`\r\n${cell},best,1,${cell},-5\r\n`);
});

test('times are written fastest first, and semicolons used where the comma is the decimal mark', () => {
  const board = full(named('Rally', 'fastest'), [
    ['Ann', 83_456],
    ['Bob', 67_000],
    ['Cy', 67_000],
  ]);
  expect(boardToCsv(board, HUNGARIAN)).toBe(
    '\uFEFFHely;Név;Idő\r\n1;Bob;1:07.000\r\n1;Cy;1:07.000\r\n3;Ann;1:23.456\r\n',
  );
});

const AWKWARD = [
  'Total',
  'Name',
  'Score',
  'sep=',
  '2026',
  '0',
  ' ',
  'best',
  ...`'"=+-@,;|:`.split(''),
];
const anyName = fc
  .oneof(
    fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 6 }),
    fc.constantFrom(...AWKWARD),
    fc.string({ unit: 'binary' }),
  )
  .map((text) => readName(text))
  .filter(({ ok }) => ok)
  .map(valueOf);

function anyBoard(board) {
  const value =
    board.rule === 'fastest'
      ? fc.integer({ min: 1, max: 3_599_999_999 })
      : fc.oneof(fc.nat(3), fc.maxSafeInteger());
  return fc
    .uniqueArray(fc.tuple(anyName, value), { minLength: 1, selector: ([name]) => nameKey(name) })
    .map((players) => full(board, players));
}

const standings = (players) => [...fromColumns(players)];

test.each([ENGLISH, HUNGARIAN, BENGALI])(
  'an export under $headers.name imports as the same boards',
  async (wording) => {
    const own = [
      named('Monday', 'best'),
      named('=Rally', 'fastest'),
      named('Golf', 'lowest'),
      { ...named('1942', 'total'), hidden: true },
    ];
    const hall = fc.tuple(...[ALL_TIME, MONDAY, ...own].map(anyBoard));
    await fc.assert(
      fc.asyncProperty(hall, async (boards) => {
        const all = await preview(boardsToCsv(boards, wording), wording);
        expect([all.question, all.warnings]).toEqual([undefined, []]);
        expect(all.batches.map(({ board }) => board)).toEqual([
          ALL_TIME,
          MONDAY,
          ...own.map(({ name, rule, hidden }) => ({ kind: 'new', name, rule, hidden })),
        ]);
        for (const [place, each] of boards.entries()) {
          const one = await preview(boardToCsv(each, wording), { ...wording, board: each.board });
          const expected = standings(each);
          expect(standings(one.batches[0])).toEqual(expected);
          expect(standings(all.batches[place])).toEqual(expected);
        }
      }),
      { numRuns: 30 },
    );
  },
);

test('boards that were hidden when they were exported are hidden by the import', async () => {
  const hidden = [MONDAY, named('Secret', 'best')].map((board) => ({ ...board, hidden: true }));
  const boards = [ALL_TIME, ...hidden].map((board) => full(board, [['Ann', 5]]));
  const { batches } = await preview(boardsToCsv(boards, ENGLISH), ENGLISH);
  expect(batches.map(({ board }) => board.hidden)).toEqual([false, true, true]);
});

test('the preview says who would lead, by the board’s rule and with its scores so far', async () => {
  const leaderOn = async (board, options = {}) =>
    (await preview('Ann,44\nBob,51\nAnn,39', { board, ...options })).boards[0].leader;
  expect(await leaderOn(named('Golf', 'best'))).toEqual({ name: 'Bob', value: 51 });
  expect(await leaderOn(named('Golf', 'lowest'))).toEqual({ name: 'Ann', value: 39 });
  const held = { Golf: { Cy: 30 } };
  expect(await leaderOn(named('Golf', 'lowest'), { held })).toEqual({ name: 'Cy', value: 30 });
  expect((await leaderOn(named('Golf', 'lowest'), { held, clear: true })).name).toBe('Ann');
});

test.each([
  ['Player,Comet,Taxi\nAnn,9,4', '[Comet] Ann 9, [Taxi] Ann 4'],
  ['Taxi,Ann,9\nComet,Bob,4', '[Taxi] Ann 9, [Comet] Bob 4'],
  ['Player,Comet,Maze\nAnn,900,400', 'scores? board-each | Comet | Maze'],
])('in %j, the names of the hall’s boards say where scores go', async (file, shown) => {
  expect(await told(file, { boards: [named('Comet', 'best'), named('Taxi', 'best')] })).toBe(shown);
});
