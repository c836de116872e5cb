import { expect, test } from 'vitest';
import { outcome, valueOf } from '../domain/outcome.ts';
import { eventually, startHall } from './halls.ts';

const MINUTE = 60_000;

const listOf = async (owner) =>
  (await owner.see({ view: 'devices' })).paired.map(({ name, role }) => `${name}: ${role}`);
const idOf = async (owner, name: string) =>
  (await owner.see({ view: 'devices' })).paired.find((each) => each.name === name).id;

test('a link gives its name and role, and one with no role makes an owner', async () => {
  const hall = await startHall();
  const owner = await hall.attendant();
  const staff = await hall.staff(owner, 'Bar');
  valueOf(await hall.guest().pair(await owner.ask({ type: 'invite', name: 'Office' })));
  expect((await listOf(owner)).slice(1)).toEqual(['Bar: staff', 'Office: owner']);
  expect(await staff.see({ view: 'hall' })).toMatchObject({ role: 'attendant', isOwner: false });
});

test('staff can neither touch devices nor read or replace the ledger', async () => {
  const hall = await startHall();
  const owner = await hall.attendant();
  const staff = await hall.staff(owner, 'Bar');
  const before = await owner.see({ view: 'devices' });
  const fields = { device: before.paired[0].id, name: 'Mine', role: 'staff', address: 'x' };
  for (const type of ['invite', 'change-device', 'remove-device', 'choose-address']) {
    expect(await staff.ask({ type, ...fields }), type).toBe('not-allowed');
  }
  const refusals = [
    await staff.read({ view: 'devices' }),
    await staff.entries(),
    await staff.restore([]),
  ];
  expect(refusals.map(outcome)).toEqual(['not-allowed', 'not-allowed', 'not-allowed']);
  expect(await owner.see({ view: 'devices' })).toEqual(before);
});

test('staff can send what is too large for the socket, within their role', async () => {
  const hall = await startHall();
  const staff = await hall.staff(await hall.attendant());
  const padding = 'x'.repeat(20_000);
  const intent = { kind: 'score', board: 'all-time', name: 'Ann', value: 5 };
  expect([
    await staff.ask({ type: 'append', role: 'attendant', id: 'a', intent, padding }),
    await staff.ask({ type: 'invite', padding }),
  ]).toEqual(['saved', 'not-allowed']);
});

test('an owner who is made staff loses what only owners see, and their unused links', async () => {
  const hall = await startHall();
  const [owner, other] = [await hall.attendant(), await hall.attendant()];
  const devices = other.follow({ view: 'devices' });
  await eventually(() => devices()?.paired).toHaveLength(2);
  const code = await other.ask({ type: 'invite' });
  const device = devices().paired.find(({ isThis }) => isThis).id;

  await owner.ask({ type: 'change-device', device, name: 'Bar', role: 'staff' });
  await eventually(devices).toBe('not-allowed');
  await other.pair(code);
  expect(await listOf(owner)).toContain('Bar: staff');

  // The command's link is the way back for a hall that has no owner left.
  valueOf(await other.pair(await hall.invite()));
  valueOf(await other.pair(await owner.ask({ type: 'invite', role: 'staff' })));
  expect(await listOf(owner)).toContain('Bar: owner');
});

test('an unpaired device keeps its name for the history, and its used link stays closed', async () => {
  const hall = await startHall();
  const [owner, phone] = [await hall.attendant(), hall.guest()];
  const code = await owner.ask({ type: 'invite', role: 'staff', name: 'Bar' });
  expect(await owner.see({ view: 'invitation', code })).toBe(true);
  valueOf(await phone.pair(code));
  const device = await idOf(owner, 'Bar');
  await owner.ask({ type: 'remove-device', device });

  expect(await owner.see({ view: 'device-names' })).toContainEqual({ id: device, name: 'Bar' });
  expect(await owner.see({ view: 'invitation', code })).toBe(false);
  expect(outcome(await phone.pair(code))).toBe('bad-link');
});

test('a clock that is set back gives no link more than its hour', async () => {
  const hall = await startHall();
  const owner = await hall.attendant();
  const code = await hall.invite();
  const isOpen = owner.follow({ view: 'invitation', code });
  hall.skip(50 * MINUTE);
  // The server looks at its clock twice a second.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  expect(isOpen()).toBe(true);
  hall.skip(-30 * MINUTE);
  await eventually(isOpen).toBe(false);
});

test('an address for guests that is gone is said at the next start, and at the desk until it is seen', async () => {
  const first = await startHall({ addresses: ['http://old/'] });
  const { secret } = await first.attendant();
  expect(await first.announce()).toEqual({ current: 'http://old/', lost: null });
  await first.close();

  const second = await startHall({ location: first.location, addresses: ['http://new/'] });
  const owner = second.guest(secret);
  expect([(await second.announce()).lost, (await second.announce()).lost]).toEqual([
    'http://old/',
    null,
  ]);
  expect((await owner.see({ view: 'devices' })).lostAddress).toBe('http://old/');
  await owner.ask({ type: 'confirm-address' });
  expect((await owner.see({ view: 'devices' })).lostAddress).toBeNull();
});
