import { expect, test } from 'vitest';
import { dealGrid, makeDeck } from '../../src/domain/game/deck.ts';
import { listsFor } from '../../src/words/lists.ts';
import { eventually, startHall } from './halls.ts';

const ENGLISH = { list: 'en', theme: 'all' };
const race = 'r';

async function openLobby(
  names: string[],
  mode: object = { kind: 'classic' },
  source: object = ENGLISH,
) {
  const hall = await startHall();
  const desk = await hall.attendant();
  await desk.ask({ type: 'open-race', race, mode, source });
  const phones = names.map(() => hall.guest());
  for (const [index, name] of names.entries()) {
    await phones[index].ask({ type: 'join', race, name });
  }
  const standings = async (viewer = desk) =>
    (await viewer.see({ view: 'race', limit: 10 }))?.racers
      .map(({ rank, name, life }) => `${rank} ${name} ${life.words}`)
      .join(', ');
  return {
    hall,
    desk,
    phones,
    standings,
    phase: async () => (await desk.see({ view: 'race', limit: 0 }))?.phase,
  };
}

/** A race ten seconds after its start. */
async function openRunning(...args: Parameters<typeof openLobby>) {
  const lobby = await openLobby(...args);
  await lobby.desk.ask({ type: 'start-race', race });
  lobby.hall.skip(13_000);
  const { setup } = Object(await lobby.phones[0].see({ view: 'race-game' }));
  const deck = makeDeck(setup.source, await listsFor(setup.source));
  const pathOf = (board: number) => dealGrid(deck, setup.seed, board).path;
  return {
    ...lobby,
    pathOf,
    find: (board: number, at: number) => ({ kind: 'path', at, path: pathOf(board) }),
  };
}

const send = (phone, from: number, ...claims) => phone.ask({ type: 'moves', race, from, claims });

test('the seed is sent only to racers, and only from the countdown on', async () => {
  const { hall, desk, phones } = await openLobby(['Ann']);
  expect(await phones[0].see({ view: 'race-game' })).toBeNull();
  await desk.ask({ type: 'start-race', race });
  const { seed } = Object(await phones[0].see({ view: 'race-game' })).setup;
  const wall = hall.guest();
  const seen = await Promise.all([
    wall.see({ view: 'race-game' }),
    wall.see({ view: 'seat' }),
    wall.see({ view: 'race', limit: 9 }),
  ]);
  expect(JSON.stringify(seen)).not.toContain(String(seed));
});

test('a second Start race changes nothing, and no new race replaces a running one', async () => {
  const { desk, hall } = await openRunning(['Ann']);
  const before = await desk.see({ view: 'race', limit: 0 });
  hall.skip(1000);
  await desk.ask({ type: 'start-race', race });
  expect(
    await desk.ask({
      type: 'open-race',
      race: 'other',
      mode: { kind: 'classic' },
      source: ENGLISH,
    }),
  ).toBe('race-on');
  expect(await desk.see({ view: 'race', limit: 0 })).toEqual(before);
});

test('most words wins, and of equals whoever got there first', async () => {
  const {
    phones: [ann, bob, cy],
    find,
    standings,
  } = await openRunning(['Ann', 'Bob', 'Cy', 'Dee', 'Eve']);
  await send(ann, 0, find(0, 5000));
  await send(bob, 0, find(0, 4000));
  await send(cy, 0, find(0, 8000), find(1, 9000));
  expect(await standings()).toBe('1 Cy 2, 2 Bob 1, 3 Ann 1, 4 Dee 0, 4 Eve 0');
  expect((await ann.see({ view: 'seat' }))?.you).toMatchObject({ place: 3, words: 1 });
});

test('a move sent twice, on a wrong path, from the future, too late or after the end does not count', async () => {
  const {
    hall,
    phones: [ann],
    find,
    pathOf,
    standings,
  } = await openRunning(['Ann', 'Bob']);
  await Promise.all([1, 2].map(() => send(ann, 0, find(0, 1000))));
  const [first, ...rest] = pathOf(1);
  const wrong = [
    { kind: 'path', at: 2000, path: [first, first, ...rest] },
    { kind: 'path', at: 2000, path: [0, 99] },
    { kind: 'hint', at: 2000 },
    find(1, 500),
    find(1, 12_000),
  ];
  for (const claim of wrong) expect(await send(ann, 1, claim)).toEqual({ count: 1, lastAt: 1000 });
  expect(await send(ann, 2, find(1, 3000))).toMatchObject({ count: 1 });

  hall.skip(8000);
  expect(await send(ann, 1, find(1, 2999))).toMatchObject({ count: 1 });
  expect(await send(ann, 1, find(1, 3000))).toMatchObject({ count: 2 });
  // With two words, life is gone 63 seconds after the start.
  hall.skip(50_000);
  expect(await send(ann, 2, find(2, 63_001))).toMatchObject({ count: 2 });
  expect(await standings()).toBe('1 Ann 2, 2 Bob 0');
});

test('a restarted server comes back to the race, and records its results once, with nobody at the desk', async () => {
  const {
    hall,
    desk,
    phones: [ann],
    find,
  } = await openRunning(['Ann', 'Bob']);
  await send(ann, 0, find(0, 9000));
  desk.close();
  await hall.close();
  const again = await hall.another();
  await again.another();
  await eventually(() => send(ann, 1, find(1, 9500))).toMatchObject({ count: 2 });

  const wall = again.guest().follow({ view: 'race', limit: 0 });
  again.skip(104_000);
  await eventually(wall).toMatchObject({ phase: 'closing' });
  again.skip(1000);
  const back = again.guest(desk.secret);
  const board = back.follow({ view: 'standings', board: 'race-en', limit: 5 });
  await eventually(() => board()?.rows).toMatchObject([
    { rank: 1, name: 'Ann', value: 2 },
    { rank: 2, name: 'Bob', value: 0 },
  ]);
  expect((await back.see({ view: 'undo' })).undo.map(({ line }) => line.entry.kind)).toEqual([
    'batch',
    'new-board',
  ]);
  await eventually(wall).toMatchObject({ phase: 'final', isOnWall: true });
  again.skip(30_000);
  await eventually(wall).toMatchObject({ isOnWall: false });
});

