import { expect, test } from 'vitest';
import { createServices } from '../../src/state/services.ts';
import { valueOf } from '../domain/outcome.ts';
import { deskAt } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';

const PLAIN = {
  oneNight: false,
  bonus: false,
  boardPoints: null,
  roundsThatCount: null,
  finalists: null,
};

/** A season whose last week begins today. Each week is written `{ comet: { Ann: 500 } }`. */
async function openSeason(weeks: object[], season = {}, settings = {}) {
  const desk = deskAt((await createServices(testPlatform())).hall);
  const { today } = await desk.hall();
  const first = today - (weeks.length - 1) * 7;
  const boards = { comet: 'best', hoops: 'best', golf: 'lowest' } as const;
  for (const [board, rule] of Object.entries(boards)) await desk.newBoard(board, rule);
  const days = { first, last: today };
  await desk.newLeague('s', Object.keys(boards), {
    days,
    points: [20],
    season: { ...PLAIN, ...season },
    ...settings,
  });
  for (const [week, played] of weeks.entries()) {
    for (const [board, rows] of Object.entries(played)) {
      await desk.importRows(board, rows, { day: first + week * 7 });
    }
  }
  const read = async (query) => valueOf(await desk.connection.read(query));
  async function table(day?: number) {
    const { rows } = await read({ view: 'league', league: 's', limit: 100, day });
    return rows.map(({ rank, name, points }) => `${rank} ${name} ${points}`).join(', ');
  }
  return { ...desk, read, table, first, today };
}

const WORKED = { comet: { Ann: 500, Cy: 100, Bo: 500 }, hoops: { Ann: 80, Cy: 90, Bo: 15 } };
const inOrder = (names: string) => ({
  comet: Object.fromEntries(names.split(' ').map((name, place) => [name, 100 - place])),
});

test('tied players split the points of their places on a board, and the round gives season points', async () => {
  const { table, today } = await openSeason([WORKED]);
  expect(await table(today)).toBe('1 Ann 4.5, 2 Cy 4, 3 Bo 3.5');
  expect(await table()).toBe('1 Ann 20, 2 Cy 19, 3 Bo 18');
});

test('the bonus takes more than twice the second score, and a board where more is better', async () => {
  const round = {
    comet: { Ann: 201, Bo: 100 },
    hoops: { Bo: 200, Ann: 100 },
    golf: { Bo: -9, Ann: -2 },
  };
  const { table, today } = await openSeason([round], { bonus: true });
  expect(await table(today)).toBe('1 Ann 5, 1 Bo 5');
  expect(await table()).toBe('1 Ann 19.5, 1 Bo 19.5');
});

test('three thirds are as much as one', async () => {
  const tie = { Ann: 1, Bo: 1, Cy: 1 };
  const weeks = [{ comet: tie }, { comet: tie }, { comet: tie }, { comet: { Di: 1 } }];
  const { table } = await openSeason(weeks, {}, { points: [1] });
  expect(await table()).toBe('1 Ann 1, 1 Bo 1, 1 Cy 1, 1 Di 1');
});

test('the best rounds count, a dropped round splits a tie, and an empty week is no round', async () => {
  const weeks = [inOrder('Bo Ann Cy'), {}, inOrder('Ann Cy Bo'), inOrder('Cy')];
  const { table, league } = await openSeason(weeks, { roundsThatCount: 1 });
  expect(await table()).toBe('1 Cy 20, 2 Ann 20, 3 Bo 20');
  expect((await league('s')).rounds.map(({ number }) => number)).toEqual([1, 2, 3]);
});

test.each([
  [false, '1 Ann 39, 2 Di 20'],
  [true, '1 Ann 40'],
])('with one night a week set to %s, another day’s score gives %s', async (oneNight, expected) => {
  const desk = await openSeason([inOrder('Ann'), inOrder('Ann')], {
    oneNight,
  });
  await desk.importRows('comet', { Di: 999 }, { day: desk.first + 1 });
  expect(await desk.table()).toBe(expected);
});

test('the final is played by the top and those tied at the cut, and its order tops the season', async () => {
  const qualifying = { comet: { Ann: 9, Bo: 8, Cy: 7, Di: 7, Ed: 1 } };
  const desk = await openSeason([qualifying, {}], { finalists: 3 });
  expect((await desk.league('s')).cut).toBe(4);
  for (const [name, value] of Object.entries({ Ed: 999, Di: 50, Cy: 10, Bo: 10 })) {
    await desk.score('comet', name, value);
  }
  expect(await desk.table(desk.today)).toBe('1 Di 3, 2 Bo 1.5, 2 Cy 1.5');
  expect(await desk.table()).toBe('1 Di 17.5, 2 Bo 19, 3 Cy 17.5, 4 Ann 20, 5 Ed 16');
  const ranked = await desk.read({
    view: 'league-board',
    league: 's',
    day: desk.today,
    board: 'comet',
    limit: 9,
  });
  expect(ranked.rows.map(({ name }) => name)).toEqual(['Di', 'Cy', 'Bo']);

  const adviceFor = async (name) =>
    (await desk.read({ view: 'profile', player: await desk.playerId(name) })).advice;
  expect(await adviceFor('Ed')).toEqual([]);
  expect((await adviceFor('Ann'))[0].tips[0]).toMatchObject({ board: { id: 'comet' }, gain: 4 });

  const ban = { kind: 'ban', player: await desk.playerId('Ann') } as const;
  expect(await desk.read({ view: 'upsets', intent: ban })).toEqual([
    { league: 's', kind: 'finalists' },
  ]);
  const { entry, index } = (await desk.scoresOf('Ed')).at(-1);
  await desk.change({ kind: 'correct', entry, index, was: 1, value: 100 });
  expect(await desk.table(desk.today)).toBe('1 Ed 2, 2 Bo 1');
});

test('a season is at most two years long', async () => {
  const desk = await openSeason([WORKED]);
  const days = { first: 0, last: 1e8 };
  expect(await desk.change({ kind: 'league-settings', league: 's', days })).toBe('malformed');
});

test('players who share a rank are listed by name, across pages', async () => {
  const { read } = await openSeason([{ comet: { Zed: 9, Di: 5, Cy: 5, Bo: 5, Ann: 1 } }]);
  const namesFrom = async (offset: number) =>
    (await read({ view: 'league', league: 's', limit: 2, offset })).rows.map(({ name }) => name);
  expect(await Promise.all([0, 2, 4].map(namesFrom))).toEqual([
    ['Zed', 'Bo'],
    ['Cy', 'Di'],
    ['Ann'],
  ]);
});

test('a league shows the spelling that stands, though the score that went was on another board', async () => {
  const { score, table, takeBack } = await openSeason([{}]);
  await score('all-time', 'aNN', 5, 'typo');
  await score('comet', 'Ann', 5);
  expect(await table()).toBe('1 aNN 20');
  await takeBack('typo');
  expect(await table()).toBe('1 Ann 20');
});
