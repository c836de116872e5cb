import { describe, expect, test } from 'vitest';
import { fail } from '../../src/domain/result.ts';
import type { Intent } from '../../src/domain/scores/intents.ts';
import type { Rule } from '../../src/domain/scores/rules.ts';
import type { WallSettings } from '../../src/domain/wall/slides.ts';
import type { HallProblem } from '../../src/ledger/outcome.ts';
import type { HallConnection } from '../../src/protocol/connection.ts';
import { appendRequest } from '../../src/protocol/messages.ts';
import { connectToOwnHall } from '../../src/state/scores/ownHall.ts';
import { CELEBRATION_MS, createWallStore, SLIDE_MS } from '../../src/state/wall/wall.ts';
import { deskAt } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';

const DAY_MS = 86_400_000;

/** A hall with one named board, `pin`, which Rook leads with 500. */
async function openHall(rule: Rule = 'best') {
  const platform = testPlatform();
  const { clock } = platform;
  const hall = connectToOwnHall(platform);
  /** Each open watch, as the call that makes it fail. */
  const watches = new Set<(problem: HallProblem) => void>();
  const breakable: HallConnection = {
    ...hall,
    watch(query, listener) {
      const onFailure = (problem: HallProblem) => listener(fail(problem));
      const stop = hall.watch(query, listener);
      watches.add(onFailure);
      return () => {
        watches.delete(onFailure);
        stop();
      };
    },
  };

  /** A watch can start another, and each read waits its turn behind them. */
  async function settle() {
    await hall.read({ view: 'hall' });
    await hall.read({ view: 'hall' });
  }
  async function send(intent: Intent) {
    const id = platform.newId();
    expect(await hall.send(appendRequest(id, intent))).toMatchObject({ ok: true });
    await settle();
    return id;
  }
  const score = (name: string, value: number, board = 'pin') =>
    send({ kind: 'score', board, name, value });

  async function openWall(settings: WallSettings = { board: 'all' }) {
    const store = createWallStore(breakable, clock, settings);
    const stop = store.getState().start();
    await settle();
    const state = store.getState;
    return {
      stop,
      state,
      shown: () => state().slides?.[state().place]?.key,
      keys: () => state().slides?.map(({ key }) => key),
      champion: () => state().record?.leader.name,
    };
  }

  await send({ kind: 'new-board', board: 'pin', name: 'Pinball', rule });
  await score('Rook', 500);
  const undo = (entry: string) => send({ kind: 'void', entry });
  return { desk: deskAt(hall), clock, watches, send, score, undo, openWall };
}

describe('pages', () => {
  test('every visible board has its turn, over and over', async () => {
    const { clock, send, openWall } = await openHall();
    await send({ kind: 'board-settings', board: 'first-monday', hidden: true });
    const { shown } = await openWall();
    for (const key of ['all-time all', 'pin all', 'all-time all']) {
      expect(shown()).toBe(key);
      clock.pass(SLIDE_MS);
    }
  });

  test('a shorter period has a page only while it has something of its own to show', async () => {
    const { clock, score, openWall } = await openHall();
    const wall = await openWall({ board: 'pin' });
    expect(wall.keys()).toEqual(['pin all']);

    clock.skip(DAY_MS);
    await score('Nova', 40);
    expect(wall.keys()).toEqual(['pin all', 'pin today']);
    clock.pass(SLIDE_MS);
    expect(wall.shown()).toBe('pin today');

    clock.skip(31 * DAY_MS);
    await score('Vex', 30);
    clock.skip(DAY_MS);
    await score('Ace', 1, 'all-time');
    expect(wall.keys()).toEqual(['pin all', 'pin month']);
  });

  test('a chosen period is shown even when empty, and only for named boards', async () => {
    const { clock, openWall } = await openHall();
    clock.skip(DAY_MS);
    const { keys } = await openWall({ board: 'all', period: 'today' });
    expect(keys()).toEqual(['all-time all', 'first-monday all', 'pin today']);
  });

  test('a busy board does not hold the wall', async () => {
    const { clock, score, openWall } = await openHall();
    const { shown } = await openWall();
    clock.pass(SLIDE_MS - 1);
    await score('Nova', 5, 'all-time');
    clock.pass(1);
    expect(shown()).toBe('first-monday all');
  });

  test('the page stays when the boards are reordered, and goes when its board is hidden', async () => {
    const { send, openWall } = await openHall();
    const { state, shown } = await openWall();
    state().turn(-1);
    await send({ kind: 'move-board', board: 'pin', place: 0 });
    expect(shown()).toBe('pin all');
    await send({ kind: 'board-settings', board: 'pin', hidden: true });
    expect(shown()).toBe('all-time all');
    expect((await openWall({ board: 'pin' })).keys()).toEqual([]);
  });

  test('a board that is hidden while on screen gives way to the next, and is no longer watched', async () => {
    const { watches, send, openWall } = await openHall();
    const { state, shown } = await openWall();
    const before = watches.size;
    state().turn(1);
    await send({ kind: 'board-settings', board: 'first-monday', hidden: true });
    expect([shown(), watches.size]).toEqual(['pin all', before - 1]);
  });

  test('the Monday wall moves on to a new Monday', async () => {
    const { send, score, openWall } = await openHall();
    await score('Nova', 5, 'first-monday');
    const { state } = await openWall({ board: 'monday' });
    await send({ kind: 'file-monday', board: 'first-monday' });
    expect(state().slides).toMatchObject([{ rows: [] }]);
  });

  test('a pause holds the page', async () => {
    const { clock, openWall } = await openHall();
    const { state, shown } = await openWall();
    state().togglePause();
    clock.pass(SLIDE_MS);
    expect(shown()).toBe('all-time all');
    state().togglePause();
    clock.pass(SLIDE_MS);
    expect(shown()).toBe('first-monday all');
  });

  test('out of touch, the last standings go on turning', async () => {
    const { clock, watches, openWall } = await openHall();
    const { state, shown } = await openWall();
    watches.forEach((tell) => tell('offline'));
    clock.pass(2 * SLIDE_MS);
    expect(shown()).toBe('pin all');
    expect(state().problem).toBe('offline');
    expect(state().slides?.at(-1)?.rows).toMatchObject([{ rank: 1, name: 'Rook', value: 500 }]);
  });

  test('a wall that is closed leaves no watch and no timer', async () => {
    const { clock, watches, openWall } = await openHall();
    const timers = clock.timers.size;
    (await openWall()).stop();
    expect([watches.size, clock.timers.size]).toEqual([0, timers]);
  });
});

