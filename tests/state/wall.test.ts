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

/** A hall with one named board, `pin`, which Rook leads with 500. Ace has a point on the other two. */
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
    for (let depth = 0; depth < 3; depth += 1) await hall.read({ view: 'hall' });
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
      champion: () => {
        const { event } = state();
        return event?.kind === 'record' ? event.leader.name : event?.slide.leaders[0]?.name;
      },
    };
  }

  await send({ kind: 'new-board', board: 'pin', name: 'Pinball', rule });
  await score('Rook', 500);
  await score('Ace', 1, 'all-time');
  await score('Ace', 1, 'first-monday');
  const undo = (entry: string) => send({ kind: 'void', entry });
  return { desk: deskAt(hall), clock, watches, send, score, undo, openWall };
}

describe('pages', () => {
  test('every visible board has its turn, over and over', async () => {
    const { clock, send, openWall } = await openHall();
    await send({ kind: 'board-settings', board: 'first-monday', hidden: true });
    const { shown } = await openWall();
    for (const key of ['leaders:0', 'all-time all', 'pin all', 'leaders:0']) {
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

  test('a chosen period is for named boards only, and a wall of one board shows it even when empty', async () => {
    const { clock, score, openWall } = await openHall();
    clock.skip(DAY_MS);
    const { keys } = await openWall({ board: 'all', period: 'today' });
    expect(keys()).toEqual(['all-time all', 'first-monday all']);
    expect((await openWall({ board: 'pin', period: 'today' })).keys()).toEqual(['pin today']);
    await score('Nova', 40);
    expect(keys()).toEqual(['leaders:0', 'all-time all', 'first-monday all', 'pin today']);
  });

  test('a busy board does not hold the wall', async () => {
    const { clock, score, openWall } = await openHall();
    const { shown } = await openWall();
    clock.pass(SLIDE_MS - 1);
    await score('Nova', 5, 'all-time');
    clock.pass(1);
    expect(shown()).toBe('all-time all');
  });

  test('the page stays when the boards are reordered, and goes when its board is hidden', async () => {
    const { send, openWall } = await openHall();
    const { state, shown } = await openWall();
    state().turn(-1);
    await send({ kind: 'move-board', board: 'pin', place: 0 });
    expect(shown()).toBe('pin all');
    await send({ kind: 'board-settings', board: 'pin', hidden: true });
    expect(shown()).toBe('first-monday all');
    expect((await openWall({ board: 'pin' })).keys()).toEqual([]);
  });

  test('a board that is hidden while on screen gives way to the next, and is no longer watched', async () => {
    const { watches, send, openWall } = await openHall();
    const { state, shown } = await openWall();
    const before = watches.size;
    state().turn(1);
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
    expect(shown()).toBe('leaders:0');
    state().togglePause();
    clock.pass(SLIDE_MS);
    expect(shown()).toBe('all-time all');
  });

  test('out of touch, the last standings go on turning', async () => {
    const { clock, watches, openWall } = await openHall();
    const { state, shown } = await openWall();
    watches.forEach((tell) => tell('offline'));
    clock.pass(3 * SLIDE_MS);
    expect(shown()).toBe('pin all');
    expect(state().problem).toBe('offline');
    expect(state().slides?.at(-1)).toMatchObject({ rows: [{ rank: 1, name: 'Rook', value: 500 }] });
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
    expect(state().event).toMatchObject({ leader: { name: 'Nova' }, beaten: { value: 500 } });
    clock.pass(CELEBRATION_MS.record + SLIDE_MS - 1);
    expect([shown(), champion()]).toEqual(['pin all', undefined]);
    clock.pass(1 + 3 * SLIDE_MS);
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

describe('the wall of a whole hall', () => {
  test('skips empty boards and The Best Ever, unless the hall has no machine to show', async () => {
    const { desk, send, openWall } = await openHall();
    await desk.newBoard('unplayed', 'best');
    for (const board of ['all-time', 'first-monday']) {
      await send({ kind: 'remove', board, name: 'Ace' });
    }
    const { keys } = await openWall();
    expect(keys()).toEqual(['leaders:0', 'pin all']);
    await send({ kind: 'remove', board: 'pin', name: 'Rook' });
    expect(keys()).toEqual(['all-time all', 'first-monday all', 'pin all', 'unplayed all']);
  });

  test('shows a climb that is no record', async () => {
    const { score, openWall } = await openHall();
    await score('Vex', 300);
    await score('Nova', 100);
    const { state, champion } = await openWall();
    await score('Nova', 400);
    expect([state().climbs[0], champion()]).toMatchObject([
      { name: 'Nova', from: 3, to: 2 },
      undefined,
    ]);
  });

  test('in a large hall begins with today’s play, moves on each lap, and brings up any record', async () => {
    const { desk, clock, score, openWall } = await openHall();
    for (let index = 0; index < 24; index += 1) {
      await desk.newBoard(`m${index}`, 'best');
      await desk.score(`m${index}`, 'Rook', 500);
    }
    clock.skip(DAY_MS);
    await score('Nova', 1, 'm20');
    const { keys, shown, champion } = await openWall({ board: 'all', period: 'all' });
    expect(keys()?.slice(0, 4)).toEqual(['leaders:0', 'leaders:1', 'm20 all', 'all-time all']);
    clock.pass(12 * SLIDE_MS);
    expect([shown(), keys()?.[3]]).toEqual(['leaders:0', 'm6 all']);

    expect(keys()).not.toContain('m23 all');
    await score('Nova', 501, 'm23');
    expect([shown(), champion(), keys()?.length]).toEqual(['m23 all', 'Nova', 12]);
  });

  test('shows no league that is hidden or has not begun, even on an owner’s device', async () => {
    const { desk, send, openWall } = await openHall();
    const { today } = await desk.hall();
    await desk.newBoard('secret', 'best');
    await desk.newLeague('cup', ['pin']);
    await desk.newLeague('both', ['pin', 'secret']);
    await desk.newLeague('later', ['pin'], { days: { first: today + 1, last: today + 1 } });
    const { keys } = await openWall();
    const leagues = () => keys()?.filter((key) => key.startsWith('league'));
    expect(leagues()).toEqual(['league:cup', 'league:both']);
    await send({ kind: 'board-settings', board: 'secret', hidden: true });
    expect(leagues()).toEqual(['league:cup']);
    await send({ kind: 'league-settings', league: 'cup', hidden: true });
    expect(leagues()).toEqual([]);
  });

  test('celebrates a champion once, and shows the league for seven days more', async () => {
    const { desk, clock, score, openWall } = await openHall();
    await desk.newLeague('cup', ['pin']);
    const { keys, shown, champion } = await openWall();
    async function skipDays(days: number) {
      clock.skip(days * DAY_MS);
      await score('Ace', 1, 'all-time');
    }
    await skipDays(1);
    expect([shown(), champion()]).toEqual(['league:cup', 'Rook']);
    const later = await openWall();
    expect([later.keys()?.[1], later.champion()]).toEqual(['league:cup', undefined]);

    clock.pass(CELEBRATION_MS.champion);
    await skipDays(6);
    expect([keys()?.[1], champion()]).toEqual(['league:cup', undefined]);
    await skipDays(1);
    expect(keys()).not.toContain('league:cup');
  });

  test('shows tonight’s round beside its season, until the crowning', async () => {
    const { desk, send, openWall } = await openHall();
    const { keys } = await openWall();
    const season = {
      oneNight: true,
      bonus: false,
      boardPoints: null,
      roundsThatCount: null,
      finalists: null,
    };
    await desk.newLeague('cup', ['pin'], { season });
    await send({ kind: 'score', board: 'pin', name: 'Rook', value: 5 });
    const leagues = () => keys()?.filter((key) => key.endsWith(':cup'));
    expect(leagues()).toEqual(['round:cup', 'league:cup']);
    await send({ kind: 'crown', league: 'cup' });
    expect(leagues()).toEqual(['league:cup']);
  });
});
