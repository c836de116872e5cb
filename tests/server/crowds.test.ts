import { expect, test, vi } from 'vitest';
import { PER_MINUTE } from '../../src/server/sharing/rateLimits.ts';
import { VIEWS } from '../../src/server/views.ts';
import { outcome } from '../domain/outcome.ts';
import { eventOf, eventually, rawSocket, startHall } from './halls.ts';

const PAGE = { view: 'standings', board: 'all-time', limit: 10 };
const score = (id: string) => ({
  type: 'append',
  role: 'attendant',
  id,
  intent: { kind: 'score', board: 'all-time', name: 'Ann', value: 1 },
});

/** A guest who watches these keys, and keeps each one's latest answer or problem. */
function watcher(address: string, keys: string[]) {
  const [socket, pages] = [rawSocket(address), new Map()];
  socket.on('page', (key, page) => pages.set(key, outcome(page)));
  for (const key of keys) socket.emit('watch', key);
  return { socket, pages };
}

const manyPages = (count: number) =>
  Array.from({ length: count }, (_, offset) => JSON.stringify({ ...PAGE, offset }));

test('equal queries share one answer, however they are spelt', async () => {
  const hall = await startHall();
  const desk = await hall.attendant();
  const spellings = [
    JSON.stringify(PAGE),
    JSON.stringify(PAGE, null, 1),
    JSON.stringify({ limit: 10, board: 'all-time', view: 'standings', noise: 1 }),
  ];
  const guests = spellings.map((key) => watcher(hall.address, [key]));
  await eventually(() => guests.every(({ pages }) => pages.size === 1)).toBe(true);

  const answer = vi.spyOn(VIEWS.standings, 'answer');
  await desk.ask(score('a'));
  const rowsSeen = () => guests.map(({ pages }, index) => pages.get(spellings[index]).rows.length);
  await eventually(rowsSeen).toEqual([2, 2, 2]);
  expect(answer).toHaveBeenCalledOnce();
  answer.mockRestore();
});

test('the desk’s score is confirmed before a guest’s many pages are worked out, and those still come', async () => {
  const hall = await startHall();
  const desk = await hall.attendant();
  const { pages } = watcher(hall.address, manyPages(700));
  await eventually(() => pages.size).toBe(700);

  const upToDate = () => [...pages.values()].filter(({ players }) => players === 2).length;
  await desk.ask(score('a'));
  expect(upToDate()).toBeLessThan(700);
  await eventually(upToDate).toBe(700);
});

test('a wall of 200 boards can connect again and again', async () => {
  const hall = await startHall();
  const auth = { version: 1, secret: 'the-secret-of-the-wall' };
  for (let visit = 0; visit < 3; visit += 1) {
    const [socket, answers] = [rawSocket(hall.address, { auth }), [] as boolean[]];
    socket.on('page', (_, page) => answers.push(page.ok));
    for (const key of manyPages(600)) socket.emit('watch', key);
    await eventually(() => answers.filter(Boolean).length).toBe(600);
    socket.close();
  }
});

test('an address with too many watches still lets a phone have its few', async () => {
  const hall = await startHall();
  const crowd = [1, 2, 3, 4].map(() => watcher(hall.address, manyPages(1001)));
  await eventually(() => crowd.every(({ pages }) => pages.size === 1001)).toBe(true);
  const { pages } = watcher(hall.address, manyPages(13));
  await eventually(() => pages.size).toBe(13);
  expect([...pages.values()].filter((page) => page === 'too-fast')).toHaveLength(1);
});

test('a paired device gets in when its address has had too many connections', async () => {
  const limit = vi.spyOn(PER_MINUTE, 'connections from an address', 'get').mockReturnValue(6);
  const hall = await startHall();
  limit.mockRestore();
  const { secret } = await hall.attendant();
  for (let guest = 0; guest < 6; guest += 1) await hall.guest().read({ view: 'hall' });
  expect(await eventOf(rawSocket(hall.address), 'connect_error')).toMatchObject({
    message: 'too-fast',
  });
  expect(await hall.guest(secret).ask(score('a'))).toBe('saved');
});

test('a guest with many pages does not keep another guest’s one page waiting', async () => {
  const hall = await startHall();
  const desk = await hall.attendant();
  const greedy = watcher(hall.address, manyPages(700));
  await eventually(() => greedy.pages.size).toBe(700);
  const wall = hall.guest().follow({ ...PAGE, view: 'standings', limit: 9 });
  await eventually(wall).toMatchObject({ players: 1 });

  const answer = vi.spyOn(VIEWS.standings, 'answer');
  await desk.ask(score('a'));
  await eventually(() => answer.mock.calls.length).toBe(701);
  expect(answer.mock.calls.findIndex(([, { limit }]) => limit === 9)).toBeLessThan(3);
  answer.mockRestore();
});

test('a guest’s list of leagues is worked out a league at a time, with the desk’s score in between', async () => {
  const hall = await startHall();
  const desk = await hall.attendant();
  const order: string[] = [];
  let entering: Promise<unknown> | undefined;
  const part = () => {
    entering ??= desk.ask(score('a')).then(() => order.push('score'));
    order.push('league');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
  };
  const parts = vi.spyOn(VIEWS.leagues, 'parts').mockReturnValue(Array(100).fill(part));
  await hall.guest().see({ view: 'leagues', when: 'past', limit: 100 });
  await entering;
  expect(order.at(-1)).toBe('league');
  parts.mockRestore();
});
