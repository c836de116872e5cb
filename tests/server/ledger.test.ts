import { expect, test } from 'vitest';
import { valueOf } from '../domain/outcome.ts';
import { describeLedger } from '../ledger/contract.ts';
import { eventually, startHall } from './halls.ts';

const MONDAY = 'first-monday';

describeLedger('a shared hall', async () => {
  const hall = await startHall();
  return { connection: (await hall.browser('attendant')).connection, skip: hall.skip };
});

test('two processes number their entries in one order, and each tells its watchers of both', async () => {
  const first = await startHall();
  const second = await first.another();
  const desks = [await first.attendant(), await second.attendant()];
  const walls = [first, second].map((hall) =>
    hall.guest().follow({ view: 'standings', board: MONDAY, limit: 5 }),
  );

  const intent = { kind: 'score', board: MONDAY, name: 'Ann', value: 1 };
  const ids = Array.from({ length: 20 }, (_, id) => `s${id}`);
  // Each through both processes at once.
  await Promise.all(
    ids.flatMap((id) =>
      desks.map((desk) => desk.ask({ type: 'append', role: 'attendant', id, intent })),
    ),
  );
  for (const wall of walls) {
    await eventually(() => wall()?.rows).toMatchObject([{ rank: 1, name: 'Ann', value: 20 }]);
  }
  expect([...first.errors, ...second.errors]).toEqual([]);
});

test('Undo takes back this device’s latest change, and never another’s', async () => {
  const hall = await startHall();
  const [ann, bob] = [await hall.browser('attendant'), await hall.browser('attendant')];
  await ann.score(MONDAY, 'Ann', 1);
  await bob.score(MONDAY, 'Bob', 2);
  expect([await ann.undo(), await ann.undo()]).toEqual(['saved', 'nothing']);
  expect(await ann.ranking(MONDAY)).toBe('Bob 2');
});

test('an import of a hidden board’s scores hides that board from guests', async () => {
  const hall = await startHall();
  const sheets = [{ board: MONDAY, hidden: true, names: ['Ann'], values: [5] }];
  await (
    await hall.browser('attendant')
  ).change({ kind: 'import', add: false, clear: false, day: null, sheets });
  expect((await hall.guest().see({ view: 'hall' })).boards).toMatchObject([{ id: 'all-time' }]);
});

test('an import too large for the socket goes through', async () => {
  const desk = await (await startHall()).browser('attendant');
  const names = Array.from({ length: 3000 }, (_, index) => `Guest ${index}`);
  const sheets = [{ board: MONDAY, names, values: names.map((_, index) => index) }];
  expect(await desk.change({ kind: 'import', add: false, day: null, clear: false, sheets })).toBe(
    'saved',
  );
  expect(valueOf(await desk.connection.read({ view: 'players', board: MONDAY })).names).toEqual(
    names.toReversed(),
  );
});
