import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LARGEST_IMPORT_BYTES, MOST_LINES } from '../../../../src/domain/scores/csv/table.ts';
import { planImport } from '../../../../src/domain/scores/importPlan.ts';
import { files } from '../../../../src/platform/files.ts';
import { columnsOf } from '../../../../src/state/import/importer.ts';
import { outcome, valueOf } from '../../outcome.ts';
import { importText } from './importText.ts';

function readFixture(name: string) {
  const bytes = readFileSync(new URL(`../../../fixtures/import/${name}`, import.meta.url));
  return files.readText(new File([bytes], name));
}

/** What the preview would show: the players, then the rows left out. */
function preview(text: string) {
  const { players, leftOut } = valueOf(importText(text));
  const plan = planImport(new Map(), 'total', columnsOf({ players, leftOut: [] }), {
    merge: 'best',
    clear: false,
  });
  const arrivals = Array.from(plan.players, ([name, score]) => ({ name, score }));
  return [
    ...arrivals.map(({ name, score }) => `${name} ${score}`),
    ...leftOut.map(({ line, problem }) => `line ${line}: ${problem}`),
  ];
}

describe('sample files', () => {
  const [nova, zoe, rook] = ['Nova Quill 120500', 'Zoë Tern 98000', 'Rook 1337'];
  const badRows = ['3: not-whole', '4: not-a-number', '5: no-name', '6: too-large'];

  test.each([
    ['plain.csv', [nova, zoe, rook]],
    ['excel-european.csv', [nova, zoe, rook]],
    ['pasted-from-sheet.tsv', [nova, zoe, rook]],
    ['title-and-total.csv', [nova, zoe, rook, 'line 8: totals']],
    ['no-header-with-time.csv', [rook, nova, zoe]],
    ['repeated-names.csv', [rook, nova, zoe]],
    ['bengali.csv', ['জোনাকি 120500', 'মেঘ 98000']],
    [
      'odd-names.csv',
      ['__proto__ 50', '404404 40', 'Tern, Zoë "ZT" 30', '=1+1 20', '<b>Rook</b> 10'],
    ],
    ['bad-rows.csv', [nova, ...badRows.map((row) => `line ${row}`)]],
  ])('%s is read', async (file, shown) => {
    expect(preview((await readFixture(file)) ?? '')).toEqual(shown);
  });

  test('unclosed-quote.csv is refused, with its line', async () => {
    const text = (await readFixture('unclosed-quote.csv')) ?? '';
    expect(outcome(importText(text))).toEqual({ kind: 'open-quote', line: 2 });
  });

  test('not-utf8.csv is not decoded by guesswork', async () => {
    expect(await readFixture('not-utf8.csv')).toBeNull();
  });
});

describe.each([',', ';', '\t', '|'])('with %j between cells', (separator) => {
  test.each([
    ['no header', 'Ann,1200/Bob,35'],
    ['no header and the score first', '1200,Ann/35,Bob'],
    ['a header in capitals', '\uFEFFPLAYER,SCORE/Ann,1200/Bob,35'],
    ['a German header', 'Punkte,Spieler/1200,Ann/35,Bob'],
    ['a header in an unknown language', 'Hạng,Tên,Điểm/1,Ann,1200/2,Bob,35'],
    ['a title and blank rows', 'Hall of fame,/,/Name,Score/Ann,1200//Bob,35/,/'],
    ['export details', 'Sorted by,Score/Exported,2026-03-02//Tên,Điểm/Ann,1200/Bob,35'],
    ['spaces and quotes', '"Name", "Score"/"Ann", "1 200"/ Bob , 35.0'],
    ['other numbers', 'Player ID,Player,Coins,High score/70412,Ann,9000,1200/70977,Bob,8000,35'],
    ['rounds and their total', 'Name,Round 1,Round 2,Total/Ann,1000,200,1200/Bob,30,5,35'],
    ['a score header that speaks of ranks', 'Name,Ranking points/Ann,1200/Bob,35'],
    ['a team beside the name', 'Team name,Player,Score/Red,Ann,1200/Blue,Bob,35'],
    ['ranks and no header', '1,Ann,1200/2,Bob,35'],
    ['ranks as ordinals', '1st,Ann,1200/#2,Bob,35'],
    ['dates in words', '2 March,Ann,1200/3 March,Bob,35'],
    ['timestamps', 'Ann,1772478240,1200/Bob,1772558580,35'],
    ['telephone numbers', 'Ann,06301234567,1200/Bob,+36209876543,35'],
  ])('a file with %s is read, whatever its line ends', (_, rows) => {
    for (const lineEnd of ['\n', '\r\n', '\r']) {
      const text = rows.replaceAll(',', separator).replaceAll('/', lineEnd);
      expect(preview(text)).toEqual(['Ann 1200', 'Bob 35']);
    }
  });
});

