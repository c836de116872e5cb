import { expect, test } from 'vitest';
import { resultsId } from '../../../src/domain/race/results.ts';
import { deskAt } from '../../support/desk.ts';
import { eventually } from '../halls.ts';
import {
  end,
  miss,
  openLobby,
  openRunning,
  phaseAfter,
  race,
  seatOf,
  send,
  TIMED,
} from './races.ts';

const BOARD = { view: 'standings', board: 'race-en', limit: 5 } as const;
const rowsOn = async (desk) =>
  (await desk.see(BOARD)).rows.map(({ name, value }) => `${name} ${value}`);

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

test('a second Start race changes nothing, and neither a new race nor other words replace a running one', async () => {
  const { desk, hall } = await openRunning(['Ann']);
  const before = await desk.see({ view: 'race', limit: 0 });
  hall.skip(1000);
  await desk.ask({ type: 'start-race', race });
  expect(await desk.ask({ type: 'open-race', race: 'other', ...TIMED })).toBe('race-on');
  expect(await desk.ask({ type: 'change-words', race, ...TIMED })).toBe('race-on');
  expect(await desk.see({ view: 'race', limit: 0 })).toEqual(before);
});

test('the words can be changed in the lobby, and everyone keeps their seat', async () => {
  const { desk, phones, start, standings } = await openLobby(['Ann']);
  await desk.ask({ type: 'change-words', race, ...TIMED, source: { list: 'hu', theme: 'all' } });
  const { find } = await start();
  await send(phones[0], 0, find(0, 1000));
  expect([(await desk.see({ view: 'seat' }))?.list, await standings()]).toEqual(['hu', '1 Ann 1']);
});

test('most words wins, and equally many share a place', async () => {
  const { phones, find, standings } = await openRunning(['Ann', 'Bob', 'Cy', 'Dee', 'Eve']);
  const [ann, bob, cy] = phones;
  await send(ann, 0, find(0, 5000));
  await send(bob, 0, find(0, 4000));
  await send(cy, 0, find(0, 8000), find(1, 9000));
  expect(await standings()).toBe('1 Cy 2, 2 Bob 1, 2 Ann 1, 4 Dee 0, 4 Eve 0');
  const seats = await Promise.all(phones.map(seatOf));
  expect(seats.map(({ place }) => place)).toEqual([2, 2, 1, 4, 4]);
});

test('the results wait for a leader who is offline, and name them, until the desk finishes without', async () => {
  const { hall, desk, phones, find, standings, deskView } = await openRunning(['Ann', 'Bob', 'Cy']);
  const [ann, bob] = phones;
  await send(bob, 0, find(0, 1000), end(9000));
  await phaseAfter(desk, hall, 100_000);
  expect(await phaseAfter(desk, hall, 60_000)).toBe('closing');
  expect((await ann.see({ view: 'race', limit: 0 }))?.missing).toEqual(['Ann', 'Cy']);
  expect(await ann.see({ view: 'race-call' })).toMatchObject({ race });

  await send(ann, 0, find(0, 2000), find(1, 3000), end(60_000));
  expect((await deskView()).missing).toEqual(['Cy']);
  await desk.ask({ type: 'finish-race', race });
  expect([await phaseAfter(desk, hall, 0), await standings()]).toEqual([
    'final',
    '1 Ann 2, 2 Bob 1, 3 Cy 0',
  ]);
  expect(await rowsOn(desk)).toEqual(['Ann 2', 'Bob 1', 'Cy 0']);
});

test('a seat follows its player through a rename, on the podium and into the next race', async () => {
  const { hall, desk, phones, find, standings, finish } = await openRunning(['Anm']);
  phones[0].follow({ view: 'seat' });
  await send(phones[0], 0, find(0, 1000));
  await finish();
  await deskAt(desk).rename('Anm', 'Ann');
  await eventually(standings).toBe('1 Ann 1');

  await desk.ask({ type: 'race-again', race: 'second', after: race });
  hall.skip(4000);
  await finish('second');
  expect(await rowsOn(desk)).toEqual(['Ann 1']);
});

test('a name can be taken off a finished podium, and put back', async () => {
  const { desk, phones, find, standings, finish } = await openRunning(['Rude', 'Bob']);
  await send(phones[0], 0, find(0, 1000));
  await finish();
  await desk.ask({ type: 'remove-racer', race, name: 'Rude' });
  expect(await standings()).toBe('1 Bob 0');
  await desk.ask({ type: 'put-racer-back', race, name: 'Rude' });
  expect(await standings()).toBe('1 Rude 1, 2 Bob 0');
});

test('a move sent twice, on a wrong path, from the future or after the end does not count', async () => {
  const { hall, phones, find, pathOf, standings } = await openRunning(['Ann', 'Bob']);
  const [ann] = phones;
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

  hall.skip(60_000);
  expect(await send(ann, 1, find(1, 3000))).toMatchObject({ count: 2 });
  // With these two words, life is gone 63 seconds after the start.
  expect(await send(ann, 2, find(2, 63_001))).toMatchObject({ count: 2 });
  expect(await standings()).toBe('1 Ann 2, 2 Bob 0');
});

