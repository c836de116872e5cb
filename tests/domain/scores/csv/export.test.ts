import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv } from '../../../../src/domain/scores/csv/export.ts';
import { planImport } from '../../../../src/domain/scores/importPlan.ts';
import { columnsOf } from '../../../../src/state/import/importer.ts';
import { readName } from '../../../../src/domain/scores/names.ts';
import { rank } from '../../../../src/domain/scores/ranking.ts';
import { valueOf } from '../../outcome.ts';
import { importText } from './importText.ts';

const ENGLISH = { rank: 'Rank', name: 'Name', score: 'Score' };
const HUNGARIAN = { rank: 'Hely', name: 'Név', score: 'Pontszám' };
const BENGALI = { rank: 'স্থান', name: 'নাম', score: 'স্কোর' };

const boardOf = (players) =>
  planImport(new Map(), 'total', columnsOf({ players, leftOut: [] }), {
    merge: 'best',
    clear: false,
  }).players;

test.each([
  ['Zoë', '1,Zoë,-5'],
  ['=1+1', "1,'=1+1,-5"],
  ['@home', "1,'@home,-5"],
  ['007', "1,'007,-5"],
  ['3/4', "1,'3/4,-5"],
  ['a;b', '1,"a;b",-5'],
])('a spreadsheet gets %s as text, and a negative score as a number', (name, row) => {
  expect(toCsv(new Map([[name, -5]]), ENGLISH, '.')).toBe(`\uFEFFRank,Name,Score\r\n${row}\r\n`);
});

test('semicolons part the cells where the comma is the decimal mark', () => {
  expect(toCsv(new Map([['Ann', 5]]), HUNGARIAN, ',')).toContain('1;Ann;5');
});

test.each([
  [ENGLISH, '.'],
  [HUNGARIAN, ','],
  [BENGALI, '.'],
] as const)('an export under %j imports as the same ranking', (headers, mark) => {
  const awkward = ['Total', 'Name', 'Score', 'sep=', '2026', '0', ' ', ...`'"=+-@,;|:`.split('')];
  const anyName = fc
    .oneof(
      fc.string({ unit: fc.constantFrom(...awkward), maxLength: 6 }),
      fc.constantFrom(...awkward),
      fc.string({ unit: 'binary' }),
    )
    .map(readName)
    .filter(({ ok }) => ok)
    .map(valueOf);
  const anyPlayer = fc.record({ name: anyName, score: fc.oneof(fc.nat(2), fc.maxSafeInteger()) });

  fc.assert(
    fc.property(fc.array(anyPlayer, { minLength: 1 }).map(boardOf), (board) => {
      const { players } = valueOf(importText(toCsv(board, headers, mark)));
      expect(rank(boardOf(players), 'total')).toEqual(rank(board, 'total'));
    }),
    { numRuns: 200 },
  );
});