test.each([
  ['low scores beside ranks', '1,A,2/2,B,1', 'A 2, B 1'],
  ['details and no header', 'Hall/Rows:,2/A,5/B,7', 'A 5, B 7, line 2: above-header'],
  ['an unquoted thousands comma', 'Name,Score/A,120,500/B,7', 'B 7, line 2: split-number'],
  ['a cell of two lines', 'Name,Score/"A/B",5/C,', 'A B 5, line 4: empty'],
  ['a total on top', 'Name,Score/Total,12/A,5/B,7', 'A 5, B 7, line 2: totals'],
  ['a total in other words', 'A,5/B,7/Total (2 players),12', 'A 5, B 7, line 3: totals'],
  ['a total that is out of date', 'A,5/B,7/Összesen:,19', 'A 5, B 7, line 3: totals'],
  [
    'subtotals',
    'A,5/B,7/Sub-total,12/C,1/Red total,1/Grand total,13',
    'A 5, B 7, C 1, line 3: totals, line 5: totals, line 6: totals',
  ],
  ['a rounded average', 'A,5/B,8/Average score:,7', 'A 5, B 8, line 3: totals'],
  [
    'a total and an average',
    'A,5/B,7/Összesen,12/Átlag,6',
    'A 5, B 7, line 3: totals, line 4: totals',
  ],
  ['a player called Mean', 'A,50/B,20/Mean,7', 'A 50, B 20, Mean 7'],
  ['a leader called Total', 'Name,Score/Total,90/A,5/B,7', 'Total 90, A 5, B 7'],
  ['a player called Total', 'A,5/Total,90/B,7', 'A 5, Total 90, B 7'],
  ['a ranked player called Total', '#,Name,Score/1,A,5/1,Total,5', 'A 5, Total 5'],
  ['a last player called Soma', 'A,50/B,20/Soma,7', 'A 50, B 20, Soma 7'],
])('a file with %s is read', (_, rows, shown) => {
  expect(preview(rows.replaceAll('/', '\n')).join(', ')).toBe(shown);
});

test.each([
  ['nothing', '', 'no-rows'],
  ['only a header', 'Name,Score\n', 'no-rows'],
  ['only commas', ','.repeat(100_000), 'no-rows'],
  ['only quotes', '"'.repeat(100_000), 'no-columns'],
  ['one huge cell', 'a'.repeat(LARGEST_IMPORT_BYTES), 'no-columns'],
  ['ranks but no scores', 'Name,Rank\nAnn,1\nBob,2', 'no-columns'],
  ['dates but no names', ',120,2026-03-02\n,35,2026-03-03', 'no-columns'],
  ['UTF-16', Buffer.from('Ann,5', 'utf16le').toString(), 'not-utf8'],
  ['more than 10 MB', 'a'.repeat(LARGEST_IMPORT_BYTES + 1), 'too-big'],
  ['more lines than a spreadsheet', '\n'.repeat(MOST_LINES + 1), 'too-many-lines'],
])('a file of %s is refused', (_, text, kind) => {
  expect(outcome(importText(text))).toEqual({ kind });
});
