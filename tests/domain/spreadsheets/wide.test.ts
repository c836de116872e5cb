import { expect, test } from 'vitest';
import { scores as bn } from '../../../src/i18n/bn/scores.ts';
import { scores as en } from '../../../src/i18n/en/scores.ts';
import { scores as hu } from '../../../src/i18n/hu/scores.ts';
import { BOARDS, lines, named, expectImport, preview, told } from './preview.ts';

const TWO_BOARDS = '[Comet, best] Ann 900, Bob 700, [Taxi, best] Ann 60';
const RALLY = { board: named('Rally', 'fastest') };

test.each([
  ['a column for each machine', 'Player,Comet,Taxi¶Ann,900,60¶Bob,700,'],
  ['dashes for no score', 'Név;Comet;Taxi¶Ann;900;60¶Bob;700;–'],
  ['an empty corner', ',Comet,Taxi¶Ann,900,60¶Bob,700,'],
  ['ranks, ages and remarks', '#,Name,Age,Comet,Taxi,Notes¶1,Ann,31,900,60,¶2,Bob,12,700,-,'],
  ['a column for each player', 'Machine,Ann,Bob¶Comet,900,700¶Taxi,60,'],
  [
    'a row for each machine, and more',
    'Game,Year,Ann,Bob,Notes¶Comet,1985,900,700,new¶Taxi,1988,60,,¶Total,,960,700,',
  ],
  ['machines named once', 'Game,Player,Score¶Comet,Ann,900¶,Bob,700¶Taxi,Ann,60'],
  ['machines named once, on the right', 'Player,Score,Gép¶Ann,900,Comet¶Bob,700¶¶Ann,60,Taxi'],
  ['ditto marks', 'Game;Player;Score¶Comet;Ann;900¶〃;Bob;700¶Taxi;Ann;60'],
  ['a longer word for machines', 'Arcade game,Player,Score¶Comet,Ann,900¶,Bob,700¶Taxi,Ann,60'],
  ['a count of games', 'Games,Gép,Név,Pont¶4,Comet,Ann,900¶2,,Bob,700¶7,Taxi,Ann,60'],
  ['a corner that names players first', 'Player / Machine,Comet,Taxi¶Ann,900,60¶Bob,700,'],
  ['a corner that names machines first', 'Game \\ Name,Ann,Bob¶Comet,900,700¶Taxi,60,'],
  ['games in the plural', 'Games,Ann,Bob¶Comet,900,700¶Taxi,60,'],
  ['a record for each machine', 'Machine,Record,Held by¶Comet,900,Ann¶Comet,700,Bob¶Taxi,60,Ann'],
  ['a goal for each machine', 'Machine,Goal,Set by¶Comet,900,Ann¶Comet,700,Bob¶Taxi,60,Ann'],
  [
    'members’ details',
    'Player,Member no,Phone number,Visits,Comet,Taxi¶Ann,204,5550101,3,900,60¶Bob,117,5550188,9,700,',
  ],
])(
  'a sheet with %s goes to the machines’ boards, unasked or by the first answer',
  async (_, text) => {
    const { question } = await preview(lines(text));
    expect(await told(lines(text), { overrides: question?.answers[0].overrides })).toBe(TWO_BOARDS);
  },
);