test('an end that an idle second tab reports does not shut out the moves of the first', async () => {
  const { hall, phones, find } = await openRunning(['Ann', 'Bob']);
  hall.skip(95_000);
  await send(phones[0], 0, end(100_000));
  expect(await send(phones[0], 0, find(0, 99_000), find(1, 104_000))).toMatchObject({ count: 2 });
});

test('after an outage that outlasts the race, phones get two minutes, and the results are recorded once', async () => {
  const { hall, desk, phones, find } = await openRunning(['Ann', 'Bob']);
  const [ann] = phones;
  await send(ann, 0, find(0, 9000));
  await hall.close();
  hall.skip(300_000);
  const again = await hall.another();
  await again.another();
  const back = again.guest(desk.secret);
  expect(await phaseAfter(back, again, 0)).toBe('closing');
  expect(await phaseAfter(back, again, 119_999)).toBe('closing');
  await eventually(() => send(ann, 1, find(1, 9500))).toMatchObject({ count: 2 });

  expect(await phaseAfter(back, again, 120_000)).toBe('final');
  expect(await send(ann, 2, find(2, 9600))).toMatchObject({ count: 2 });
  expect(await rowsOn(back)).toEqual(['Ann 2', 'Bob 0']);
  expect((await back.see({ view: 'undo' })).undo).toHaveLength(2);
  expect(await back.see({ view: 'race', limit: 0 })).toMatchObject({ isOnWall: true });
  again.skip(30_000);
  expect(await back.see({ view: 'race', limit: 0 })).toMatchObject({ isOnWall: false });
});

test('the results are final at once when every phone has reported its end', async () => {
  const { desk, phones, phase } = await openRunning(['Ann', 'Bob']);
  await desk.ask({ type: 'end-race', race });
  await send(phones[0], 0, end(10_000));
  expect(await phase()).toBe('closing');
  expect(await desk.ask({ type: 'close-race', race })).toBe('race-on');
  await send(phones[1], 0, end(10_000));
  expect(await phase()).toBe('final');
});

test('results can be taken back and put back, and the phones see which', async () => {
  const { desk, phones, find } = await openRunning(['Ann']);
  await send(phones[0], 0, find(0, 1000), end(2000));
  async function after(kind: string) {
    await desk.ask({
      type: 'append',
      id: kind,
      role: 'attendant',
      intent: { kind, entry: resultsId(race) },
    });
    return [(await phones[0].see({ view: 'seat' }))?.isTakenBack, await rowsOn(desk)];
  }
  expect(await after('take-back')).toEqual([true, []]);
  expect(await after('put-back')).toEqual([false, ['Ann 1']]);
});

const DAY = 86_400_000;

test.each([-20 * 365 * DAY, -DAY, -11_000, DAY])(
  'a race can be ended after the clock has jumped by %i ms, and again while it closes',
  async (jump) => {
    const { hall, desk, phones, find } = await openRunning(['Ann', 'Bob']);
    await send(phones[0], 0, find(0, 9000));
    hall.skip(jump);
    await desk.ask({ type: 'end-race', race });
    expect(await phaseAfter(desk, hall, -DAY)).toBe('closing');
    expect(await phaseAfter(desk, hall, 120_000)).toBe('final');
    expect(await rowsOn(desk)).toEqual(['Ann 1', 'Bob 0']);
    expect(await desk.ask({ type: 'close-race', race })).toBeNull();
  },
);

test('a race whose clock is set back to before its start goes on, and ends with its games', async () => {
  const { hall, desk, phones, find } = await openRunning(['Ann']);
  expect(await phaseAfter(desk, hall, -DAY)).toBe('running');
  await send(phones[0], 0, find(0, 11_000), miss(12_000), end(80_000));
  expect(await rowsOn(desk)).toEqual(['Ann 1']);
});

test('results that the hall has no board for are announced, and the race still ends', async () => {
  const { desk, deskView, start, finish } = await openLobby(['Ann']);
  expect((await deskView()).lacksBoard).toBe(false);
  const { boards } = await desk.see({ view: 'hall' });
  await Promise.all(
    Array.from({ length: 200 - boards.length }, (_, index) => {
      const intent = { kind: 'new-board', board: `b${index}`, name: `B${index}`, rule: 'best' };
      return desk.ask({ type: 'append', id: `e${index}`, role: 'attendant', intent });
    }),
  );
  expect((await deskView()).lacksBoard).toBe(true);
  await start();
  await finish();
  expect(await desk.ask({ type: 'record-race', race })).toBe('too-many-boards');

  await desk.ask({
    type: 'append',
    id: 'u',
    role: 'attendant',
    intent: { kind: 'void', entry: 'e0' },
  });
  await desk.ask({ type: 'record-race', race });
  expect(await rowsOn(desk)).toEqual(['Ann 0']);
});
