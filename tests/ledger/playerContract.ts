import { expect, test } from 'vitest';
import { valueOf } from '../domain/outcome.ts';
import type { OpenDesk } from './scoreContract.ts';

const MONDAY = 'first-monday';

/** A player is a person, who belongs to the hall and not to a board. */
export function describePlayers(openDesk: OpenDesk) {
  /** Two boards, on which Micheal and Michael both have scores. */
  async function openHall() {
    const desk = await openDesk();
    await desk.newBoard('pin', 'best');
    await desk.score('pin', 'Micheal', 9);
    await desk.score('pin', 'Michael', 5);
    await desk.score(MONDAY, 'micheal', 1);
    await desk.score(MONDAY, 'MICHAEL', 2);
    return {
      ...desk,
      both: async () => `${await desk.ranking('pin')}; ${await desk.ranking(MONDAY)}`,
    };
  }

  test('a player has the first spelling that still stands, and never two rows', async () => {
    const desk = await openDesk();
    await desk.score(MONDAY, 'Nova', 1);
    await desk.change({ kind: 'remove', board: MONDAY, name: 'Nova' }, 'removal');
    await desk.score(MONDAY, 'nova', 2);
    expect(await desk.ranking(MONDAY)).toBe('nova 2');
    await desk.takeBack('removal');
    expect(await desk.ranking(MONDAY)).toBe('Nova 3');
  });

  test('a rename is one entry for every board, keeps the history, and its take-back changes only the label', async () => {
    const desk = await openHall();
    await desk.importRows('pin', { Micheal: 3 });
    expect([
      await desk.rename('Micheal', 'michael'),
      await desk.rename('Micheal', 'Mick', 'renamed'),
    ]).toEqual(['name-taken', 'saved']);
    await desk.score(MONDAY, 'mick', 10);
    expect(await desk.both()).toBe('Mick 9, Michael 5; Mick 11, Michael 2');
    expect((await desk.history({ player: 'Mick' })).lines).toHaveLength(5);
    await desk.takeBack('renamed');
    expect(await desk.both()).toBe('Micheal 9, Michael 5; Micheal 11, Michael 2');
  });

  test('a name that a rename has freed goes to someone new, and then the rename stays', async () => {
    const desk = await openHall();
    await desk.rename('Micheal', 'Mick', 'renamed');
    await desk.score('pin', 'micheal', 1, 'newcomer');
    expect([await desk.takeBack('renamed'), await desk.ranking('pin')]).toEqual([
      'name-taken',
      'Mick 9, Michael 5, micheal 1',
    ]);
    expect([await desk.undo(), await desk.undo(), await desk.putBack('newcomer')]).toEqual([
      'saved',
      'saved',
      'name-taken',
    ]);
  });

  test('a merged name leads to the survivor, who keeps the later scores when the merge is taken back', async () => {
    const desk = await openHall();
    await desk.merge('Micheal', 'Michael', 'merged');
    await desk.score(MONDAY, 'Micheal', 10);
    await desk.importRows(MONDAY, { Micheal: 100 }, { add: true });
    expect(await desk.both()).toBe('Michael 9; Michael 113');
    await desk.takeBack('merged');
    expect(await desk.both()).toBe('Micheal 9, Michael 5; Michael 112, Micheal 1');
  });

  test('a banned player is on no board, takes no score or change, and comes back whole', async () => {
    const desk = await openHall();
    await desk.ban('Micheal', 'banned');
    const refused = [
      await desk.score('pin', 'micheal', 99),
      await desk.rename('Micheal', 'Mick'),
      await desk.merge('Michael', 'Micheal'),
    ];
    expect(refused).toEqual(['player-banned', 'player-banned', 'player-banned']);
    await desk.importRows('pin', { Micheal: 99, Ann: 1 });
    expect(await desk.both()).toBe('Michael 5, Ann 1; Michael 2');
    await desk.takeBack('banned');
    expect(await desk.both()).toBe('Micheal 9, Michael 5, Ann 1; Michael 2, Micheal 1');
  });

  test('a refused change leaves no trace', async () => {
    const desk = await openDesk();
    await desk.score(MONDAY, 'Ann', 10);
    await desk.score(MONDAY, 'Bob', 20);
    await desk.merge('Ann', 'Bob', 'merged');
    await desk.ban('Bob', 'banned');
    expect([await desk.takeBack('merged'), await desk.takeBack('banned')]).toEqual([
      'player-banned',
      'saved',
    ]);
    expect(await desk.ranking(MONDAY)).toBe('Bob 30');
  });

  test('a profile has the place on each board, and the score that holds the next one', async () => {
    const desk = await openHall();
    const profile = valueOf(
      await desk.connection.read({ view: 'profile', player: await desk.playerId('Michael') }),
    );
    expect(profile?.places).toMatchObject([
      { board: { id: MONDAY }, rank: 1, value: 2, next: null },
      { board: { id: 'pin' }, rank: 2, value: 5, next: { rank: 1, value: 9 } },
    ]);
  });

  test('a player of a large import has their score and its line of history', async () => {
    const desk = await openDesk();
    const crowd = Object.fromEntries(
      Array.from({ length: 600 }, (_, row) => [`Guest ${row}`, row]),
    );
    await desk.importRows(MONDAY, crowd, {}, 'crowd');
    expect(await desk.scoresOf('Guest 599')).toMatchObject([
      { entry: 'crowd', index: 599, value: 599 },
    ]);
    await desk.takeBack('crowd', 599);
    expect(
      (await desk.history({ player: 'guest 599' })).lines.map(({ entry }) => entry.kind),
    ).toEqual(['take-back', 'batch']);
    expect(await desk.ranking(MONDAY)).toMatch(/^Guest 598 598/);
  });

  test.each([
    ['Mihcael', ['Michael']],
    ['Michael', ['Michael', 'Micheal']],
    ['Dave K', ['Dave Kowalski']],
    ['Dave Kowalski Jr', ['Dave Kowalski']],
    ['Zed', []],
  ])('while %s is typed, the whole hall offers %j', async (name, similar) => {
    const desk = await openHall();
    await desk.score('pin', 'Dave Kowalski', 1);
    expect(
      valueOf(await desk.connection.read({ view: 'player', board: 'all-time', name })).similar,
    ).toEqual(similar);
  });
}
