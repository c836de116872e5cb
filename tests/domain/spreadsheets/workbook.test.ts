import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LARGEST_UNPACKED_BYTES } from '../../../src/domain/spreadsheets/limits.ts';
import { workbook } from '../../support/workbook.js';
import { named, preview, told } from './preview.ts';

const RALLY = { board: named('Rally', 'fastest') };

test('the first sheet with scores is proposed, and another can be chosen', async () => {
  const file = workbook({
    Cover: [['Arcade league'], ['Season', 4]],
    Empty: [],
    Pinball: [
      ['Name', 'Score'],
      ['Ann', 5],
    ],
    Maze: [
      ['Name', 'Score'],
      ['Bob', 7],
    ],
  });
  expect((await preview(file)).outline).toMatchObject({
    sheets: ['Cover', 'Pinball', 'Maze'],
    sheet: 1,
  });
  expect(await told(file)).toBe('Ann 5');
  expect(await told(file, { overrides: { sheet: 2 } })).toBe('Bob 7');
});

test('a number is never taken for thousands, and a formula’s crumb is no decimal', async () => {
  const file = workbook({
    One: [
      ['Ann', 83.456],
      ['Bob', 0.1 * 3 * 10],
    ],
  });
  expect(await told(file)).toBe('Bob 3, 1: not-whole');
  expect(await told(file, RALLY)).toBe('Ann 83456, Bob 3000');
});

test.each([0, 1])(
  'times are exact to the millisecond, and dates passed over (1904: %i)',
  async (date1904) => {
    const times = [...Array.from({ length: 40 }, (_, row) => 83_440 + row), 90_000_001];
    const rows = times.map((time, row) => [{ day: 46_083 }, `Car ${row}`, { time }]);
    const { batches } = await preview(workbook({ Laps: rows }, { date1904 }), RALLY);
    expect(batches[0].values).toEqual(times);
  },
);

test('formatting far from the table is no obstacle', async () => {
  const rows = '<row r="1"><c r="A1" t="str"><v>Ann</v></c><c r="B1"><v>5</v></c></row>';
  const formatted = '<row r="9000"><c r="XFD9000" s="1"/></row>';
  expect(await told(workbook({ One: rows + formatted }))).toBe('Ann 5');
});

test.each([
  [
    'a far cell',
    () => workbook({ One: '<row r="2000"><c s="0" r="XFD2000"><v>1</v></c></row>' }),
    'too-many-cells',
  ],
  ['a row past the last', () => workbook({ One: '<row r="1e9"/>' }), 'too-many-cells'],
  [
    'too much to unpack',
    () => workbook({ One: ' '.repeat(LARGEST_UNPACKED_BYTES) }),
    'unpacks-too-big',
  ],
  ['no rows', () => workbook({ One: [] }), 'no-rows'],
  ['its end missing', () => workbook({ One: [['Ann', 5]] }).subarray(0, 300), 'not-a-workbook'],
  ['no workbook in its zip', () => zipSync({ 'notes.xml': new Uint8Array(1) }), 'not-a-workbook'],
])('a workbook with %s is refused', async (_, make, kind) => {
  expect(await told(make())).toBe(`refused: ${kind}`);
});
