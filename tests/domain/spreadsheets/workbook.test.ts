import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { isoDate } from '../../../src/domain/calendar.ts';
import { MAX_UNPACKED_BYTES } from '../../../src/domain/spreadsheets/limits.ts';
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
  expect(await preview(file)).toMatchObject({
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
  'times are exact to the millisecond, and dates are days (1904: %i)',
  async (date1904) => {
    const times = [...Array.from({ length: 40 }, (_, row) => 83_440 + row), 90_000_001];
    const rows = times.map((time, row) => [{ day: 46_083 }, `Car ${row}`, { time }]);
    const { batches } = await preview(workbook({ Laps: rows }, { date1904 }), RALLY);
    expect(batches[0].values).toEqual(times);
    expect(isoDate(batches[0].days[0])).toBe(date1904 ? '2030-03-03' : '2026-03-02');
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
    'workbook-too-big',
  ],
  ['a row past the last', () => workbook({ One: '<row r="1e9"/>' }), 'workbook-too-big'],
  [
    'too much to unpack',
    () => workbook({ One: ' '.repeat(MAX_UNPACKED_BYTES) }),
    'workbook-too-big',
  ],
  ['no rows', () => workbook({ One: [] }), 'no-rows'],
  ['its end missing', () => workbook({ One: [['Ann', 5]] }).subarray(0, 300), 'not-a-workbook'],
  ['no workbook in its zip', () => zipSync({ 'notes.xml': new Uint8Array(1) }), 'not-a-workbook'],
])('a workbook with %s is refused', async (_, make, kind) => {
  expect(await told(make())).toBe(`refused: ${kind}`);
});

test.each(['hidden', 'veryHidden'])(
  'a %s sheet can be chosen, but is not proposed',
  async (state) => {
    const file = workbook(
      {
        Old: [
          ['Name', 'Score'],
          ['Vex', 5],
        ],
        Now: [['Ann', 9]],
      },
      { states: { Old: state } },
    );
    expect(await told(file)).toBe('Ann 9');
    expect(await told(file, { overrides: { sheet: 0 } })).toBe('Vex 5');
  },
);

test('a tab that holds only a chart is passed over', async () => {
  expect(await told(workbook({ Chart: null, Scores: [['Ann', 9]] }))).toBe('Ann 9');
});

const withCell = (xml) =>
  workbook({
    One: [
      ['Name', 'Score', 'Total'],
      ['Ann', 9, { xml }],
      ['Bob', 4],
    ],
  });

test.each([
  't="d"><v>21:05:00</v>',
  't="e"><v>#DIV/0!</v>',
  't="e">',
  't="s">',
  't="b"><v>7</v>',
  't="inlineStr">',
  't="unheard-of"><v>?</v>',
  '><v>1,5 kg</v>',
  's="99"><v>1</v>',
  't="str"><f>""</f><v></v>',
])('the odd cell <c %s</c> does not spoil the others', async (xml) => {
  expect(await told(withCell(xml))).toBe('Ann 9, Bob 4');
});

test.each(['<f>B2</f>', '<f>B2</f><v/>', '<f t="shared" si="0"/><v></v>'])(
  'the formula %s was never calculated, and its column is named',
  async (formula) => {
    const { warnings } = await preview(withCell(`>${formula}`));
    expect(warnings).toEqual([{ kind: 'uncalculated', about: 'Total' }]);
  },
);

test.each([
  [String.raw`m\'ss\&quot;000`, 'Ann 86400'],
  ['[Red][s].000&quot; seconds today&quot;', 'Ann 86400'],
  ['[$-409]h:mm:ss;@', 'Ann 86400'],
  ['0.000&quot; secs&quot;', 'Ann 1'],
])('a thousandth in the format %s is %s', async (timeFormat, shown) => {
  expect(await told(workbook({ One: [['Ann', { time: 86_400 }]] }, { timeFormat }), RALLY)).toBe(
    shown,
  );
});
