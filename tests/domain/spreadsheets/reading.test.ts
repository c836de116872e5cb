import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES, MAX_LINES } from '../../../src/domain/spreadsheets/limits.ts';
import { fixture, lines, named, expectImport, preview, told } from './preview.ts';

const THREE = 'Nova Quill 120500, Zoë Tern 98000, Rook 1337';

test.each([
  ['plain.csv', THREE],
  ['excel-european.csv', THREE],
  ['pasted-from-sheet.tsv', THREE],
  ['workbook.xlsx', `${THREE}, 1: outside`],
  ['title-and-total.csv', `${THREE}, 1: outside, 8: total`],
  ['no-header-with-time.csv', 'totals? totals → Rook 1337, Nova Quill 120500, Zoë Tern 98000'],
  ['repeated-names.csv', 'Rook 1337, Nova Quill 120500, Zoë Tern 98000'],
  ['bengali.csv', 'জোনাকি 120500, মেঘ 98000'],
  ['odd-names.csv', '__proto__ 50, 404404 40, Tern, Zoë "ZT" 30, =1+1 20, <b>Rook</b> 10'],
  ['bad-rows.csv', 'Nova Quill 120500, 3: not-whole, 4: not-a-number, 5: no-name, 6: too-large'],
  ['unclosed-quote.csv', 'refused: open-quote 2'],
  ['not-utf8.csv', 'refused: not-utf8'],
  ['three-decimals.csv', 'Nova 80, Rook 77, Vex 74, Milo 91, 2: rounded, 3: rounded, 4: rounded'],
  ['typed-list.txt', 'Nova 12500, Rook Tern 9800, Vex 7950'],
  ['repeated-names-no-header.csv', 'names? Nova, Nova, Rook → Nova 9, Rook 8, Vex 10'],
  ['no-names.tsv', 'names? 310, 290 | 152, 170 | 2026-03-02T10:50:00Z, 2026-03-03T11:00:00Z'],
  ['quiz-form.csv', 'totals? totals → Nova 8, Rook 10, Vex 6'],
  ['whole-line-quoted.csv', 'Nova 1420, Rook 1390'],
  [
    'second-table.txt',
    'NOV 9000, ROK 8000, 1: outside, 6: outside, 7: outside, 8: outside, 9: outside, table-below!',
  ],
  ['player-named-like-a-total.csv', 'Nova 500, Rook 300, Vex 400, Soma 650'],
  [
    'total-counts-a-bad-row.csv',
    'Nova 500, Rook 900, Vex 700, Milo 100, Zoë 300, Pip 200, Juno 120, 1: outside, 10: total, 11: total',
  ],
  ['total-in-an-unknown-word.csv', 'Nova 1500, Rook 1200, 4: total'],
  ['nickname-in-quotes.tsv', '"Ace" Nova 100, Rook 90'],
  ['title-with-a-year.csv', 'Nova 500, Rook 300, 1: outside'],
  ['tables-side-by-side.csv', 'names? Nova, Rook, Vex → Nova 500, Rook 300, Vex 100, 1: outside'],
  ['two-stray-quotes.tsv', '"Ace 40, Rook 30, Tall 6" 20'],
])('the sample %s', async (file, shown) => {
  await expectImport(fixture(file), shown);
});

describe.each([',', ';', '\t', '|'])('with %j between cells', (separator) => {
  test.each([
    ['no header', 'Ann,1200¶Bob,35'],
    ['no header and the score first', '1200,Ann¶35,Bob'],
    ['a header in capitals', '\uFEFFPLAYER,SCORE¶Ann,1200¶Bob,35'],
    ['a German header', 'Punkte,Spieler¶1200,Ann¶35,Bob'],
    ['blank rows and columns', ',,,¶,Name,,Score¶,Ann,,1200¶¶,Bob,,35¶,,,'],
    ['a ruled line', 'Name,Score¶---,---¶Ann,1200¶Bob,35'],
    ['spaces and quotes', '"Name", "Score"¶"Ann", "1 200"¶ Bob , 35.0'],
    ['other numbers', 'Player ID,Player,Coins,High score¶70412,Ann,9000,1200¶70977,Bob,8000,35'],
    ['rounds and their total', 'Name,Round 1,Round 2,Total¶Ann,1000,200,1200¶Bob,30,5,35'],
    ['a score header that speaks of ranks', 'Name,Ranking points¶Ann,1200¶Bob,35'],
    ['a team beside the name', 'Team name,Player,Score¶Red,Ann,1200¶Blue,Bob,35'],
    ['a subject beside the name', 'Subject name,Student,Score¶Art,Ann,1200¶Music,Bob,35'],
    ['a user number beside the name', 'User,Display name,Score¶71,Ann,1200¶94,Bob,35'],
    ['ranks and no header', '1,Ann,1200¶2,Bob,35'],
    ['ranks as ordinals', '1st,Ann,1200¶#2,Bob,35'],
    ['addresses', 'ann@hall.example,Ann,1200¶bob@hall.example,Bob,35'],
    ['points in words', 'Ann,1200 pont¶Bob,35pts'],
    ['a unit of its own', 'Ann,1200 coins¶Bob,35 coins'],
    ['marks out of a most', 'Ann,1200/2000¶Bob,35 out of 2000'],
    ['a remark of two lines', 'Name,Score,Remark¶Ann,1200,"Good, and¶quick"¶Bob,35,'],
  ])('a file with %s is read with no question, whatever its line ends', async (_, rows) => {
    for (const lineEnd of ['\n', '\r\n', '\r']) {
      expect(await told(rows.replaceAll(',', separator).replaceAll('¶', lineEnd))).toBe(
        'Ann 1200, Bob 35',
      );
    }
  });
});