test.each([
  [
    'a row of totals',
    'Player,Comet,Taxi¶Ann,900,60¶Bob,700,¶Total,1600,60',
    `scores? board-each → ${TWO_BOARDS}, 4: total`,
  ],
  [
    'a row of totals that leaves out the laps',
    'Player,Comet,Sprint¶Ann,900,1:02¶Bob,700,¶Total,1600,',
    'scores? board-each → [Comet, best] Ann 900, Bob 700, [Sprint, fastest] Ann 62000, 4: total',
  ],
  [
    'one bad cell',
    'Player,Comet,Taxi¶Ann,900,60¶Bob,700,?',
    `scores? board-each → ${TWO_BOARDS}, 3: not-a-number`,
  ],
  [
    'a player who has not played',
    'Player,Comet,Taxi¶Ann,900,60¶Cy,,¶Bob,700,',
    `scores? board-each → ${TWO_BOARDS}, 3: empty`,
  ],
  [
    'machines as headings',
    'Game,Player,Score¶Comet¶,Ann,900¶,Bob,700¶¶Taxi¶,Ann,60',
    `${TWO_BOARDS}, 2: outside, 6: outside`,
  ],
  [
    'a machine called 1942',
    'Player,1942,Taxi¶Ann,900,60',
    'scores? board-each → [1942, best] Ann 900, [Taxi, best] Ann 60',
  ],
  [
    'machines named like headers',
    'Player,Time Crisis,Pole Position¶Ann,900,60',
    'scores? board-each → [Time Crisis, best] Ann 900, [Pole Position, best] Ann 60',
  ],
  [
    'times beside points',
    'Player,Comet,Sprint¶Ann,900,58.214¶Bob,700,1:02.1',
    'scores? board-each → [Comet, best] Ann 900, Bob 700, [Sprint, fastest] Ann 58214, Bob 62100',
  ],
  [
    'laps that are all under a minute',
    'Track;Driver;Lap time¶Oval;Ann;58,214',
    '[Oval, fastest] Ann 58214',
  ],
  [
    'laps and no machine',
    'Name,Time¶Ann,58.2¶Bob,59.8',
    'Ann 58, Bob 60, 2: rounded, 3: rounded, times!',
  ],
  ['a question for a header', 'Name,Which machine?,Score¶Ann,Comet,900', 'machine? no → Ann 900'],
  ['teams and repeated names', 'Team,Name,Score¶Red,Ann,9¶Red,Ann,12', 'Ann 12'],
  ['years', 'Name,2025,2026¶Ann,9,4', 'scores? 2025 → Ann 9'],
  ['rounds and their sum', 'Name,R1,R2,Kokku¶Ann,9,4,13¶Bob,7,,7', 'scores? Kokku → Ann 13, Bob 7'],
  [
    'machines and their sum',
    'Name,Comet,Taxi,Total¶Ann,9,4,13¶Bob,7,,7',
    'scores? Total → Ann 13, Bob 7',
  ],
  ['a machine named like a score', 'Name,Point Blank,Taxi¶Ann,9,4', 'scores? Point Blank → Ann 9'],
  [
    'machines named by numbers',
    'Name,1942,1943,Taxi¶Ann,9,4,7',
    'scores? board-each → [1942, best] Ann 9, [1943, best] Ann 4, [Taxi, best] Ann 7',
  ],
  [
    'a row of records',
    'Player,Comet,Taxi¶Ann,900,60¶Bob,700,¶High score,900,60',
    `scores? board-each → ${TWO_BOARDS}, 4: total`,
  ],
  [
    'a column of records beside the players',
    'Machine,Ann,Bob,High score¶Comet,900,700,900¶Taxi,60,,60',
    `names? player-each → ${TWO_BOARDS}`,
  ],
  [
    'a machine that few have played',
    'Player,Comet,Taxi¶Ann,900,60¶Bob,700,x¶Cy,x,x¶Di,x,x',
    `scores? board-each → ${TWO_BOARDS}, 3: not-a-number, 4: not-a-number, 5: not-a-number`,
  ],
  [
    'the header again for each machine',
    'Game,Player,Score¶Comet,Ann,900¶,Bob,700¶¶Game,Player,Score¶Taxi,Ann,60',
    `${TWO_BOARDS}, 5: outside`,
  ],
  [
    'machines under no header',
    ',Player,Score¶Comet,Ann,900¶,Bob,700¶Taxi,Ann,60',
    'machine? no → Ann 900, Bob 700',
  ],
  [
    'thousands on a machine named like a time',
    'Player;Time Crisis;Taxi¶Ann;45,200;60',
    'scores? board-each → [Time Crisis, best] Ann 45200, [Taxi, best] Ann 60',
  ],
  ['rounds and no sum', 'Name,Round 1,Round 2¶Ann,9,4¶Bob,7,8', 'scores? Round 1 → Ann 9, Bob 7'],
  ['several players on a line', 'ANN 900 BOB 700¶CY 4', 'ANN 900 BOB 700, CY 4, shared-line!'],
  [
    'a comma in a score',
    'Player,Comet,Taxi¶Ann,900,60¶Bob,700,¶Cy,5,1,200',
    `scores? board-each → ${TWO_BOARDS}, 4: split-number`,
  ],
  ['everyone on one line', 'Ann Lee: 900, Bob 1,700 Cy 4', 'Ann Lee 900, Bob 1700, Cy 4'],
])('a sheet with %s', async (_, text, shown) => {
  await expectImport(lines(text), shown);
});

