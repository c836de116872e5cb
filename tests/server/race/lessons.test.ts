import { expect, test } from 'vitest';
import { eventually } from '../halls.ts';
import { end, LESSON, miss, openLobby, openRunning, race, seatOf, send, TIMED } from './races.ts';

test('the wall names no pupil, and shows a lesson for as long as it runs', async () => {
  const { hall, phones, start } = await openLobby(['Ann', 'Bob'], LESSON);
  const wall = () => hall.guest().see({ view: 'race', limit: 10 });
  expect(await wall()).toMatchObject({ players: 2, racers: [] });

  const { find } = await start();
  await send(phones[0], 0, find(0, 1000), find(1, 9000));
  hall.skip(2 * 3_600_000);
  expect(await wall()).toMatchObject({ phase: 'running', isOnWall: true, racers: [], finished: 1 });
  expect(await seatOf(phones[0])).toMatchObject({ place: null });
});

test('the word on which everyone is stuck leads the report, with its time, hints and misses', async () => {
  const { hall, desk, phones, find, deskView, finish } = await openRunning(['Ann', 'Bob'], LESSON);
  await send(phones[0], 0, find(0, 1000), miss(2000), miss(3000), { kind: 'hint', at: 4000 });
  await send(phones[1], 0, miss(1000), find(0, 5000), miss(6000));
  for (const phone of phones) phone.follow({ view: 'seat' });
  hall.skip(50_000);
  const hardest = [
    { foundBy: 0, stuck: 2, averageTime: 57_000, hinted: 1, misses: 3 },
    { foundBy: 2, stuck: 0, averageTime: 3000, hinted: 0, misses: 1 },
  ];
  await eventually(async () => (await deskView()).hardest).toMatchObject(hardest);
  await finish();
  expect((await desk.see({ view: 'lesson-report' }))?.hardest).toMatchObject(hardest);
  expect((await desk.see({ view: 'hall' })).boards).toHaveLength(2);
});

test('a pupil who wanders off does not make an easy word the hardest', async () => {
  const { hall, desk, phones, find, deskView, finish } = await openRunning(
    ['Ann', 'Bob', 'Off'],
    LESSON,
  );
  for (const phone of phones.slice(0, 2)) await send(phone, 0, find(0, 1000), find(1, 9000));
  hall.skip(600_000);
  expect((await deskView()).hardest.map(({ averageTime }) => averageTime)).toEqual([8000, 667]);
  await finish();
  expect((await desk.see({ view: 'lesson' }))?.pupils[2].stuck?.took).toBe(0);
});

test('a latecomer begins at the first word, which is timed from their arrival', async () => {
  const { hall, desk, phones, find, phase } = await openRunning(['Ann'], LESSON);
  const late = hall.guest();
  await late.ask({ type: 'join', race, name: 'Bob' });
  await send(phones[0], 0, find(0, 1000), find(1, 2000));
  hall.skip(5000);
  expect(await phase()).toBe('running');
  await send(late, 0, find(0, 12_000), find(1, 15_000));
  expect(await phase()).toBe('final');
  expect((await desk.see({ view: 'lesson' }))?.pupils[1]).toMatchObject({
    found: [{ took: 2000 }, { took: 3000 }],
    stuck: null,
  });
});

test('a pupil who has left is not waited for, and is not in the report', async () => {
  const { hall, desk, phones, start, phase } = await openLobby(['Ann', 'Gone'], LESSON);
  hall.skip(60_000);
  const { find } = await start();
  await send(phones[0], 0, find(0, 1000), find(1, 2000));
  expect(await phase()).toBe('final');
  expect((await desk.see({ view: 'lesson' }))?.pupils).toMatchObject([{ name: 'Ann' }]);
});

test('a finished lesson loses no pupil, and one who was removed from it can be put back', async () => {
  const { desk, phones, find, finish } = await openRunning(['Ann', 'Bob'], LESSON);
  await send(phones[1], 0, find(0, 1000));
  await desk.ask({ type: 'remove-racer', race, name: 'Bob' });
  await finish();
  await desk.ask({ type: 'remove-racer', race, name: 'Ann' });
  await desk.ask({ type: 'put-racer-back', race, name: 'Bob' });
  expect((await desk.see({ view: 'lesson' }))?.pupils).toMatchObject([
    { name: 'Ann' },
    { name: 'Bob', found: [{ took: 1000 }] },
  ]);
});

test('a report stays through later races and lessons, until the teacher deletes it', async () => {
  const { hall, desk, phones, finish } = await openRunning(['Ann'], LESSON);
  const saved = async () => (await desk.see({ view: 'lesson-report' }))?.race;
  phones[0].follow({ view: 'seat' });
  await send(phones[0], 0, end(1000));
  await desk.ask({ type: 'open-race', race: 'timed', ...TIMED });
  await desk.ask({ type: 'start-race', race: 'timed' });
  await finish('timed');
  await desk.ask({ type: 'open-race', race: 'second', ...LESSON });
  await desk.ask({ type: 'start-race', race: 'second' });
  hall.skip(4000);
  expect([await saved(), (await desk.see({ view: 'lesson', race }))?.race]).toEqual([race, race]);

  await phones[0].ask({ type: 'moves', race: 'second', from: 0, claims: [miss(500)] });
  await finish('second');
  expect((await desk.see({ view: 'lesson', race }))?.race).toBe(race);
  await desk.ask({ type: 'delete-lesson-report', race });
  expect(await saved()).toBe('second');
  await desk.ask({ type: 'delete-lesson-report', race: 'second' });
  expect([await saved(), await desk.see({ view: 'lesson' })]).toEqual([undefined, null]);
});

test('a lesson that is repeated by mistake, and ended before anyone moves, leaves the report alone', async () => {
  const { hall, desk, phones, find, finish } = await openRunning(['Ann'], LESSON);
  phones[0].follow({ view: 'seat' });
  await send(phones[0], 0, find(0, 1000));
  await finish();
  await desk.ask({ type: 'open-race', race: 'second', ...LESSON });
  await desk.ask({ type: 'start-race', race: 'second' });
  hall.skip(4000);
  await finish('second');
  expect((await desk.see({ view: 'lesson-report' }))?.race).toBe(race);
});