test.each([
  ['Ann Lee 1200¶Bob 35'],
  ['Ann Lee 1 200¶Bob 35'],
  ['Ann Lee: 1,200¶Bob: 35'],
  ['Ann Lee:1200¶Bob:35'],
  ['1. Ann Lee - 1200 pts¶2. Bob - 35 pts'],
  ['- Ann Lee ..... 1200¶- Bob ......... 35'],
  ['Ann Lee\t1200¶Bob\t\t35'],
  ['1200 Ann Lee¶35 Bob'],
  ['Name Score¶Ann Lee 1,200¶Bob 35'],
  ['RANK  NAME     SCORE  LEVEL¶1     Ann Lee   1200      7¶2     Bob         35      4'],
  ['Ann Lee ১২০০¶Bob ৩৫'],
])('the typed list %j is read', async (text) => {
  await expectImport(lines(text), 'Ann Lee 1200, Bob 35');
});

test.each([
  [
    'a number in a typed name',
    'Ann 1200¶Agent 47 9000¶Bob 35¶Cy 8',
    'Ann 1200, Agent 47 9000, Bob 35, Cy 8',
  ],
  ['typed, numbered players', 'Player 1 500¶Player 2 700', 'Player 1 500, Player 2 700'],
  ['numbered players and commas', 'Guest 1,500¶Guest 2,700', 'Guest 1 500, Guest 2 700'],
  [
    'a comma in every typed score',
    'Ann 12,500¶Bob 9,800',
    'separator? Ann: 12,500 → Ann 12500, Bob 9800',
  ],
  ['a typed score below zero', 'Ann -5¶Bob - 7', 'Ann -5, Bob 7'],
  ['a word in the first score', 'A\tabout 5¶B\t7', 'B 7'],
  ['a header in an unknown language', 'Hạng,Tên,Điểm¶1,A,7¶2,B,5', 'A 7, B 5'],
  [
    'a year in a narrow title',
    'League,2025¶1,A,500¶2,B,300',
    'scores? 500, 300 → A 500, B 300, 1: empty',
  ],
  ['sections', 'Name,Score¶Red¶A,5¶¶Blue¶B,7', 'A 5, B 7, 2: empty, 5: outside'],
  [
    'a header only on the second table',
    'A,5¶¶Who,Points¶B,7',
    'A 5, 3: outside, 4: outside, table-below!',
  ],
  [
    'a table beside under a title',
    'Name,Score,,Weekly¶A,5,,C,80¶B,7,,D,90',
    'names? Name → A 5, B 7',
  ],
  ['no name before a comma', 'A, 5¶, 7', 'A 5, 2: no-name'],
  ['low scores beside ranks', '1,A,2¶2,B,1', 'A 2, B 1'],
  ['details and no header', 'Hall¶Rows:,2¶A,5¶B,7', 'A 5, B 7, 1: outside, 2: outside'],
  [
    'details above an unknown header',
    'Sorted by,Score¶Rows:,2¶¶Tên,Điểm¶A,5¶B,7',
    'A 5, B 7, 1: outside, 2: outside',
  ],
  [
    'a year in a title and no header',
    'Arcade league,2025¶A,500¶B,300',
    'player? no → A 500, B 300, 1: total',
  ],
  ['a first score like a year', 'Ann Lee,2025¶B,1800', 'player? yes → Ann Lee 2025, B 1800'],
  ['a player with no score', 'A,5¶B,absent¶C,7', 'A 5, C 7, 2: not-a-number'],
  ['an unquoted thousands comma', 'Name,Score¶A,120,500¶B,7', 'B 7, 2: split-number'],
  ['a name of two lines', 'Name,Score¶"A¶B",5¶C,', 'A B 5, 4: empty'],
  ['stray quotes in remarks', 'A,5,"good¶B,7,fine¶C,9,6"', 'names? A, B, C → A 5, B 7, C 9'],
  ['a stray quote above a quoted name', '"A,5¶"B, Jr",7', '"A 5, B, Jr 7'],
  ['a header on each printed page', 'Name,Score¶A,5¶Name,Score¶B,7', 'A 5, B 7, 3: outside'],
  [
    'a second table under its title',
    'Pinball¶A,5¶¶Maze¶B,7',
    'A 5, 1: outside, 4: outside, 5: outside, table-below!',
  ],
  [
    'a second table with the same header',
    'Tên,Điểm¶A,5¶¶Tên,Điểm¶B,7',
    'A 5, 4: outside, 5: outside, table-below!',
  ],
  ['tables that touch', 'Name,Score,Name,Score¶A,5,C,80¶B,7,D,90', 'names? A, B → A 5, B 7'],
  ['tables side by side and no header', 'A,5,,C,80¶B,7,,D,90', 'names? A, B → A 5, B 7'],
  ['a subject before the name', 'Art,A,5¶Art,B,7¶Art,C,9', 'names? A, B, C → A 5, B 7, C 9'],
  ['a subject after the name', 'A,Art,5¶A,Music,7¶B,Drama,9', 'names? A, A, B → A 7, B 9'],
  ['timestamps', 'Ann,1772478240,1200¶Bob,1772558580,35', 'scores? 1200, 35 → Ann 1200, Bob 35'],
  ['dates with no year', '2 March,Ann,1200¶3 March,Bob,35', 'scores? 1200, 35 → Ann 1200, Bob 35'],
  ['a first and a last name', 'Ann,Lee,5¶Bob,Tern,8', 'names? joined → Ann Lee 5, Bob Tern 8'],
  [
    'machines and no header',
    'Maze,Ann,5¶Taxi,Bob,8',
    'names? machine-first → [Maze, best] Ann 5, [Taxi, best] Bob 8',
  ],
  [
    'an average of rounds',
    'Name,R1,R2,Average¶A,4,8,6',
    'scores? board-each | lowest-each | R1 | R2 | Average',
  ],
  [
    'scores that rounding makes equal',
    'A,76.4¶B,76.1',
    'A 76, B 76, 1: rounded, 2: rounded, rounded!',
  ],
  ['bad scores beside ages', 'Name,Score,Age¶A,12k,9¶B,7k,8', '2: not-a-number, 3: not-a-number'],
  ['a terminal’s colours', '\u001B[32mA\u001B[0m,5', 'A 5'],
  ['two columns of numbers', 'A,4,500¶B,9,700', 'scores? 500, 700 → A 500, B 700'],
  ['first and last names', 'Last name,First name,Score¶Lee,Ann,5¶,Bob,7', 'Ann Lee 5, Bob 7'],
  ['Hungarian first and last names', 'Keresztnév;Vezetéknév;Pont¶Anna;Kis;5', 'Kis Anna 5'],
  [
    'a nickname beside both names',
    'First name,Surname,Nickname,Score¶Ann,Lee,Ace,5',
    'names? Nickname → Ace 5',
  ],
  [
    'a column of games',
    'Game,Name,Score¶Maze,A,5¶Pinball,B,7',
    '[Maze, best] A 5, [Pinball, best] B 7',
  ],
  ['ranks but no scores', 'Name,Rank¶A,1', 'scores? Rank'],
  ['times', 'A,1:23.456', '1: not-a-number, times!'],
  ['decimal commas', 'A;80,125¶B;76,5', 'A 80, B 77, 1: rounded, 2: rounded'],
  ['numbers that read two ways', 'A;80.125¶B;91', 'thousands? thousands → A 80125, B 91'],
  ['thousands that another cell explains', 'A;80.125¶B;1.000.000', 'A 80125, B 1000000'],
  [
    'a point used both ways',
    'A;80.125¶B;1.000.000¶C;7.0',
    'thousands? thousands → A 80125, B 1000000, C 7',
  ],
  ['halves below zero', 'A,-0.4¶B,-2.5', 'A 0, B -3, 1: rounded, 2: rounded'],
  ['a typo after a number', 'A,12 abc¶B,7¶C,1/4¶D,9', 'B 7, D 9, 1: not-a-number, 3: not-a-number'],
  ['thousands as a letter', 'Name,Score¶A,12 k¶B,15 k', '2: not-a-number, 3: not-a-number'],
  ['stacked accents', `a${'\u0301'.repeat(160_000)},5¶B,7`, 'B 7, 1: long-name'],
  ['a chain of emoji', `${Array(40).fill('👩').join('\u200D')},5¶B,7`, 'B 7, 1: long-name'],
])('a file with %s', async (_, text, shown) => {
  await expectImport(lines(text), shown);
});