describe('a record', () => {
  test('turns to its board, is celebrated briefly, and then has a whole page of time', async () => {
    const { clock, score, openWall } = await openHall();
    const { state, shown, champion } = await openWall();
    expect(champion()).toBeUndefined();

    await score('Nova', 501);
    expect(state().record).toMatchObject({ leader: { name: 'Nova' }, beaten: { value: 500 } });
    clock.pass(CELEBRATION_MS + SLIDE_MS - 1);
    expect([shown(), champion()]).toEqual(['pin all', undefined]);
    clock.pass(1 + 2 * SLIDE_MS);
    expect([shown(), champion()]).toEqual(['pin all', undefined]);
  });

  test.each([
    ['best', 'Nova', 500, false],
    ['best', 'Rook', 501, true],
    ['fastest', 'Nova', 499, true],
    ['fastest', 'Nova', 501, false],
    ['total', 'Nova', 501, true],
    ['total', 'Rook', 501, false],
  ] as const)('on a %s board, %s with %i: %s', async (rule, name, value, isRecord) => {
    const { score, openWall } = await openHall(rule);
    const { champion } = await openWall();
    await score(name, value);
    expect(champion()).toBe(isRecord ? name : undefined);
  });

  test('that is undone ends at once, is not repeated by Redo, and sets no bar', async () => {
    const { score, undo, openWall } = await openHall();
    const { champion } = await openWall();
    const typo = await score('Nova', 900_000);
    const undoing = await undo(typo);
    expect(champion()).toBeUndefined();
    await undo(undoing);
    expect(champion()).toBeUndefined();

    await undo(typo);
    await score('Nova', 900);
    expect(champion()).toBe('Nova');
  });

  test('is not a leader who is renamed or corrected, or comes back by Undo', async () => {
    const { desk, send, undo, openWall } = await openHall();
    const { champion } = await openWall();
    await undo(await send({ kind: 'remove', board: 'pin', name: 'Rook' }));
    expect(champion()).toBeUndefined();
    await send({ kind: 'rename-player', player: await desk.playerId('Rook'), name: 'Crow' });
    const [{ entry }] = await desk.scoresOf('Crow');
    await send({ kind: 'correct', entry, was: 500, value: 900 });
    expect(champion()).toBeUndefined();
  });

  test('is not the Undo of a removal from before the wall was opened', async () => {
    const { send, score, undo, openWall } = await openHall();
    await score('Nova', 100);
    const removal = await send({ kind: 'remove', board: 'pin', name: 'Rook' });
    const { champion } = await openWall();
    await undo(removal);
    expect(champion()).toBeUndefined();
  });

  test('of the day counts only on a wall that keeps to the day', async () => {
    const { clock, score, openWall } = await openHall();
    clock.skip(DAY_MS);
    const walls = [await openWall(), await openWall({ board: 'pin', period: 'today' })];
    await score('Nova', 40);
    expect(walls.map(({ champion }) => champion())).toEqual([undefined, 'Nova']);
  });
});
