import { expect, test } from 'vitest';
import { outcome, valueOf } from '../domain/outcome.ts';
import { startHall } from './halls.ts';

const DAY = 86_400_000;

async function openLeague() {
  const hall = await startHall();
  const [desk, phone] = [await hall.browser('attendant'), await hall.browser('guest')];
  await desk.newBoard('comet', 'best');
  await desk.newBoard('secret', 'best');
  await desk.newLeague('cup', ['comet', 'secret']);
  await desk.score('comet', 'Ann', 50);
  const waiting = async () => valueOf(await desk.connection.read({ view: 'waiting' }));
  return { hall, desk, phone, waiting };
}

test('there is no champion while a score of the league’s days waits, and it counts for the day when it was typed', async () => {
  const { hall, desk, phone, waiting } = await openLeague();
  await phone.score('comet', 'Bo', 60);
  hall.skip(DAY);
  await phone.score('comet', 'Late', 70);
  expect((await phone.league('cup'))?.status).toBe('closing');

  const [bo, late] = await waiting();
  expect(late.day - bo.day).toBe(1);
  await desk.connection.send({ type: 'accept', id: bo.id });
  expect(await phone.league('cup')).toMatchObject({
    status: 'finished',
    leaders: [{ name: 'Bo' }],
  });
});

test('a hidden board hides its league from guests, in every view', async () => {
  const { hall, desk } = await openLeague();
  const [guest, player] = [hall.guest(), await desk.playerId('Ann')];
  const seen = async () =>
    JSON.stringify([
      await guest.see({ view: 'league', league: 'cup', limit: 5 }),
      await guest.see({ view: 'leagues', when: 'current', limit: 5 }),
      await guest.see({ view: 'profile', player }),
      await guest.see({ view: 'leaders' }),
    ]);
  expect(await seen()).toContain('secret');
  await desk.change({ kind: 'board-settings', board: 'secret', hidden: true });
  expect(await seen()).not.toMatch(/secret|cup/);
  expect((await desk.league('cup'))?.isHidden).toBe(true);
});

test('staff can neither make a league nor take one back', async () => {
  const { hall, desk } = await openLeague();
  await desk.change({ kind: 'league-settings', league: 'cup', name: 'Trophy' }, 'renamed');
  const staff = await hall.staff(await hall.attendant());
  const intents = [
    { kind: 'league-settings', league: 'cup', hidden: true },
    { kind: 'take-back', entry: 'renamed' },
  ];
  for (const intent of intents) {
    expect(await staff.ask({ type: 'append', id: 'a', role: 'attendant', intent })).toBe(
      'not-allowed',
    );
  }
});

test('an accepted score says which place it won, until it is corrected', async () => {
  const { desk, phone, waiting } = await openLeague();
  await desk.score('comet', 'Bo', 10);
  await phone.score('comet', 'bo', 60);
  const [{ id }] = await waiting();
  await desk.connection.send({ type: 'accept', id });
  const result = async () => valueOf(await phone.connection.read({ view: 'sent' }))[0].result;
  expect(await result()).toMatchObject({ was: 10, climb: { from: 2, to: 1 } });
  await desk.change({ kind: 'correct', entry: id, was: 60, value: 6 });
  expect(await result()).toBeNull();
});

const jpegOf = (bytes: number) =>
  new Blob(
    [Uint8Array.of(0xff, 0xd8, 0xff), new Uint8Array(bytes - 5), Uint8Array.of(0xff, 0xd9)],
    { type: 'image/jpeg' },
  );

test('a photo goes only to its sender’s waiting score, only attendants see it, and the decision deletes it', async () => {
  const { hall, desk, phone, waiting } = await openLeague();
  await phone.score('comet', 'Bo', 60, 'mine');
  const send = async (from, photo: Blob) => outcome(await from.sendPhoto('mine', photo));
  expect([
    await send(phone.connection, jpegOf(400_001)),
    await send(phone.connection, new Blob(['<svg onload="alert(1)"/>'], { type: 'image/jpeg' })),
    await send(hall.guest(), jpegOf(100)),
  ]).toEqual(['malformed', 'malformed', 'overtaken']);
  expect(await waiting()).toMatchObject([{ hasPhoto: false }]);

  expect(await send(phone.connection, jpegOf(400_000))).toBeNull();
  const [{ id, hasPhoto }] = await waiting();
  const photo = valueOf(await desk.connection.photo(id));
  expect([hasPhoto, photo.size, photo.type]).toEqual([true, 400_000, 'image/jpeg']);
  expect(outcome(await phone.connection.photo(id))).toBe('not-allowed');

  await desk.connection.send({ type: 'decline', id });
  expect(outcome(await desk.connection.photo(id))).toBe('overtaken');
});