test.each([
  ['on top', 'Name,Score¶Total,12¶A,5¶B,7', 'A 5, B 7, 2: total'],
  ['on top, in an unknown word', 'Kokku,1208¶A,501¶B,707', 'player? no → A 501, B 707, 1: total'],
  ['in other words', 'A,5¶B,7¶Total (2 players),12', 'A 5, B 7, 3: total'],
  ['that is out of date', 'A,5¶B,7¶Összesen:,19', 'player? no → A 5, B 7, 3: total'],
  [
    'that counts a bad row',
    'A,50¶B,7O¶C,20¶Kokku,140',
    'player? no → A 50, C 20, 2: not-a-number, 4: total',
  ],
  ['of decimals', 'A,101.5¶B,2.25¶Razem,103.75', 'A 102, B 2, 1: rounded, 2: rounded, 3: total'],
  [
    'of each team',
    'A,5¶B,7¶Sub-total,12¶C,1¶Red total,1¶Grand total,13',
    'player? no → A 5, B 7, C 1, 3: total, 5: total, 6: total',
  ],
  [
    'of each team, in unknown words',
    'A,510¶B,700¶Red,1210¶C,90¶D,320¶Blue,410¶Kokku,1620',
    'player? no → A 510, B 700, C 90, D 320, 3: total, 6: total, 7: total',
  ],
  [
    'and an average in unknown words',
    'A,510¶B,890¶Kokku,1400¶Keskmine,700',
    'player? no → A 510, B 890, 3: total, 4: total',
  ],
  [
    'below an average',
    'A,50¶B,80¶Average score:,65¶Razem,130',
    'player? no → A 50, B 80, 3: total, 4: total',
  ],
  [
    'below a median',
    'A,9¶B,8¶C,1¶Median,8¶Total,18',
    'player? no → A 9, B 8, C 1, 4: total, 5: total',
  ],
  ['with a remark', 'A,5,new¶B,7,new¶Total,12,checked', 'names? A, B, Total → A 5, B 7, 3: total'],
  ['that is only a winner', 'A,4¶B,5¶C,9', 'player? yes → A 4, B 5, C 9'],
  ['that is only a leader', 'A,500¶B,300¶C,200', 'player? yes → A 500, B 300, C 200'],
  ['that is only a close leader', 'A,4500¶B,2300¶C,2200', 'player? yes → A 4500, B 2300, C 2200'],
  ['that is only a winner with hundreds', 'A,45¶B,56¶C,101', 'player? yes → A 45, B 56, C 101'],
  ['that only counts on', 'A,10¶B,20¶C,30', 'player? yes → A 10, B 20, C 30'],
  [
    'that has a date like any player',
    'A,5,2026-03-02¶B,7,2026-03-02¶C,12,2026-03-03',
    'totals? totals → A 5, B 7, C 12',
  ],
  ['that is a tie beside a nought', 'A,5¶B,0¶C,5', 'A 5, B 0, C 5'],
  ['that is a player called Mean', 'A,50¶B,20¶Mean,7', 'player? yes → A 50, B 20, Mean 7'],
  ['that is a player called PB', 'A,50¶B,20¶PB,90', 'A 50, B 20, PB 90'],
  ['that is a player called Total', 'A,5¶Total,90¶B,8', 'player? yes → A 5, Total 90, B 8'],
  ['that has a rank', '#,Name,Score¶1,A,5¶1,Total,5', 'A 5, Total 5'],
])('a total %s', async (_, text, shown) => {
  await expectImport(lines(text), shown);
});

