import { expect, test, vi } from 'vitest';
import { newId } from '../../src/platform/ids.ts';
import { PER_MINUTE } from '../../src/server/sharing/rateLimits.ts';
import { SEND_AGAIN_MS } from '../../src/state/scores/outbox.ts';
import { valueOf } from '../domain/outcome.ts';
import { MONDAY_EVENING } from '../ledger/contract.ts';
import { eventually, startHall } from './halls.ts';

const MONDAY = 'first-monday';

test('a guest’s score waits, counts once when accepted, and the guest sees what became of it', async () => {
  const hall = await startHall();
  const [desk, guest] = [await hall.browser('attendant'), await hall.browser('guest')];
  await desk.score(MONDAY, 'Top', 50);
  for (const [name, value] of [
    ['Ann', 51],
    ['Ann', 51],
    ['Bob', 50],
  ] as const) {
    expect(await guest.score(MONDAY, name, value, name)).toBe('sent');
    hall.skip(1);
  }
  const [ann, bob, ...more] = valueOf(await desk.connection.read({ view: 'waiting' }));
  expect([ann.isRecord, bob.isRecord, more, await guest.ranking(MONDAY)]).toEqual([
    true,
    false,
    [],
    'Top 50',
  ]);

  await Promise.all([1, 2].map(() => desk.connection.send({ type: 'accept', id: ann.id })));
  await desk.connection.send({ type: 'decline', id: bob.id });
  expect(await desk.connection.send({ type: 'accept', id: bob.id })).toEqual({
    ok: false,
    problem: 'overtaken',
  });
  await guest.score(MONDAY, 'Ann', 51, 'Ann');
  const statuses = async () =>
    valueOf(await guest.connection.read({ view: 'sent' })).map(({ status }) => status);
  expect([await guest.ranking(MONDAY), await statuses()]).toEqual([
    'Ann 51, Top 50',
    ['declined', 'saved'],
  ]);

  await desk.undo();
  expect([await guest.ranking(MONDAY), await statuses()]).toEqual([
    'Top 50',
    ['declined', 'undone'],
  ]);
});

test('an eleventh score from one device is refused, and stays in its outbox until dismissed', async () => {
  const guest = await (await startHall()).browser('guest');
  for (let value = 1; value <= 11; value += 1) await guest.score(MONDAY, 'Ann', value, `s${value}`);
  expect(guest.outbox().scores).toMatchObject([
    { id: 's11', intent: { value: 11 }, refusal: 'waiting-list-full' },
  ]);
  await guest.outbox().discard('s11');
  expect(guest.outbox().scores).toEqual([]);
});

test('scores typed in an outage wait, survive a reload and go by themselves, marked as late', async () => {
  const before = await startHall();
  const desk = await before.browser('attendant');
  await desk.score(MONDAY, 'Ann', 1);
  await before.close();
  await eventually(() => desk.connection.read({ view: 'hall' })).toEqual({
    ok: false,
    problem: 'offline',
  });
  for (const value of [10, 100, 1000]) {
    expect(await desk.score(MONDAY, 'Ann', value, `s${value}`)).toBe('outbox');
  }
  expect(await desk.change({ kind: 'bonus', board: MONDAY, again: false })).toBe('offline');
  await desk.outbox().discard('s100');
  desk.socket.close();

  // Meanwhile the Monday gets its bonus, and is filed.
  const after = await before.another();
  const other = await after.attendant();
  for (const intent of [
    { kind: 'bonus', board: MONDAY, again: false },
    { kind: 'file-monday', board: MONDAY },
  ]) {
    await other.ask({ type: 'append', role: 'attendant', id: intent.kind, intent });
  }
  const reloaded = await after.browser('guest', desk.platform);
  await eventually(() => reloaded.ranking(MONDAY)).toBe('Ann 1111');
  expect((await reloaded.history()).lines.map(({ entry }) => entry.late)).toEqual([
    true,
    true,
    undefined,
    undefined,
    undefined,
  ]);
  await eventually(() => reloaded.outbox().scores).toEqual([]);
});

test('a score whose answer was lost cannot be deleted, and is sent again but counted once', async () => {
  const desk = await (await startHall()).browser('attendant');
  const { connection } = desk;
  const { send } = connection;
  connection.send = (request) => send(request).then(() => ({ ok: false, problem: 'offline' }));
  expect(await desk.score(MONDAY, 'Ann', 5, 'lost')).toBe('outbox');
  await desk.outbox().discard('lost');
  expect(desk.outbox().scores).toHaveLength(1);

  connection.send = send;
  desk.platform.clock.pass(SEND_AGAIN_MS);
  await eventually(() => desk.outbox().scores).toEqual([]);
  expect(await desk.ranking(MONDAY)).toBe('Ann 5');
});

test('a removed device keeps its outbox, and passes nothing off as a guest’s', async () => {
  const hall = await startHall();
  const [desk, other] = [await hall.browser('attendant'), await hall.attendant()];
  await desk.hall();
  const device = (await other.see({ view: 'devices' })).paired.find(({ isThis }) => !isThis)?.id;
  await other.ask({ type: 'remove-device', device });
  await eventually(async () => (await desk.connection.read({ view: 'history' })).ok).toBe(false);

  await desk
    .outbox()
    .post('kept', { kind: 'score', board: MONDAY, name: 'Ann', value: 5 }, 'attendant');
  expect(desk.outbox().scores).toMatchObject([{ id: 'kept', refusal: 'not-allowed' }]);
  expect(await other.see({ view: 'waiting' })).toEqual([]);
});

