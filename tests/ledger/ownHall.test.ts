import * as fc from 'fast-check';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import {
  addPlayer,
  applyMondayBonus,
  removePlayer,
  updateScore,
  type ScoreBoard,
} from '../../src/domain/scores/scoreBoard.ts';
import { fail, ok } from '../../src/domain/result.ts';
import { storageProblem } from '../../src/domain/storageProblem.ts';
import { append } from '../../src/ledger/append.ts';
import { createKeeper } from '../../src/ledger/keeper.ts';
import { connectToOwnHall } from '../../src/state/scores/ownHall.ts';
import { outcome, valueOf } from '../domain/outcome.ts';
import { deskAt } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';
import { describeLedger, MONDAY_EVENING } from './contract.ts';

const MONDAY = 'first-monday';
const newTab = (platform) => deskAt(connectToOwnHall(platform));

describeLedger('a browser’s own hall', async () => {
  const platform = { ...testPlatform({ now: MONDAY_EVENING }), timeZone: 'UTC' };
  return { connection: connectToOwnHall(platform), skip: (time) => platform.clock.skip(time) };
});

test('changes from two tabs at once all count', async () => {
  const platform = testPlatform();
  const tabs = [newTab(platform), newTab(platform)];
  await Promise.all(
    [1, 2, 3].flatMap((points) => tabs.map((tab) => tab.score(MONDAY, 'Rook', points))),
  );
  expect(await newTab(platform).ranking(MONDAY)).toBe('Rook 12');
});

test.each([
  ['a blank name', ' ', 1, 'malformed'],
  ['forty joined emoji', Array(40).fill('😀').join('\u200D'), 1, 'malformed'],
  ['a fraction', 'Ann', 0.5, 'malformed'],
  ['a sum past the safe range', 'The Best Ever', Number.MAX_SAFE_INTEGER, 'out-of-range'],
])('%s is refused, and leaves no entry', async (_, name, value, problem) => {
  const desk = newTab(testPlatform());
  expect(await desk.score('all-time', name, value)).toBe(problem);
  expect(valueOf(await desk.connection.entries())).toEqual([]);
});

test('a Total board is the five exported functions, one call at a time', async () => {
  const anyChange = fc.record({
    kind: fc.constantFrom('score', 'set-total', 'remove', 'bonus'),
    name: fc.constantFrom('Ann', 'Bob', 'Cy'),
    value: fc.integer({ min: -2, max: 3 }),
  });
  function call(board: ScoreBoard, { kind, name, value }) {
    if (kind === 'bonus') return applyMondayBonus(board);
    if (kind === 'remove') return removePlayer(board, name);
    if (kind === 'set-total') return board.has(name) ? addPlayer(board, name, value) : board;
    return (board.has(name) ? updateScore : addPlayer)(board, name, value);
  }
  await fc.assert(
    fc.asyncProperty(fc.array(anyChange, { minLength: 8, maxLength: 16 }), async (changes) => {
      const desk = newTab(testPlatform());
      let board: ScoreBoard = new Map();
      for (const change of changes) {
        const player = await desk.playerId(change.name);
        await desk.change({
          ...change,
          board: MONDAY,
          player,
          was: board.get(change.name) ?? 0,
          again: true,
        });
        board = call(board, change);
      }
      const ranked = [...board].toSorted(([, a], [, b]) => b - a);
      expect(await desk.ranking(MONDAY)).toBe(ranked.map((row) => row.join(' ')).join(', '));
    }),
    { numRuns: 20 },
  );
});

async function hallWithWideImport() {
  const platform = testPlatform();
  const sheets = ['a', 'b', 'c'].map((board, index) => ({
    board,
    create: { name: board, rule: 'best' as const },
    names: ['Ann'],
    values: [index + 1],
  }));
  await newTab(platform).change({ kind: 'import', add: false, clear: false, day: null, sheets });
  return platform;
}

test('an import’s rows are read once, however many of its boards are ranked', async () => {
  const desk = newTab(await hallWithWideImport());
  const get = vi.spyOn(IDBObjectStore.prototype, 'get');
  const readsOfRows = () =>
    get.mock.contexts.filter((store) => Object(store).name === 'rows').length;
  await desk.hall();
  expect(readsOfRows()).toBe(0);
  expect(await desk.ranking('a')).toBe('Ann 1');
  const afterFirst = readsOfRows();
  expect([await desk.ranking('b'), await desk.ranking('c')]).toEqual(['Ann 2', 'Ann 3']);
  expect(afterFirst).toBeGreaterThan(0);
  expect(readsOfRows()).toBe(afterFirst);
  get.mockRestore();
});

test('an import that has lost one board’s rows is damaged, and not merely shorter', async () => {
  const platform = await hallWithWideImport();
  const database = await openDB('arcade-night');
  await database.delete('rows', [2, 5]);
  database.close();
  const desk = newTab(platform);
  const { connection } = desk;
  expect(await connection.read({ view: 'standings', board: 'c', limit: 1 })).toEqual(
    fail('unreadable'),
  );
  expect(await connection.entries()).toEqual(fail('unreadable'));
  expect(await desk.ranking('all-time')).toBe('The Best Ever 1000000');
});