test.each([
  ['stopwatch times', `Name,Laps,Time¶A,3,1:23.456¶B,3,1'07`, 'A 83456, B 67000'],
  ['seconds', 'A,83.456¶B,71.22999999999999', 'A 83456, B 71230'],
  ['points beside times', 'A,9000,1:23.4¶B,8000,2m5s', 'scores? 1:23.4, 2m5s → A 83400, B 125000'],
  [
    'bad times',
    'Name,Time¶A,1:75¶B,DNF¶C,0¶D,59',
    'D 59000, 2: over-59, 3: not-a-time, 4: not-positive',
  ],
  ['a repeated name', 'A,1:10¶A,1:05¶A,1:10', 'A 70000, A 65000, A 70000'],
])('a Fastest time board takes %s', async (_, text, shown) => {
  await expectImport(lines(text), shown, { board: named('Rally', 'fastest') });
});

test.each([
  ['the names', 'A,5,Art', { roles: ['skip', 'score', 'name'] }, 'Art 5'],
  ['numbers as names', '310,152', { roles: ['name', 'score'] }, '310 152'],
  ['the scores', 'A,4,500', { roles: ['name', 'score', 'skip'] }, 'A 4'],
  ['a joined name', 'Ann,Lee,5', { roles: ['name', 'restOfName', 'score'] }, 'Ann Lee 5'],
  [
    'the table beside',
    'Name,Score,Name,Score¶A,5,C,80',
    { roles: ['skip', 'skip', 'name', 'score'] },
    'C 80',
  ],
  [
    'the table below',
    'Name,Score¶A,5¶¶Score,Name¶7,B',
    { headerLine: 4 },
    'B 7, 1: outside, 2: outside',
  ],
  ['no header', 'A,absent¶B,7', { headerLine: null }, 'B 7, 1: not-a-number'],
  ['the separator', 'Ann 12,500¶Bob 9,800', { separator: ',' }, 'Ann 12 500, Bob 9 800'],
  ['decimals', 'A;80.125¶B;74.875', { decimals: true }, 'A 80, B 75, 1: rounded, 2: rounded'],
])('the user has the last word on %s', async (_, text, overrides, shown) => {
  await expectImport(lines(text), shown, { overrides });
});

