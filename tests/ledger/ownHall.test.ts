import * as fc from 'fast-check';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import {
  addPlayer,
  applyMondayBonus,
  removePlayer,
  updateScore,
  type ScoreBoard,
} from '../../src/domain/scores/scoreBoard.ts';
import { replay } from '../../src/domain/scores/replay.ts';
import { toColumns } from '../../src/domain/scores/schemas.ts';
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

const name = fc.constantFrom('Ann', 'Bob', 'Cy');
const points = fc.integer({ min: -2, max: 3 });

test('a replay of a Total board is the five functions, one call at a time', () => {
  const anyChange = fc.record({
    kind: fc.constantFrom('score', 'replace', 'remove', 'bonus'),
    name,
    value: points,
  });
  function call(board: ScoreBoard, { kind, name: player, value }) {
    if (kind === 'bonus') return applyMondayBonus(board);
    if (kind === 'remove') return removePlayer(board, player);
    if (kind === 'replace') return board.has(player) ? addPlayer(board, player, value) : board;
    return (board.has(player) ? updateScore : addPlayer)(board, player, value);
  }
  fc.assert(
    fc.property(fc.array(anyChange, { size: 'medium' }), (changes) => {
      const stamp = { at: 0, day: 0, device: 'desk', board: MONDAY, was: 0, players: 0 };
      const entries = changes.map((change, id) => ({ ...stamp, ...change, id: `${id}` }));
      const { scores } = replay(entries).standings({ id: MONDAY, rule: 'total' });
      expect([...scores]).toEqual([...changes.reduce(call, new Map())]);
    }),
  );
});

test('two tabs that follow the ledger step by step have what a whole replay gives', async () => {
  const board = fc.constantFrom(MONDAY, 'pin');
  const anyIntent = fc.oneof(
    { weight: 3, arbitrary: fc.record({ kind: fc.constant('score'), board, name, value: points }) },
    {
      weight: 2,
      arbitrary: fc.record({ kind: fc.constant('void'), entry: fc.nat(12).map(String) }),
    },
    fc.record({ kind: fc.constant('remove'), board, name }),
    fc.record({ kind: fc.constant('bonus'), board, again: fc.constant(true) }),
    fc.record({
      kind: fc.constant('edit'),
      board,
      name,
      was: points,
      to: name,
      merge: fc.constant('add'),
    }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(anyIntent, { minLength: 10, maxLength: 20 }), async (intents) => {
      const platform = testPlatform();
      const tabs = [newTab(platform), newTab(platform)];
      await tabs[0].newBoard('pin', 'best');
      for (const [index, intent] of intents.entries()) {
        await tabs[index % 2].change(intent, `${index}`);
      }

      const whole = replay(valueOf(await tabs[0].connection.entries()));
      for (const { id, rule } of whole.hall.boards) {
        for (const { connection } of tabs) {
          const players = valueOf(await connection.read({ view: 'players', board: id }));
          expect(players).toEqual(toColumns(whole.standings({ id, rule }).scores));
        }
      }
    }),
    { numRuns: 25 },
  );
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
  ['an unknown kind of entry', { kind: 'handicap' }, 1, 'newer', 'newer'],
  ['a newer head', {}, 2, 'newer', 'newer'],
  ['a damaged entry', { value: 'many' }, 1, 'unreadable', null],
])(
  'a hall with %s takes no change, and only damage gives way to a restore',
  async (_, change, version, problem, restored) => {
    const { platform, storage, score } = await usedHall();
    await storage.write(async (writer) => {
      const data = await writer.head();
      const head = { ...data, length: 121, changed: { [`board:${MONDAY}`]: 121 } };
      const line = Object.assign({ ...score, id: 'odd' }, change);
      await writer.add([{ seq: 121, tags: [`board:${MONDAY}`], line, whole: undefined }]);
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
  const entry = { id: 'a', at: 0, device: 'desk', intent };

  await keeper.write(async (transaction) => {
    await append(transaction, entry);
    await monday(await transaction.snapshot());
    return fail('overtaken');
  });
  await keeper.write((transaction) =>
    append(transaction, { ...entry, intent: { ...intent, value: 1 } }),
  );
  const { scores } = valueOf(await keeper.read(async (ledger) => ok(await monday(ledger))));
  expect([...scores]).toEqual([['Ann', 121]]);
});