test('a late score counts for the day on which it was typed', async () => {
  const hall = await startHall();
  const [desk, late] = [await hall.browser('attendant'), await hall.attendant()];
  await desk.newBoard('pin', 'best');
  const intent = { kind: 'score', board: 'pin', name: 'Ann', value: 5 };
  await late.ask({ type: 'append', role: 'attendant', id: 'a', intent, age: 86_400_000 });
  expect([await desk.ranking('pin', 'today'), await desk.ranking('pin', 'all')]).toEqual([
    '',
    'Ann 5',
  ]);
});

test('a score that waits keeps its Monday, and is never read as a time', async () => {
  const hall = await startHall();
  const [desk, guest] = [await hall.browser('attendant'), await hall.browser('guest')];
  await desk.score(MONDAY, 'Top', 500);
  await desk.newBoard('pin', 'best');
  await guest.post({
    kind: 'game',
    name: 'Ann',
    value: 300,
    playedAt: MONDAY_EVENING,
    monday: MONDAY,
  });
  await guest.post({ kind: 'score', board: 'pin', name: 'Ann', value: 95, rule: 'best' });
  await desk.change({ kind: 'file-monday', board: MONDAY });
  await desk.change({ kind: 'board-settings', board: 'pin', rule: 'fastest' });

  for (const { id } of valueOf(await desk.connection.read({ view: 'waiting' }))) {
    await desk.connection.send({ type: 'accept', id });
  }
  expect([await desk.ranking(MONDAY), await desk.ranking('pin')]).toEqual(['Top 500, Ann 300', '']);
});

test('a refused score that is typed again takes the place of the first', async () => {
  const desk = await (await startHall()).browser('attendant');
  await desk.score('pin', 'Kim', 50);
  expect(desk.outbox().scores).toMatchObject([{ refusal: 'board-gone' }]);
  await desk.newBoard('pin', 'total');
  await desk.score('pin', 'kim', 50);
  expect([desk.outbox().scores, await desk.ranking('pin')]).toEqual([[], 'kim 50']);
});

const sendAsGuest = (phone, name: string, board = MONDAY) =>
  phone.ask({
    type: 'append',
    role: 'guest',
    id: newId(),
    intent: { kind: 'score', board, name, value: 1 },
  });
const idsOf = (scores) => scores.map(({ id }) => id);

test('the list marks a new name, and a phone that has sent under several', async () => {
  const hall = await startHall();
  const [desk, honest, joker] = [await hall.browser('attendant'), hall.guest(), hall.guest()];
  await desk.score('all-time', 'Ann', 1);
  for (const name of ['ann', 'ANN']) await sendAsGuest(honest, name);
  for (const name of ['Bo', 'Cy']) await sendAsGuest(joker, name);
  const list = valueOf(await desk.connection.read({ view: 'waiting' }));
  expect(list.map(({ isNewName, names }) => [isNewName, names])).toEqual([
    [false, 1],
    [false, 1],
    [true, 2],
    [true, 2],
  ]);
});

test('Accept all takes the scores that were listed, once, and leaves those that the hall refuses', async () => {
  const hall = await startHall();
  const owner = await hall.browser('attendant');
  const staff = await hall.staff(await hall.attendant());
  await owner.newBoard('pin', 'best');
  for (let phones = 0; phones < 6; phones += 1) {
    const phone = hall.guest();
    for (let score = 0; score < 10; score += 1) {
      await sendAsGuest(phone, 'Ann', phones === 2 && score === 5 ? 'pin' : MONDAY);
    }
  }
  const ids = idsOf(await staff.see({ view: 'waiting' }));
  await owner.undo();
  await sendAsGuest(hall.guest(), 'Unseen');

  for (let press = 0; press < 2; press += 1) {
    expect(await staff.ask({ type: 'accept-all', ids })).toEqual({ refused: 1 });
  }
  expect(await owner.ranking(MONDAY)).toBe('Ann 59');
  expect(await staff.see({ view: 'waiting' })).toMatchObject([
    { intent: { board: 'pin' } },
    { intent: { name: 'Unseen' } },
  ]);
});

test('made-up devices cannot fill the list, one request declines them all, and another puts them back', async () => {
  const limit = vi.spyOn(PER_MINUTE, 'scores from an address', 'get').mockReturnValue(30);
  const hall = await startHall();
  limit.mockRestore();
  const desk = await hall.attendant();
  const phones = Array.from({ length: 4 }, () => hall.guest());
  const replies = await Promise.all(
    phones.flatMap((phone) => Array.from({ length: 10 }, () => sendAsGuest(phone, 'Spam'))),
  );
  expect(replies.filter((reply) => reply === 'too-fast')).toHaveLength(10);

  const ids = idsOf(await desk.see({ view: 'waiting' }));
  await desk.ask({ type: 'decline-all', ids });
  expect(await desk.see({ view: 'waiting' })).toEqual([]);
  await desk.ask({ type: 'reconsider', ids });
  expect(idsOf(await desk.see({ view: 'waiting' }))).toEqual(ids);
});