/** A hall with enough entries for its standings to be cached. */
async function usedHall() {
  const platform = testPlatform();
  const desk = newTab(platform);
  const score = {
    at: 0,
    day: 0,
    device: 'desk',
    kind: 'score',
    board: MONDAY,
    player: 'ann',
    name: 'Ann',
    value: 1,
  } as const;
  await desk.connection.restore(
    Array.from({ length: 120 }, (_, id) => ({ ...score, id: `s${id}` })),
  );
  await new Promise((resolve) =>
    desk.connection.watch({ view: 'players', board: MONDAY }, resolve),
  );
  await desk.hall();
  return { platform, storage: await platform.database.ledger(), score };
}

test('cached standings are used, but not once a void has outdated them or they are damaged', async () => {
  const { platform, storage } = await usedHall();
  const key = `board:${MONDAY}:all`;
  const cache = await storage.read((reader) => reader.cache(key));
  const marked = JSON.parse(JSON.stringify(cache).replace('[120]', '[777]'));
  await storage.write((writer) => writer.putCache(key, marked));
  expect(await newTab(platform).ranking(MONDAY)).toBe('Ann 777');

  await newTab(platform).change({ kind: 'void', entry: 's3' });
  expect(await newTab(platform).ranking(MONDAY)).toBe('Ann 119');
  await storage.write((writer) => writer.putCache(key, 'noise'));
  expect(await newTab(platform).ranking(MONDAY)).toBe('Ann 119');
});

test.each([
  ['an unknown kind of entry', { kind: 'handicap' }, 2, 'newer', 'newer'],
  ['a newer head', {}, 3, 'newer', 'newer'],
  ['a damaged entry', { value: 'many' }, 2, 'unreadable', null],
])(
  'a hall with %s takes no change, and only damage gives way to a restore',
  async (_, change, version, problem, restored) => {
    const { platform, storage, score } = await usedHall();
    await storage.write(async (writer) => {
      const data = await writer.head();
      const head = { ...data, length: 121, changed: { [`board:${MONDAY}`]: 121 } };
      const line = Object.assign({ ...score, id: 'odd' }, change);
      await writer.add([{ seq: 121, tags: [`board:${MONDAY}`], summary: line, whole: undefined }]);
      await writer.putHead(head);
    });
    const database = await openDB('arcade-night');
    await database.put('ledger', { ...(await database.get('ledger', 'head')), version }, 'head');
    database.close();
    const desk = newTab(platform);
    expect(await desk.score(MONDAY, 'Bob', 1)).toBe(problem);
    expect(outcome(await desk.connection.restore([]))).toBe(restored);
  },
);

test('a transaction that fails halfway writes nothing', async () => {
  const { platform, storage } = await usedHall();
  const halfway = storage.write(async (writer) => {
    await writer.clear();
    throw new Error('Halfway');
  });
  await expect(halfway).rejects.toThrow('Halfway');
  expect(await newTab(platform).ranking(MONDAY)).toBe('Ann 120');
});

test('work that returns a failure is rolled back, in the storage and in memory', async () => {
  const { platform, storage } = await usedHall();
  const options = { ...platform, now: platform.clock.now, problemOfError: storageProblem };
  const keeper = createKeeper(storage, options);
  const monday = (ledger) => ledger.standings(ledger.hall.boards[1]);
  const intent = { kind: 'score', board: MONDAY, name: 'Ann', value: 5 } as const;
  const entry = { id: 'a', at: 0, device: 'desk', role: 'owner' as const, intent };

  await keeper.write(async (transaction) => {
    await append(transaction, entry);
    await monday(await transaction.snapshot());
    return fail('overtaken');
  });
  await keeper.write((transaction) =>
    append(transaction, { ...entry, intent: { ...intent, value: 1 } }),
  );
  const { places } = valueOf(await keeper.read(async (ledger) => ok(await monday(ledger))));
  expect(places).toMatchObject([{ value: 121 }]);
});

test('staff can make and reverse only the changes of the desk', async () => {
  const { platform, storage } = await usedHall();
  const keeper = createKeeper(storage, {
    ...platform,
    now: platform.clock.now,
    problemOfError: storageProblem,
  });
  const as = async (role, id, intent) =>
    outcome(
      await keeper.write((transaction) =>
        append(transaction, { id, at: 0, device: role, role, intent }),
      ),
    );
  const sheets = [{ board: MONDAY, names: ['Bo'], values: [1] }];
  const ownersChanges = [
    { kind: 'new-board', board: 'pin', name: 'Pin', rule: 'best' },
    { kind: 'rename-player', player: 'ann', name: 'Anna' },
    { kind: 'import', add: false, clear: false, day: null, sheets },
    { kind: 'ban', player: 'the-best-ever' },
  ];
  for (const intent of ownersChanges) {
    const { kind: entry } = intent;
    const tries = [await as('staff', entry, intent), await as('owner', entry, intent)];
    for (const kind of ['void', 'take-back']) tries.push(await as('staff', 'no', { kind, entry }));
    expect(tries).toEqual(['not-allowed', 'saved', 'not-allowed', 'not-allowed']);
  }
  expect([
    await as('staff', 'a', { kind: 'take-back', entry: 'import', index: 0 }),
    await as('staff', 'b', { kind: 'remove', board: MONDAY, name: 'Anna' }),
    await as('staff', 'c', { kind: 'void', entry: 'b' }),
  ]).toEqual(['saved', 'saved', 'saved']);
});
