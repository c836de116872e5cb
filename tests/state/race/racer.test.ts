import { expect, test, vi } from 'vitest';
import type { Move } from '../../../src/domain/game/life.ts';
import { fail, ok } from '../../../src/domain/result.ts';
import { createRacerStore } from '../../../src/state/race/racer.ts';
import { createServices } from '../../../src/state/services.ts';
import { testPlatform } from '../../support/platform.ts';

/** A phone in a running race, whose server has these moves and gives this reply to further ones. */
async function openPhone(platform, moves: Move[], reply) {
  const setup = {
    mode: { kind: 'classic' },
    source: { list: 'en', theme: 'all' },
    seed: 7,
    startedAt: 0,
  };
  const seat = { id: 'r', phase: 'running', startsAt: 0, endedAt: null, you: { status: 'seated' } };
  let tell;
  const hall = {
    now: platform.clock.monotonic,
    watch: (_, listener) => queueMicrotask(() => (tell = listener)(ok(seat))),
    read: async () => ok({ race: 'r', setup, moves }),
    send: vi.fn(async (_request) => reply),
  };
  const { getState } = createRacerStore({
    ...(await createServices(platform)),
    hall: Object(hall),
  });
  getState().watch();
  await vi.waitFor(() => expect(getState().game?.phase).toBe('running'));

  function find() {
    platform.clock.skip(1000);
    const [cell = 0, ...cells] = getState().game?.grid.path ?? [];
    getState().send({ type: 'press', cell });
    getState().send({ type: 'enter', cells });
    getState().send({ type: 'release' });
  }
  /** The server gets a move from another tab, and says so in the seat's next answer. */
  function moveElsewhere(move: Move) {
    moves.push(move);
    tell(ok({ ...seat, you: { ...seat.you, moves: moves.length } }));
  }
  return {
    getState,
    find,
    moveElsewhere,
    send: hall.send,
    words: () => getState().game?.life.words,
  };
}

test('a new tab keeps the moves that were not sent, and repeats none that the server got', async () => {
  const platform = testPlatform();
  const before = await openPhone(platform, [], fail('offline'));
  before.find();
  before.find();

  const after = await openPhone(
    { ...platform, tabStorage: testPlatform().tabStorage },
    [{ kind: 'find', at: 1000 }],
    ok({ count: 2, lastAt: 2000 }),
  );
  expect(after.words()).toBe(2);
  expect(after.send.mock.calls).toMatchObject([[{ from: 1, claims: [{ at: 2000 }] }]]);
});

test('after a move that did not count, the phone goes back to the server’s game', async () => {
  const phone = await openPhone(testPlatform(), [], ok({ count: 0, lastAt: 0 }));
  phone.find();
  expect(phone.words()).toBe(1);
  await vi.waitFor(() => expect(phone.words()).toBe(0));
  expect(phone.getState().isSetBack).toBe(true);
});

test('a second tab follows the game that is played in the first', async () => {
  const tab = await openPhone(testPlatform(), [], fail('offline'));
  tab.moveElsewhere({ kind: 'find', at: 0 });
  await vi.waitFor(() => expect(tab.words()).toBe(1));
});

test('a tab that moves while it is behind catches up, and is not told that it was too late', async () => {
  const moves: Move[] = [];
  const tab = await openPhone(testPlatform(), moves, ok({ count: 2, lastAt: 600 }));
  moves.push({ kind: 'find', at: 300 }, { kind: 'find', at: 600 });
  tab.find();
  await vi.waitFor(() => expect(tab.words()).toBe(2));
  expect(tab.getState().isSetBack).toBe(false);
});

test('a race cannot be paused', async () => {
  const { getState } = await openPhone(testPlatform(), [], fail('offline'));
  getState().send({ type: 'pause' });
  expect(getState().game?.phase).toBe('running');
});
