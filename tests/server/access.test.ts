import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { newId } from '../../src/platform/ids.ts';
import { REQUESTS } from '../../src/server/requests.ts';
import { VIEWS } from '../../src/server/views.ts';
import { outcome, valueOf } from '../domain/outcome.ts';
import { eventOf, eventually, rawSocket, startHall } from './halls.ts';

const score = { kind: 'score', board: 'all-time', name: 'Ann', value: 5 };
const race = 'r';

test('a guest who sends each attendant’s request changes nothing', async () => {
  const hall = await startHall();
  const [desk, guest] = [await hall.attendant(), hall.guest()];
  const opening = { race, mode: { kind: 'classic' }, source: { list: 'en', theme: 'all' } };
  await desk.ask({ type: 'open-race', ...opening });
  const all = () =>
    Promise.all([
      desk.entries(),
      desk.see({ view: 'devices' }),
      desk.see({ view: 'race', limit: 9 }),
    ]);
  const before = await all();

  const fields = {
    ...opening,
    id: 'a',
    ids: ['a'],
    reports: [],
    intent: score,
    device: before[1].paired[0].id,
    address: 'x',
    after: race,
    name: 'Ann',
  };
  const types = Object.keys(REQUESTS);
  for (const type of types.filter((each) => !['read', 'join', 'leave', 'moves'].includes(each))) {
    const role = type === 'append' ? 'attendant' : 'owner';
    expect(await guest.ask({ type, role, ...fields }), type).toBe('not-allowed');
  }
  const removal = { kind: 'remove', board: 'all-time', name: 'The Best Ever' };
  expect(await guest.ask({ type: 'append', id: 'a', role: 'guest', intent: removal })).toBe(
    'not-allowed',
  );
  const calls = [guest.entries(), guest.restore([]), guest.backups(), guest.backup('a.json')];
  expect(new Set((await Promise.all(calls)).map(outcome))).toEqual(new Set(['not-allowed']));
  expect(await all()).toEqual(before);
});

test('a guest who reads and watches each view learns nothing hidden', async () => {
  const hall = await startHall();
  const [desk, guest] = [await hall.browser('attendant'), hall.guest()];
  await desk.change({ kind: 'new-board', board: 'back', name: 'Secret board', rule: 'best' });
  await desk.score('back', 'Secret player', 1, 'entry');
  await desk.change({ kind: 'board-settings', board: 'back', hidden: true });
  await desk.score('all-time', 'Secret name', 1);
  await desk.change({ kind: 'remove', board: 'all-time', name: 'Secret name' });
  await (await hall.browser('guest')).score('all-time', 'Secret sender', 1, 'entry');

  for (const view of Object.keys(VIEWS)) {
    for (const board of ['back', 'all-time']) {
      const query = Object({ view, board, limit: 10, name: 'Secret', id: 'entry' });
      const [read, watched] = [outcome(await guest.read(query)), guest.follow(query)];
      await eventually(watched).toEqual(read);
      expect(JSON.stringify(read), view).not.toContain('Secret');
    }
  }
});

test('hiding the Monday board hides past Mondays too, and a guest can send to neither', async () => {
  const hall = await startHall();
  const [desk, guest] = [await hall.browser('attendant'), hall.guest()];
  await desk.score('first-monday', 'Ann', 1);
  await desk.change({ kind: 'file-monday', board: 'first-monday' });
  await desk.change({ kind: 'board-settings', board: await desk.monday(), hidden: true });
  expect((await guest.see({ view: 'past-mondays', limit: 5 })).rows).toEqual([]);
  for (const board of ['first-monday', await desk.monday()]) {
    expect(
      await guest.ask({ type: 'append', id: 'a', role: 'guest', intent: { ...score, board } }),
    ).toBe('board-gone');
  }
});

test('each guest who watches what they have sent sees only their own', async () => {
  const hall = await startHall();
  const [ann, bob] = [hall.guest(), hall.guest()];
  await ann.ask({ type: 'append', id: 'a', role: 'guest', intent: score });
  await eventually(ann.follow({ view: 'sent' })).toHaveLength(1);
  await eventually(bob.follow({ view: 'sent' })).toEqual([]);
});

test('a link pairs one device, once, within an hour', async () => {
  const hall = await startHall();
  const [used, old] = [await hall.invite(), await hall.invite()];
  const [first, second] = [hall.guest(), hall.guest()];
  const seen = first.follow({ view: 'hall' });
  const tries = await Promise.all([first.pair(used), first.pair(used)]);
  expect(tries.map(outcome)).toEqual([null, null]);
  await eventually(() => seen()?.role).toBe('attendant');

  hall.skip(3_600_000);
  for (const code of [used, old, newId(), '']) {
    expect(outcome(await second.pair(code))).toBe('bad-link');
  }
  expect((await second.see({ view: 'hall' })).role).toBe('guest');
});

