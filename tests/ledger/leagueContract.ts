import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readEntry } from '../../src/domain/scores/entries.ts';
import { valueOf } from '../domain/outcome.ts';
import type { OpenDesk } from './scoreContract.ts';

const DAY = 86_400_000;

/** A league is worked out from the scores of its days, whatever happens to them later. */
export function describeLeagues(openDesk: OpenDesk) {
  async function openLeague() {
    const desk = await openDesk();
    await desk.newBoard('comet', 'best');
    await desk.newBoard('lap', 'fastest');
    await desk.newBoard('hoops', 'best');
    await desk.score('comet', 'Old hand', 5000);
    desk.skip(DAY);
    await desk.newLeague('cup', ['comet', 'lap', 'hoops']);
    const scores = {
      comet: { Ann: 900, Bo: 700, Di: 100, Cy: 700 },
      lap: { Ann: 61_000, Bo: 58_200, Cy: 59_000 },
      hoops: { Ann: 30, Di: 40 },
    };
    for (const [board, values] of Object.entries(scores)) {
      for (const [name, value] of Object.entries(values)) {
        await desk.score(board, name, value, `${board}-${name}`);
      }
    }
    const table = async () =>
      (await desk.league('cup'))?.rows
        .map(({ rank, name, points }) => `${rank} ${name} ${points}`)
        .join(', ');
    return { ...desk, table };
  }

  test('a league adds up places on its boards, over its days only', async () => {
    const desk = await openLeague();
    expect(await desk.table()).toBe('1 Ann 275, 2 Bo 190, 3 Di 184, 4 Cy 180');
    await desk.change({ kind: 'league-settings', league: 'cup', boardsThatCount: 2 });
    expect(await desk.table()).toBe('1 Ann 190, 1 Bo 190, 3 Di 184, 4 Cy 180');
    await desk.undo();
    desk.skip(DAY);
    await desk.score('lap', 'Di', 1000);
    expect(await desk.table()).toBe('1 Ann 275, 2 Bo 190, 3 Di 184, 4 Cy 180');
  });

  test('a player whose only score is taken back leaves the league, and equal totals are listed by name', async () => {
    const desk = await openLeague();
    await desk.score('hoops', 'Abe', 1, 'only');
    expect(await desk.table()).toContain('5 Abe 85');
    await desk.takeBack('only');
    expect(await desk.table()).toBe('1 Ann 275, 2 Bo 190, 3 Di 184, 4 Cy 180');
    await desk.change({ kind: 'league-settings', league: 'cup', boardsThatCount: 2 });
    await desk.rename('Ann', 'Zoe');
    expect(await desk.table()).toBe('1 Bo 190, 1 Zoe 190, 3 Di 184, 4 Cy 180');
    expect((await desk.league('cup'))?.rows[0]?.ranks).toBe('2 1 0');
  });

  test('a finished league has a champion, whom a later correction, merge or ban still changes', async () => {
    const desk = await openLeague();
    expect((await desk.league('cup'))?.status).toBe('running');
    desk.skip(40 * DAY);
    await desk.score('comet', 'Newcomer', 1);
    const champions = async () => {
      const { rows } = valueOf(
        await desk.connection.read({ view: 'leagues', when: 'past', limit: 5 }),
      );
      return rows.flatMap(({ leaders }) => leaders.map(({ name, points }) => `${name} ${points}`));
    };
    expect(await champions()).toEqual(['Ann 275']);
    await desk.change({ kind: 'correct', entry: 'comet-Ann', was: 900, value: 90 });
    expect(await champions()).toEqual(['Ann 259']);
    await desk.merge('Di', 'Bo');
    expect(await champions()).toEqual(['Bo 300']);
    await desk.ban('Bo');
    expect(await champions()).toEqual(['Ann 280']);
  });

  test('a league that is first opened months later has only the scores of its days, as they are now', async () => {
    const desk = await openLeague();
    const { today } = await desk.hall();
    desk.skip(70 * DAY);
    await desk.score('hoops', 'Cy', 99);
    await desk.takeBack('hoops-Di');
    await desk.newLeague('late', ['hoops'], { days: { first: today - 1, last: today } });
    expect((await desk.league('late'))?.rows.map(({ name }) => name)).toEqual(['Ann']);
  });

  test('a league that version 3 saved still opens', async () => {
    const desk = await openDesk();
    const saved = JSON.parse(readFileSync('tests/fixtures/saved/league-v3-entries.json', 'utf8'));
    valueOf(await desk.connection.restore(saved.map((entry) => valueOf(readEntry(entry)))));
    expect(await desk.league('cup')).toMatchObject({
      league: { name: 'Spring cup' },
      rows: [
        { name: 'Ann', points: 10 },
        { name: 'Bo', points: 9 },
      ],
    });
  });

  test('a crowning ends a league at once, shuts out later scores, and Undo reopens it', async () => {
    const desk = await openLeague();
    const { today } = await desk.hall();
    await desk.newLeague('longer', ['lap'], { days: { first: today, last: today + 1 } });
    expect(await desk.change({ kind: 'crown', league: 'longer' })).toBe('league-open');
    await desk.change({ kind: 'crown', league: 'cup' }, 'crowning');
    await desk.score('hoops', 'Bo', 99);
    expect(await desk.league('cup')).toMatchObject({
      status: 'finished',
      leaders: [{ name: 'Ann' }],
    });
    await desk.change({ kind: 'void', entry: 'crowning' }, 'reopening');
    expect(await desk.league('cup')).toMatchObject({
      status: 'running',
      leaders: [{ name: 'Bo' }],
    });
    expect(await desk.change({ kind: 'void', entry: 'reopening' })).toBe('overtaken');
  });

  test('a desk can ask which changes would alter a finished league’s champion', async () => {
    const desk = await openLeague();
    const { today } = await desk.hall();
    const upsets = async (intent) =>
      valueOf(await desk.connection.read({ view: 'upsets', intent }));
    const takeBack = { kind: 'take-back', entry: 'comet-Ann' };
    expect(await upsets(takeBack)).toEqual([]);
    desk.skip(40 * DAY);
    const sheets = [{ board: 'hoops', names: ['Bo'], values: [99], days: [today] }];
    const late = { kind: 'import', add: false, clear: false, day: null, sheets };
    const ban = { kind: 'ban', player: await desk.playerId('Ann') };
    for (const intent of [takeBack, late, ban]) {
      expect(await upsets(intent)).toEqual([{ league: 'cup', kind: 'champion' }]);
    }
    expect(await upsets({ kind: 'take-back', entry: 'comet-Di' })).toEqual([]);
    expect(
      await upsets({ ...ban, kind: 'merge-players', into: await desk.playerId('Cy') }),
    ).toEqual([]);
    expect(await desk.table()).toBe('1 Ann 275, 2 Bo 190, 3 Di 184, 4 Cy 180');
  });

  test('six joint champions are all named', async () => {
    const desk = await openLeague();
    await desk.newBoard('tie', 'best');
    await desk.newLeague('tied', ['tie']);
    for (const name of 'ABCDEF') await desk.score('tie', name, 5);
    expect((await desk.league('tied'))?.leaders).toHaveLength(6);
  });

  test('advice comes from the league’s own scores, with the most to win first', async () => {
    const desk = await openLeague();
    const { advice } = valueOf(
      await desk.connection.read({ view: 'profile', player: await desk.playerId('Cy') }),
    );
    expect(advice[0].tips.map(({ board, gain, next }) => [board.id, gain, next])).toEqual([
      ['hoops', 100, null],
      ['comet', 10, { rank: 1, value: 900 }],
      ['lap', 10, { rank: 1, value: 58_200 }],
    ]);
  });

  test('a league needs named boards, days in order and points that never rise', async () => {
    const desk = await openLeague();
    expect([
      await desk.newLeague('a', ['all-time']),
      await desk.newLeague('b', []),
      await desk.newLeague('c', ['lap'], { days: { first: 9, last: 8 } }),
      await desk.newLeague('d', ['lap'], { points: [5, 6] }),
      await desk.change({ kind: 'league-settings', league: 'none', hidden: true }),
    ]).toEqual(['board-gone', 'malformed', 'malformed', 'malformed', 'league-gone']);
  });

  test('the latest climbs leave out what was taken back, what won no place, and hidden boards', async () => {
    const desk = await openLeague();
    await desk.score('comet', 'Di', 800);
    await desk.score('comet', 'Bo', 701, 'slip');
    await desk.score('comet', 'Ann', 901);
    await desk.takeBack('hoops-Di');
    await desk.change({ kind: 'board-settings', board: 'lap', hidden: true });
    const climbs = valueOf(await desk.connection.read({ view: 'climbs' }));
    expect(
      climbs.slice(0, 2).map(({ name, board, from, to }) => [name, board.id, from, to]),
    ).toEqual([
      ['Di', 'comet', 5, 3],
      ['Ann', 'hoops', undefined, 1],
    ]);
  });
}