test('the results are final at once when every phone has said that it is done', async () => {
  const {
    desk,
    phones: [ann, bob],
    phase,
  } = await openRunning(['Ann', 'Bob']);
  await desk.ask({ type: 'end-race', race });
  await send(ann, 0, { kind: 'end', at: 10_000 });
  expect(await phase()).toBe('closing');
  expect(await desk.ask({ type: 'close-race', race })).toBe('race-on');
  await send(bob, 0, { kind: 'end', at: 10_000 });
  expect(await phase()).toBe('final');
});

test('a name is taken once, and the attendant can give its seat back, moves and all', async () => {
  const {
    hall,
    desk,
    phones: [ann],
    find,
    standings,
  } = await openRunning(['Ann']);
  await send(ann, 0, find(0, 1000));
  const scanner = hall.guest();
  await scanner.ask({ type: 'join', race, name: 'ANN' });
  expect((await scanner.see({ view: 'seat' }))?.you.status).toBe('taken');
  expect(await send(scanner, 1, find(1, 2000))).toBe('no-race');

  const [{ device }] = Object(await desk.see({ view: 'race-desk' })).asks;
  await desk.ask({ type: 'grant-name', race, device });
  await send(scanner, 1, find(1, 2000));
  expect([await standings(), (await ann.see({ view: 'seat' }))?.you.status]).toEqual([
    '1 Ann 2',
    'new',
  ]);
});

test('a blocked name reaches the wall only once admitted, and a removed one not again', async () => {
  const {
    desk,
    phones: [, dick],
    standings,
  } = await openLobby(['Dickens', 'Dick Turpin']);
  expect(await standings()).toBe('1 Dickens 0');
  const [{ device }] = Object(await desk.see({ view: 'race-desk' })).asks;
  await desk.ask({ type: 'grant-name', race, device });
  expect(await standings()).toContain('Dick Turpin');

  await desk.ask({ type: 'remove-racer', race, name: 'Dick Turpin' });
  expect(await dick.ask({ type: 'join', race, name: 'dick turpin' })).toBe('name-removed');
  await dick.ask({ type: 'join', race, name: 'Richard' });
  expect(await standings()).toBe('1 Dickens 0, 1 Richard 0');
});

test('a latecomer watches, and one press starts another race with everyone', async () => {
  const {
    hall,
    desk,
    phones: [ann],
    find,
    standings,
    phase,
  } = await openRunning(['Ann']);
  const late = hall.guest();
  await late.ask({ type: 'join', race, name: 'Bob' });
  await send(ann, 0, find(0, 1000));
  expect([await standings(), await late.see({ view: 'race-game' })]).toEqual(['1 Ann 1', null]);

  await desk.ask({ type: 'end-race', race });
  await send(ann, 1, { kind: 'end', at: 10_000 });
  await Promise.all(
    ['next', 'twin'].map((id) => desk.ask({ type: 'race-again', race: id, after: race })),
  );
  expect([await phase(), await standings()]).toEqual(['countdown', '1 Ann 0, 1 Bob 0']);
  expect((await desk.see({ view: 'standings', board: 'race-en', limit: 5 })).rows).toMatchObject([
    { rank: 1, name: 'Ann', value: 1 },
  ]);
});

test('a phone that is silent shows as away, and one that watches its seat does not', async () => {
  const {
    hall,
    desk,
    phones: [ann],
  } = await openLobby(['Ann', 'Bob']);
  await eventually(ann.follow({ view: 'seat' })).toBeTruthy();
  hall.skip(9000);
  const wall = desk.follow({ view: 'race', limit: 5 });
  await eventually(() => wall()?.racers.map(({ isAway }) => isAway)).toEqual([false, true]);
});

test('a lesson has no drain and no ranking, and tells the teacher which words were hard', async () => {
  const lesson = await openRunning(
    ['Ann', 'Bob'],
    { kind: 'lesson', cover: false },
    { list: 'own', words: ['cat', 'owl'] },
  );
  const {
    hall,
    desk,
    phones: [ann, bob],
    find,
  } = lesson;
  await send(ann, 0, find(0, 1000), { kind: 'hint', at: 2000 }, find(1, 9000));
  hall.skip(500_000);
  await send(bob, 0, find(0, 410_000));
  const wall = await hall.guest().see({ view: 'race', limit: 10 });
  expect(wall).toMatchObject({ phase: 'running', racers: [], found: 3, finished: 1 });
  expect((await ann.see({ view: 'seat' }))?.you).toMatchObject({ place: null });
  expect((await desk.see({ view: 'race-desk' }))?.hardest).toMatchObject([
    { foundBy: 2, averageTime: 205_500, hinted: 0 },
    { foundBy: 1, averageTime: 8000, hinted: 1 },
  ]);

  await send(bob, 1, find(1, 510_000));
  expect(await lesson.phase()).toBe('final');
  await desk.ask({ type: 'close-race', race });
  expect((await desk.see({ view: 'hall' })).boards).toHaveLength(2);
});