test.each([
  [
    'a time of day beside it',
    'Time,Name,Seconds¶21:46:50,Ann,37.5¶21:50:10,Bob,12.1',
    'Ann 37500, Bob 12100',
  ],
  ['only a time of day', 'Name,Time¶Ann,21:46', 'Ann 1306000'],
  ['times of day and a gap', 'Name,Time¶Ann,21:46¶Bob,DNF', 'Ann 1306000, 3: not-a-time'],
  [
    'the time of the whole race',
    'Driver,Total time,Best lap¶Ann,9:45.1,58.2',
    'scores? Best lap → Ann 58200',
  ],
  ['an average beside it', 'Name,Time,Average lap¶Ann,6:46,1:44', 'Ann 406000'],
  ['seconds and their thousandths', 'Name,Time (s.ms)¶Ann,58.21', 'Ann 58210'],
  ['milliseconds', 'Name;Time (ms)¶Ann;83456¶Bob;91,200', 'Ann 83456, Bob 91200'],
  [
    'a last lap that equals the others',
    'Ann,30.5¶Bob,31.2¶Cy,1:01.7',
    'Ann 30500, Bob 31200, Cy 61700',
  ],
  [
    'points in thousands',
    'Player;Comet;Taxi¶Ann;45,200;60',
    'scores? board-each → thousands? thousands | decimal',
  ],
  ['a count and an average', 'Name,Heats,Average,Best¶Ann,4,3.12,3.05', 'scores? Best → Ann 3050'],
  [
    'ranks with gaps',
    'rank,car,driver,time¶1,Dart,Ann,1:30.7¶5,Elan,Bob,1:41',
    'Ann 90700, Bob 101000',
  ],
  [
    'a column for each track',
    'Driver,Oval,Hill¶Ann,58.214,41.5',
    'scores? board-each → [Oval, fastest] Ann 58214, [Hill, fastest] Ann 41500',
  ],
])('a Fastest time board finds the lap with %s', async (_, text, shown) => {
  await expectImport(lines(text), shown, RALLY);
});

test.each([
  ['the time of day', 'Name,Time,Result¶Ann,21:46,37.5', 'scores? Result → Ann 37500'],
  ['the lap’s number', 'Driver,Lap,Best¶Ann,7,58.2', 'scores? Best → Ann 58200'],
])('a header that points to %s is not taken at its word', async (_, text, shown) => {
  await expectImport(lines(text), shown, RALLY);
});

const EACH = { answer: 'board-each' };

test('boards are made in the order of their columns', async () => {
  expect(await told(lines('Player,Comet,Taxi¶Ann,,60¶Bob,700,'), EACH)).toBe(
    'scores? board-each → [Comet, best] Bob 700, [Taxi, best] Ann 60',
  );
});

test('a machine that is first played far down the sheet is not lost', async () => {
  const rows = Array.from({ length: 250 }, (_, row) => `P${row},${row * 7},${row % 9},`);
  const { batches } = await preview(
    ['Player,Comet,Taxi,Maze', ...rows, 'Ann,,,5'].join('\n'),
    EACH,
  );
  expect(batches.at(-1)).toMatchObject({ board: { name: 'Maze' }, names: ['Ann'], values: [5] });
});

test('columns past the limit are not dropped in silence', async () => {
  const names = Array.from({ length: 210 }, (_, at) => `M${String.fromCodePoint(0x4e00 + at)}`);
  const { warnings } = await preview(`Player,${names.join()}\nAnn${',5'.repeat(210)}`, EACH);
  expect(warnings).toEqual([{ kind: 'too-wide' }]);
});

test('any table can be turned', async () => {
  const turned = { ...EACH, overrides: { turned: [0, 1, 2] } };
  expect(await told(lines('Season¶,Ann,Bob¶Comet,900,700¶Taxi,60,'), turned)).toContain(TWO_BOARDS);
  expect(await told(lines('Ann,Bob¶5,7'), turned)).toBe('Ann 5, Bob 7');
});

test.each([en, hu, bn])(
  '$boards.monday and the all-time board are found by name',
  async ({ boards, titles }) => {
    const rows = [boards, titles].flatMap((names) => [
      `${names.monday.toUpperCase()},Ann,4`,
      `${names['all-time']},Bob,9`,
    ]);
    const { batches } = await preview(['Machine,Player,Score', ...rows].join('\n'));
    expect(batches.map(({ board }) => board)).toEqual(BOARDS.toReversed());
  },
);

test('a new board stays listed under a rule that cannot read its scores', async () => {
  const overrides = { boardEach: 'best', rules: { Sprint: 'total' } };
  const { batches, ...outlook } = await preview(lines('Player,Comet,Sprint¶Ann,9,1:02'), {
    overrides,
  });
  expect(outlook.boards).toMatchObject([{ scores: 1 }, { board: { rule: 'total' }, scores: 0 }]);
  expect(batches).toHaveLength(1);
});

test('a banned player’s row is listed first and skipped, but still counts in a total', async () => {
  const { rows, batches } = await preview(lines('Ann,501¶Bob,707¶Total,1208'), { banned: ['BOB'] });
  expect(rows.map(({ note }) => note)).toEqual(['banned', 'total', undefined]);
  expect(batches).toMatchObject([{ names: ['Ann'] }]);
});
