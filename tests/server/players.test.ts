import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/server/database/open.ts';
import { valueOf } from '../domain/outcome.ts';
import { describeUsedHall, SHOWN } from '../ledger/usedHall.ts';
import { deskAt } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';
import { eventually, newLocation, startHall } from './halls.ts';

const MONDAY = 'first-monday';
const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/saved/${name}`, 'utf8'));

async function openUsedHall(version: number) {
  const { secret, tables } = fixture(`used-hall-v${version}-server.json`);
  const location = await newLocation();
  const database = await openDatabase(location);
  for (const [table, rows] of Object.entries<object[]>(tables)) {
    if (rows.length > 0) {
      await database.sql.insertInto(Object(table).toString()).values(rows).execute();
    }
  }
  await database.close();
  const hall = await startHall({ location, time: { now: SHOWN.madeAt } });
  return { hall, desk: deskAt(hall.guest(secret)) };
}

describe.each([2, 3])('a used version %d server', (version) => {
  describeUsedHall(async () => (await openUsedHall(version)).desk);

  test('takes the scores that waited for approval, and those in a version 2 outbox', async () => {
    const { hall, desk } = await openUsedHall(version);
    const [{ id }] = valueOf(await desk.connection.read({ view: 'waiting' }));
    await desk.connection.send({ type: 'accept', id });
    expect(await desk.ranking('comet')).toContain('Gus 400');

    const platform = testPlatform({ now: SHOWN.madeAt });
    await platform.database.write((records) => records.put('outbox', fixture('outbox-v1.json')));
    await hall.browser('attendant', platform);
    await eventually(() => desk.ranking('all-time')).toContain('nova 70, Nova 55, Late 8');
  });
});

test('a score that waited goes to whoever had that name when it was typed', async () => {
  const hall = await startHall();
  const [desk, guest] = [await hall.browser('attendant'), await hall.browser('guest')];
  await desk.score(MONDAY, 'Ann', 1);
  await guest.score(MONDAY, 'Ann', 10);
  hall.skip(60_000);
  await desk.rename('Ann', 'Anna');
  await desk.score(MONDAY, 'Ann', 2);

  const [{ id }] = valueOf(await desk.connection.read({ view: 'waiting' }));
  await desk.connection.send({ type: 'accept', id });
  const intent = { kind: 'score', board: MONDAY, name: 'Ann', value: 100 } as const;
  await desk.connection.send({
    type: 'append',
    role: 'attendant',
    id: 'late',
    intent,
    age: 30_000,
  });
  expect(await desk.ranking(MONDAY)).toBe('Anna 111, Ann 2');
});

test.each([
  ['in another spelling', 'ann', 'Anna 11, Ann 2'],
  ['in the same spelling', 'Ann', 'Anna 11, Ann 2'],
])(
  'a score that waited is not given to a newcomer who has taken the name %s',
  async (_, first, ranking) => {
    const hall = await startHall();
    const [desk, guest] = [await hall.browser('attendant'), await hall.browser('guest')];
    await desk.score(MONDAY, first, 1);
    await guest.score(MONDAY, 'Ann', 10);
    hall.skip(1000);
    await desk.rename(first, 'Anna');
    await desk.score(MONDAY, 'Ann', 2);
    await acceptAll(desk);
    expect(await desk.ranking(MONDAY)).toBe(ranking);
  },
);

test('a score that waited for a player with no standing score goes to whoever has the name now', async () => {
  const hall = await startHall();
  const [desk, guest] = [await hall.browser('attendant'), await hall.browser('guest')];
  await desk.score(MONDAY, 'Eve', 1);
  await desk.undo();
  await desk.score(MONDAY, 'Eva', 2);
  await guest.score(MONDAY, 'Eve', 10);
  hall.skip(1000);
  await desk.rename('Eva', 'Eve');
  await acceptAll(desk);
  expect([await desk.ranking(MONDAY), await desk.undo()]).toEqual(['Eve 12', 'saved']);
});

async function acceptAll({ connection }) {
  const waiting = valueOf<{ id: string }[]>(await connection.read({ view: 'waiting' }));
  await connection.send({ type: 'accept-all', ids: waiting.map(({ id }) => id) });
}

test('to a guest, a player exists only with a standing score on a visible board', async () => {
  const hall = await startHall();
  const [desk, guest] = [await hall.browser('attendant'), hall.guest()];
  await desk.newBoard('back', 'best');
  await desk.change({ kind: 'board-settings', board: 'back', hidden: true });
  for (const name of ['Seen', 'Banned', 'Removed']) await desk.score(MONDAY, name, 1);
  for (const name of ['Seen', 'Hidden']) await desk.score('back', name, 2);
  await desk.score(MONDAY, 'Seen', 3, 'taken');
  await desk.takeBack('taken');
  await desk.ban('Banned');
  await desk.change({ kind: 'remove', board: MONDAY, name: 'Removed' });

  const answers = async (name: string) => {
    const player = await desk.playerId(name);
    return [
      await guest.see({ view: 'player', name }),
      await guest.see({ view: 'profile', player }),
      await guest.see({ view: 'player-scores', player }),
    ];
  };
  for (const name of ['Banned', 'Removed', 'Hidden']) {
    expect(await answers(name)).toEqual(await answers('Unknown'));
  }
  expect(await answers('Seen')).toMatchObject([
    { similar: ['Seen'] },
    { places: [{ value: 1 }] },
    { scores: [{ value: 1 }] },
  ]);
  const intent = { kind: 'score', board: MONDAY, name: 'banned', value: 1 };
  expect(await guest.ask({ type: 'append', id: 'a', role: 'guest', intent })).toBe('name-unusable');
});

test('the waiting list calls no record what the wall would not', async () => {
  const hall = await startHall();
  const [desk, guest] = [await hall.browser('attendant'), await hall.browser('guest')];
  await desk.score(MONDAY, 'Top', 50);
  await desk.score(MONDAY, 'Ann', 45);
  for (const name of ['Top', 'Ann', 'New']) await guest.score(MONDAY, name, 10);
  expect(
    valueOf(await desk.connection.read({ view: 'waiting' })).map(({ isRecord }) => isRecord),
  ).toEqual([false, true, false]);
});

test('a late score on a clock in 1970 is stored so that it can be read back', async () => {
  const hall = await startHall({ time: { now: 5000 } });
  const desk = await hall.browser('attendant');
  const intent = { kind: 'score', board: MONDAY, name: 'Ann', value: 5 } as const;
  await desk.connection.send({
    type: 'append',
    role: 'attendant',
    id: 'late',
    intent,
    age: 60_000,
  });
  expect([
    await desk.ranking(MONDAY),
    await desk.scoresOf('Ann'),
    (await desk.connection.entries()).ok,
  ]).toMatchObject(['Ann 5', [{ day: null }], true]);
});