test('a mark raises a question only where the language would take it for a decimal', async () => {
  expect(await told('A;120,500', { decimalMark: '.' })).toBe('A 120500');
  expect(await told('A;120,500', { decimalMark: ',' })).toBe('thousands? thousands | decimal');
});

test('a tick brings a row back or leaves it out, but cannot bring in an unread one', async () => {
  const ticks = new Map([
    [2, false],
    [3, true],
    [4, true],
    [5, true],
  ]);
  const { batches } = await preview(lines('Name,Score¶A,5¶B,120,500¶C,x¶D,7.5'), { ticks });
  expect(batches).toMatchObject([{ names: ['B', 'D'], values: [120_500, 8] }]);
});

test('every row is on some page, the doubtful ones first', async () => {
  const text = `${Array.from({ length: 60 }, (_, row) => `P${row},100`).join('\n')}\nQ,x\nTotal,6000`;
  const pages = await Promise.all([0, 1, 9].map((page) => preview(text, { page })));
  expect(pages.map(({ page }) => page)).toEqual([0, 1, 1]);
  const listed = pages.slice(0, 2).flatMap(({ rows }) => rows.map(({ row }) => row.line));
  expect(listed).toEqual([61, 62, ...Array.from({ length: 60 }, (_, row) => row + 1)]);
});

test.each([
  ['nothing', '', 'no-rows'],
  ['only a header', 'Name,Score\n', 'no-rows'],
  ['only commas', ','.repeat(100_000), 'no-rows'],
  ['only quotes', '"'.repeat(100_000), 'no-columns'],
  ['only names', 'Ann\nBob', 'no-columns'],
  ['one huge cell', 'a'.repeat(MAX_FILE_BYTES), 'no-columns'],
  ['UTF-16', Buffer.from('Ann,5', 'utf16le'), 'not-utf8'],
  ['more than 10 MB', 'a'.repeat(MAX_FILE_BYTES + 1), 'too-big'],
  ['more lines than a spreadsheet', '\n'.repeat(MAX_LINES + 1), 'too-big'],
  ['old Excel under another name', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'xls'],
])('a file of %s is refused', async (_, file, kind) => {
  expect(await told(file)).toBe(`refused: ${kind}`);
});

test.each(['xls', 'ods', 'numbers'])('a .%s file is told by its name', async (end) => {
  expect(await told(new File(['PK'], `Scores.${end.toUpperCase()}`))).toBe(`refused: ${end}`);
});
