import { expect, test } from 'vitest';
import { valueOf } from '../domain/outcome.ts';
import type { Desk } from '../support/desk.ts';

const DAY = 86_400_000;
const MONDAY = 'first-monday';

export type OpenDesk = () => Promise<Desk & { skip: (milliseconds: number) => void }>;

const tables = async (desk: Desk) => [
  await desk.ranking('pin'),
  await desk.ranking('pin', 'today'),
];

/** A score is a fact: what is done to one leaves the others, and their days, as they are. */
export function describeScores(openDesk: OpenDesk) {
  async function openPin(rule) {
    const desk = await openDesk();
    await desk.newBoard('pin', rule);
    return desk;
  }
  const setTotal = async (desk: Desk, name, was, value) =>
    desk.change({ kind: 'set-total', board: 'pin', player: await desk.playerId(name), was, value });

  test('an import’s rows keep their own days, and are matched day by day', async () => {
    const desk = await openPin('lowest');
    const { today } = await desk.hall();
    const send = (days) => {
      const sheets = [{ board: 'pin', names: ['Ann', 'Bo', 'Bo'], values: [40, 45, 40], days }];
      return desk.change({ kind: 'import', add: false, clear: false, day: null, sheets });
    };
    expect(await send([today, today, today - 7])).toBe('saved');
    expect(await tables(desk)).toEqual(['Bo 40, Ann 40', 'Ann 40, Bo 45']);
    expect(await send([today, today, today - 7])).toBe('unchanged');
    expect(await send([today])).toBe('malformed');
    expect(await send([today, today, today])).toBe('saved');
    expect(await desk.scoresOf('Bo')).toHaveLength(3);
  });

  test('a corrected score keeps its day', async () => {
    const desk = await openPin('best');
    await desk.score('pin', 'Ann', 9000, 'typo');
    desk.skip(31 * DAY);
    await desk.score('pin', 'Ann', 100);
    await desk.score('pin', 'Bo', 500);
    const correction = { kind: 'correct', entry: 'typo', was: 9000, value: 900 } as const;
    expect([await desk.change(correction), await desk.change(correction)]).toEqual([
      'saved',
      'overtaken',
    ]);
    expect(await tables(desk)).toEqual(['Ann 900, Bo 500', 'Bo 500, Ann 100']);
  });

  test('a corrected score keeps its place among ties, can go to another player, and is no news', async () => {
    const desk = await openPin('fastest');
    await desk.score('pin', 'Ann', 9000, 'typo');
    await desk.score('pin', 'Bo', 500);
    await desk.change({ kind: 'correct', entry: 'typo', was: 9000, value: 500, name: 'Cy' });
    expect(await tables(desk)).toEqual(['Cy 500, Bo 500', 'Cy 500, Bo 500']);
    expect(
      valueOf(await desk.connection.read({ view: 'standings', board: 'pin', limit: 5 })).latest,
    ).toBeNull();
    expect([await desk.scoresOf('Ann'), await desk.scoresOf('Cy')]).toMatchObject([
      [],
      [{ value: 500 }],
    ]);
    await desk.undo();
    expect(await desk.ranking('pin')).toBe('Bo 500, Ann 9000');
  });

  test('imported rows have no day unless they are given one, and a second import changes nothing', async () => {
    const desk = await openPin('best');
    await desk.score('pin', 'Bo', 300);
    const file = { Ann: 9000, Bo: 7000 };
    expect([await desk.importRows('pin', file), await desk.importRows('pin', file)]).toEqual([
      'saved',
      'unchanged',
    ]);
    expect(await tables(desk)).toEqual(['Ann 9000, Bo 7000', 'Bo 300']);
    await desk.importRows('pin', { Bo: 300, Cy: 1 }, { day: (await desk.hall()).today });
    expect([await desk.ranking('pin', 'today'), (await desk.scoresOf('Bo')).length]).toEqual([
      'Bo 300, Cy 1',
      2,
    ]);
  });

  test('on a Total board a file sets the totals, unless it is told to add', async () => {
    const desk = await openPin('total');
    await desk.score('pin', 'Ann', 10);
    await desk.importRows('pin', { ann: 50, Bo: 0 });
    expect(await desk.importRows('pin', { ann: 50, Bo: 0 })).toBe('unchanged');
    await desk.importRows('pin', { Ann: 5 }, { add: true });
    expect(await tables(desk)).toEqual(['Ann 55, Bo 0', 'Ann 10']);
  });

  test('a score from a clock that was ahead counts for no earlier day, and one from 1970 for no day', async () => {
    const desk = await openPin('best');
    desk.skip(365 * DAY);
    await desk.score('pin', 'Ann', 900);
    desk.skip(-56.9 * 365 * DAY);
    await desk.score('pin', 'Bo', 800);
    expect(await desk.ranking('pin', 'today')).toBe('');
    desk.skip(55.9 * 365 * DAY);
    expect(await tables(desk)).toEqual(['Ann 900, Bo 800', '']);
  });

  test('Set total takes the place of earlier scores, so taking one back changes only its period', async () => {
    const desk = await openPin('total');
    await desk.score('pin', 'Ann', 900, 'old');
    desk.skip(31 * DAY);
    await desk.score('pin', 'Ann', 110);
    expect([await setTotal(desk, 'Ann', 900, 1), await setTotal(desk, 'Ann', 1010, 1000)]).toEqual([
      'overtaken',
      'saved',
    ]);
    expect(await tables(desk)).toEqual(['Ann 1000', 'Ann 110']);
    await desk.takeBack('old');
    expect(await tables(desk)).toEqual(['Ann 1000', 'Ann 110']);
    expect(await desk.scoresOf('Ann')).toMatchObject([
      { isTotal: true, isSuperseded: false },
      { isSuperseded: true },
      { stands: false },
    ]);
  });

  test('correcting a mistake that a total has put right leaves All time alone', async () => {
    const desk = await openPin('total');
    await desk.score('pin', 'Ivy', 5000, 'typo');
    await setTotal(desk, 'Ivy', 5000, 500);
    await desk.change({ kind: 'correct', entry: 'typo', was: 5000, value: 500 });
    expect(await tables(desk)).toEqual(['Ivy 500', 'Ivy 500']);
    expect((await desk.history()).lines[0].score?.isSuperseded).toBe(true);
    await desk.change({ kind: 'correct', entry: 'typo', was: 500, name: 'Bo' });
    expect(await tables(desk)).toEqual(['Bo 500, Ivy 500', 'Bo 500']);
  });

  test('a total covers the players who were merged before it, and a later merge adds both sides', async () => {
    const desk = await openPin('total');
    for (const name of ['Ann', 'Anne', 'Annie']) await desk.score('pin', name, 10);
    await desk.merge('Anne', 'Ann', 'merged');
    await setTotal(desk, 'Ann', 20, 100);
    await desk.merge('Annie', 'Ann');
    expect(await desk.ranking('pin')).toBe('Ann 110');
    await desk.takeBack('merged');
    expect(await desk.ranking('pin')).toBe('Ann 110, Anne 10');
  });

  test('a total takes the place of an earlier bonus, and gets a later one', async () => {
    const desk = await openDesk();
    const bonus = { kind: 'bonus', board: MONDAY, again: true } as const;
    await desk.score(MONDAY, 'Ann', 1);
    await desk.change(bonus);
    await desk.importRows(MONDAY, { Ann: 7 });
    await desk.change(bonus);
    expect(await desk.ranking(MONDAY)).toBe('Ann 107');
  });

  test('dated rows on a Total board are that day’s points, and never totals', async () => {
    const desk = await openPin('total');
    await desk.score('pin', 'Ann', 1000);
    desk.skip(31 * DAY);
    const { today: day } = await desk.hall();
    const points = { day, add: true, again: false };
    expect([
      await desk.importRows('pin', { Ann: 300 }, { day }),
      await desk.importRows('pin', { Ann: 300 }, points),
      await desk.importRows('pin', { Ann: 300 }, points),
    ]).toEqual(['dated-totals', 'saved', 'unchanged']);
    expect(await tables(desk)).toEqual(['Ann 1300', 'Ann 300']);
    await desk.importRows('pin', { Ann: 300 }, { ...points, again: true });
    expect(await tables(desk)).toEqual(['Ann 1600', 'Ann 600']);
  });

  test('Replace gives a day to an import that had none', async () => {
    const desk = await openPin('best');
    await desk.importRows('pin', { Ann: 9 });
    await desk.importRows('pin', { Ann: 9 }, { clear: true, day: (await desk.hall()).today });
    expect(await tables(desk)).toEqual(['Ann 9', 'Ann 9']);
  });

  test.each(['best', 'total'])(
    'a second import to a %s board brings back nothing that was put right, but follows an Undo',
    async (rule) => {
      const desk = await openPin(rule);
      const file = { Ann: 9000, Bo: 5 };
      await desk.importRows('pin', file);
      await desk.undo();
      await desk.importRows('pin', file, {}, 'file');
      await desk.change({ kind: 'correct', entry: 'file', index: 0, was: 9000, value: 90 });
      await desk.takeBack('file', 1);
      expect([await desk.importRows('pin', file), await desk.ranking('pin')]).toEqual([
        'unchanged',
        'Ann 90',
      ]);
    },
  );

  test('rows are matched one to one', async () => {
    const desk = await openPin('best');
    await desk.importRows('pin', { Ann: 5 });
    await desk.importRows('pin', { Ann: 5, ann: 5, ANN: 5 });
    expect(await desk.scoresOf('Ann')).toHaveLength(3);
  });

  test('the history and Undo have a corrected score as it is now, and a removed one as gone', async () => {
    const desk = await openPin('best');
    await desk.score('pin', 'Ann', 9000, 'typo');
    await desk.change({ kind: 'correct', entry: 'typo', was: 9000, value: 90, name: 'Bo' });
    await desk.takeBack('typo');
    const corrected = { name: 'Bo', value: 90, isCorrected: true };
    expect((await desk.history()).lines).toMatchObject([
      { score: corrected },
      {},
      { score: corrected },
      {},
    ]);

    await desk.score('pin', 'Cy', 1, 'removed');
    await desk.change({ kind: 'remove', board: 'pin', name: 'Cy' });
    expect((await desk.history()).lines[1]).toMatchObject({
      undoneAt: expect.any(Number),
      fixed: null,
    });
    const { undo } = valueOf(await desk.connection.read({ view: 'undo' }));
    expect(undo[1].target).toBe('removed');
  });

  test('an import cannot be undone while a league has only its boards', async () => {
    const desk = await openDesk();
    const sheets = [
      { board: 'pin', create: { name: 'Pin', rule: 'best' as const }, names: ['Ann'], values: [1] },
    ];
    await desk.change({ kind: 'import', add: false, clear: false, day: null, sheets }, 'file');
    await desk.newLeague('cup', ['pin']);
    const [{ entry: league }] = (await desk.history()).lines;
    expect([
      await desk.takeBack('file'),
      await desk.undo(),
      await desk.undo(),
      await desk.putBack(league.id),
    ]).toEqual(['board-in-league', 'saved', 'saved', 'board-gone']);
  });

  test('any score can be put back at any later time, from a removal or a replaced board too', async () => {
    const desk = await openPin('best');
    await desk.score('pin', 'Ann', 5, 'taken');
    await desk.score('pin', 'Bo', 4, 'removed');
    await desk.importRows('pin', { Cy: 3, Di: 2 }, {}, 'file');
    await desk.takeBack('taken');
    await desk.change({ kind: 'remove', board: 'pin', name: 'Bo' });
    await desk.takeBack('file', 0);
    expect(await desk.ranking('pin')).toBe('Di 2');
    await desk.importRows('pin', { Ed: 1 }, { clear: true });
    for (const [entry, index] of [['taken'], ['removed'], ['file', 0]] as const) {
      await desk.putBack(entry, index);
    }
    expect([await desk.ranking('pin'), await desk.putBack('taken')]).toEqual([
      'Ann 5, Bo 4, Cy 3, Ed 1',
      'overtaken',
    ]);
  });

  test('Undo reverses a take-back, and then goes on to the score itself', async () => {
    const desk = await openDesk();
    await desk.score(MONDAY, 'Ann', 1, 'first');
    await desk.score(MONDAY, 'Ann', 10, 'second');
    await desk.change({ kind: 'take-back', entry: 'second' }, 'back');
    const { undo } = valueOf(await desk.connection.read({ view: 'undo' }));
    expect(undo.map(({ target }) => target)).toEqual(['back', 'second', 'first']);
    await desk.undo();
    expect(await desk.ranking(MONDAY)).toBe('Ann 11');
  });

  test('the bonus goes once to each player who has a standing score before it', async () => {
    const desk = await openDesk();
    await desk.score(MONDAY, 'Ann', 1, 'early');
    await desk.score(MONDAY, 'Bo', 2);
    await desk.score(MONDAY, 'Bob', 3);
    await desk.change({ kind: 'bonus', board: MONDAY, again: false });
    await desk.score(MONDAY, 'Ann', 10);
    await desk.takeBack('early');
    await desk.merge('Bob', 'Bo');
    expect(await desk.ranking(MONDAY)).toBe('Bo 105, Ann 10');
  });

  test('points cannot be put back onto a board that has become one of times', async () => {
    const desk = await openPin('best');
    await desk.score('pin', 'Ann', -5, 'minus');
    await desk.takeBack('minus');
    await desk.score('pin', 'Bo', 5000);
    await desk.change({ kind: 'remove', board: 'pin', name: 'Bo' }, 'removal');
    await desk.change({ kind: 'board-settings', board: 'pin', rule: 'fastest' });
    expect([await desk.putBack('minus'), await desk.takeBack('removal')]).toEqual([
      'wrong-kind',
      'wrong-kind',
    ]);
    expect([await desk.score('pin', 'Cy', 7), await desk.ranking('pin')]).toEqual([
      'saved',
      'Cy 7',
    ]);
  });

  test('a reversal cannot give two boards one name, or pass the safe range', async () => {
    const desk = await openPin('total');
    await desk.change({ kind: 'board-settings', board: 'pin', name: 'Pinball' }, 'renamed');
    await desk.change({ kind: 'new-board', board: 'other', name: 'pin', rule: 'best' });
    await desk.score('pin', 'Ann', -5, 'minus');
    await desk.score('pin', 'Ann', 5);
    await desk.score('pin', 'Ann', Number.MAX_SAFE_INTEGER);
    expect([await desk.takeBack('renamed'), await desk.takeBack('minus')]).toEqual([
      'board-name-taken',
      'out-of-range',
    ]);
  });

  test('a reversal cannot make a 201st board', async () => {
    const desk = await openDesk();
    await desk.change({ kind: 'new-board', board: 'pin', name: 'pin', rule: 'best' }, 'made');
    await desk.undo();
    const sheets = Array.from({ length: 198 }, (_, board) => ({
      board: `b${board}`,
      create: { name: `b${board}`, rule: 'best' as const },
      names: [],
      values: [],
    }));
    await desk.change({ kind: 'import', add: false, clear: false, day: null, sheets });
    expect(await desk.putBack('made')).toBe('too-many-boards');
  });

  test('a Monday cannot be filed again under another Monday’s date, nor get a second first bonus', async () => {
    const desk = await openDesk();
    const bonus = { kind: 'bonus', board: MONDAY, again: false } as const;
    await desk.score(MONDAY, 'Ann', 1, 'early');
    await desk.change(bonus, 'bonus');
    await desk.undo();
    await desk.change(bonus);
    expect(await desk.putBack('bonus')).toBe('bonus-repeated');

    await desk.takeBack('early');
    desk.skip(7 * DAY);
    await desk.score(MONDAY, 'Bo', 1);
    await desk.change({ kind: 'file-monday', board: MONDAY }, 'filing');
    await desk.undo();
    await desk.putBack('early');
    expect([await desk.putBack('filing'), await desk.pastMondays()]).toEqual(['overtaken', []]);
  });

  test('a word search counts once, after an Undo, a second posting and a Redo too', async () => {
    const desk = await openDesk();
    const game = { kind: 'game', name: 'Ann', value: 300, playedAt: 0, game: '7-1000' } as const;
    await desk.change(game, 'first');
    await desk.change({ kind: 'void', entry: 'first' }, 'undoing');
    await desk.change(game, 'second');
    const again = [
      await desk.change({ kind: 'void', entry: 'undoing' }),
      await desk.putBack('first', 0),
      await desk.change(game),
    ];
    expect(again).toEqual(['game-counted', 'game-counted', 'game-counted']);
    expect(await desk.ranking('all-time')).toBe('The Best Ever 1000000, Ann 300');
  });

  test('The Best Ever is a score like any other', async () => {
    const desk = await openDesk();
    const [{ entry, day }] = await desk.scoresOf('The Best Ever');
    await desk.change({ kind: 'correct', entry, was: 1_000_000, value: 7 });
    expect([day, await desk.ranking('all-time')]).toEqual([null, 'The Best Ever 7']);
    await desk.takeBack(entry);
    expect(await desk.ranking('all-time')).toBe('');
  });
}