test('a removed device is cut off at once, on every process, and its links go with it', async () => {
  const hall = await startHall();
  const [desk, other] = [await hall.attendant(), await (await hall.another()).attendant()];
  const history = other.follow({ view: 'history' });
  await eventually(() => history()?.lines).toEqual([]);
  const code = await other.ask({ type: 'invite' });

  const device = (await desk.see({ view: 'devices' })).paired.find(({ isThis }) => !isThis)?.id;
  await desk.ask({ type: 'remove-device', device });
  await eventually(history).toBe('not-allowed');
  expect(await other.ask({ type: 'append', id: 'a', role: 'attendant', intent: score })).toBe(
    'not-allowed',
  );
  expect(outcome(await other.pair(String(code)))).toBe('bad-link');
});

test.each([
  [
    'a page of another origin',
    { extraHeaders: { Origin: 'http://elsewhere.test' } },
    'websocket error',
  ],
  ['a sandboxed page', { extraHeaders: { Origin: 'null' } }, 'websocket error'],
  ['another version', { auth: { version: 2, secret: newId() } }, 'outdated'],
])('%s gets no socket', async (_, options, message) => {
  const { address } = await startHall();
  expect(await eventOf(rawSocket(address, options), 'connect_error')).toMatchObject({ message });
  await eventOf(rawSocket(address, { extraHeaders: { Origin: address.slice(0, -1) } }), 'connect');
});

test('malformed messages are refused, an oversized one ends its socket, and the others go on', async () => {
  const hall = await startHall();
  const [desk, socket] = [await hall.attendant(), rawSocket(hall.address)];
  for (const junk of [
    null,
    7,
    [],
    { type: 'append' },
    { type: '__proto__' },
    { type: 'read', query: { view: 'standings', board: 'all-time', limit: 1e9 } },
  ]) {
    socket
      .emit('watch', junk)
      .emit('unwatch', junk)
      .emit('request', junk)
      .emit('watch', JSON.stringify(junk));
    expect(outcome(await socket.emitWithAck('request', junk))).toBe('malformed');
  }
  socket.emit('request', 'x'.repeat(17 * 1024));
  await eventOf(socket, 'disconnect');
  expect(await desk.ask({ type: 'append', id: 'a', role: 'attendant', intent: score })).toBe(
    'saved',
  );
  expect(hall.errors).toEqual([]);
});

test('a guest’s upload is refused before its body comes', async () => {
  const { address } = await startHall();
  const headers = {
    Authorization: `Bearer ${newId()}`,
    'Content-Type': 'application/json',
    'Content-Length': 1e8,
  };
  const upload = request(`${address}api/ledger`, { method: 'PUT', headers }).on('error', () => {});
  upload.flushHeaders();
  expect((await once(upload, 'response'))[0].statusCode).toBe(403);
  upload.destroy();
});

test('a class of 40 behind one address gets in, and a device that floods is cut off', async () => {
  const hall = await startHall();
  const pupils = Array.from({ length: 40 }, () => hall.guest());
  // A connection gives up after five seconds, and here all 40 share a thread with the server and its
  // writes to disk. So each sends again after an `offline`, as a phone's outbox does.
  async function send(pupil) {
    const receipt = await pupil.ask({ type: 'append', id: 'a', role: 'guest', intent: score });
    return receipt === 'offline' ? setTimeout(100, pupil).then(send) : receipt;
  }
  expect(new Set(await Promise.all(pupils.map(send)))).toEqual(new Set(['waiting']));

  const flood = rawSocket(hall.address);
  for (let message = 0; message < 1600; message += 1) flood.emit('unwatch', '');
  await eventOf(flood, 'disconnect');
  expect(valueOf(await pupils[0].read({ view: 'sent' }))).toHaveLength(1);
});

test('guests are sent to the address that the attendant chose, if the machine has it', async () => {
  const desk = await (await startHall()).attendant();
  for (const [address, shown] of [
    ['http://10.0.0.5:4747/', '10.0.0.5'],
    ['http://elsewhere.test/', '192.168.1.5'],
  ]) {
    await desk.ask({ type: 'choose-address', address });
    expect((await desk.see({ view: 'hall' })).guestAddress).toContain(shown);
  }
});
