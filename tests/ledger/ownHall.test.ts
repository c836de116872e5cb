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
import { fail, ok } from '../../src/domain/result.ts';
import { storageProblem } from '../../src/domain/storageProblem.ts';
import { createHallStore } from '../../src/ledger/store.ts';
import { connectToOwnHall } from '../../src/state/scores/ownHall.ts';
import { outcome, readWholeLedger, valueOf } from '../domain/outcome.ts';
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

/** A hall that fills several pages. */
async function usedHall() {
  const platform = testPlatform();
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
  await newTab(platform).connection.restore(
    Array.from({ length: 1000 }, (_, id) => ({ ...score, id: `s${id}` })),
  );
  return platform;
}

async function inDatabase(work) {
  const database = await openDB('arcade-night');
  return work(database).finally(() => database.close());
}

const changeFirstPage = (from: string, to: string) =>
  inDatabase(async (database) => {
    const page = await database.get('pages', 0);
    await database.put('pages', { ...page, text: page.text.replace(from, to) });
  });

test('single scores fill pages, and another tab follows them across the pages’ ends', async () => {
  const platform = testPlatform();
  const [desk, other] = [newTab(platform), newTab(platform)];
  const name = 'A'.repeat(60);
  for (let count = 1; count <= 300; count += 1) {
    await desk.score(MONDAY, name, 1);
    if (count % 7 === 0) expect(await other.ranking(MONDAY)).toBe(`${name} ${count}`);
  }
  expect(await newTab(platform).ranking(MONDAY)).toBe(`${name} 300`);
  expect(await inDatabase((database) => database.count('pages'))).toBe(3);
});

test('another tab loads afresh after a restore', async () => {
  const platform = await usedHall();
  const other = newTab(platform);
  await other.score(MONDAY, 'Bob', 1);
  await newTab(platform).connection.restore([]);
  await other.score(MONDAY, 'Cy', 1);
  expect([await other.ranking(MONDAY), await newTab(platform).ranking(MONDAY)]).toEqual([
    'Cy 1',
    'Cy 1',
  ]);
});

test('a damaged entry is left out, kept in a backup, and reported until it is acknowledged', async () => {
  const platform = await usedHall();
  await changeFirstPage('"value":1', '"value":"many"');
  const desk = newTab(platform);
  expect([await desk.score(MONDAY, 'Bob', 1), await desk.ranking(MONDAY)]).toEqual([
    'saved',
    'Ann 999, Bob 1',
  ]);
  expect((await desk.hall()).damagedEntries).toBe(1);
  await desk.change({ kind: 'hall-settings', damageSeen: 1 });

  const entries = valueOf(readWholeLedger(valueOf(await desk.connection.entries())));
  expect(entries[0]).toMatchObject({ kind: 'damaged', text: expect.stringContaining('"many"') });
  await desk.connection.restore(entries);
  expect((await newTab(platform).hall()).damagedEntries).toBeUndefined();
  await changeFirstPage('"value":1', '"val');
  expect((await newTab(platform).hall()).damagedEntries).toBe(2);
});

test('the entries of a page that has vanished count as damaged', async () => {
  const platform = await usedHall();
  await inDatabase((database) => database.delete('pages', 1));
  const desk = newTab(platform);
  const { damagedEntries = 0 } = await desk.hall();
  expect(damagedEntries).toBeGreaterThan(0);
  expect(await desk.ranking(MONDAY)).toBe(`Ann ${1000 - damagedEntries}`);
});

test.each([
  ['damaged', (database) => database.put('records', 'noise', 'position')],
  ['lost', (database) => database.delete('records', 'position')],
])('a hall whose position is %s opens whole', async (_, damage) => {
  const platform = await usedHall();
  await inDatabase(damage);
  await newTab(platform).score(MONDAY, 'Ann', 1);
  expect(await newTab(platform).ranking(MONDAY)).toBe('Ann 1001');
});

test.each([
  ['an unknown kind of entry', () => changeFirstPage('"score"', '"handicap"')],
  [
    'a newer position',
    () => inDatabase((database) => database.put('records', { version: 2 }, 'position')),
  ],
])('a hall with %s takes no change, and no restore', async (_, makeNewer) => {
  const platform = await usedHall();
  await makeNewer();
  const desk = newTab(platform);
  expect([await desk.score(MONDAY, 'Bob', 1), outcome(await desk.connection.restore([]))]).toEqual([
    'newer',
    'newer',
  ]);
});

test('a transaction that fails halfway writes nothing', async () => {
  const platform = await usedHall();
  const halfway = platform.database.ledger.write(async (writer) => {
    await writer.clearPages();
    throw new Error('Halfway');
  });
  await expect(halfway).rejects.toThrow('Halfway');
  expect(await newTab(platform).ranking(MONDAY)).toBe('Ann 1000');
});

test('a change whose transaction then fails is neither stored nor in memory', async () => {
  const platform = await usedHall();
  const options = { ...platform, now: platform.clock.now, problemOfError: storageProblem };
  const store = createHallStore(platform.database.ledger, options);
  const intent = { kind: 'score', board: MONDAY, name: 'Ann', value: 5 } as const;
  const proposal = { id: 'a', at: 0, device: 'desk', role: 'owner' as const, intent };

  await store.write(async ({ append }) => (await append(proposal), fail('overtaken')));
  await store.write(({ append }) => append({ ...proposal, intent: { ...intent, value: 1 } }));
  expect(valueOf(await store.read(({ hall }) => ok(hall.entries.length)))).toBe(1001);
  expect(await newTab(platform).ranking(MONDAY)).toBe('Ann 1001');
});
