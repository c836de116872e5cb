import { expect, test } from 'vitest';
import { isoDate, MS_PER_DAY } from '../../src/domain/calendar.ts';
import { valueOf } from '../domain/outcome.ts';
import { startHall } from './halls.ts';

/** 21:01 on 31 January in Los Angeles. */
const now = Date.UTC(2027, 1, 1, 5, 1);
const intent = { kind: 'score', board: 'all-time', name: 'Ann', value: 1 };
const lastDay = async (desk) => isoDate(Object(valueOf(await desk.entries())).at(-1).day);

test('a hall takes the time zone of the first attendant’s device that names a real one', async () => {
  const hall = await startHall({ time: { now } });
  const desk = await hall.attendant();
  await hall
    .guest()
    .ask({ type: 'append', id: 'a', role: 'guest', intent, timeZone: 'Asia/Dhaka' });
  const days = [];
  for (const [index, timeZone] of ['Nowhere', 'America/Los_Angeles', 'Asia/Dhaka'].entries()) {
    await desk.ask({ type: 'append', id: `id-${index}`, role: 'attendant', intent, timeZone });
    days.push(await lastDay(desk));
  }
  expect(days).toEqual(['2027-02-01', '2027-01-31', '2027-01-31']);
  expect((await desk.see({ view: 'hall' })).timeZone).toBe('America/Los_Angeles');
});

test('a score that has waited 45 days keeps its day', async () => {
  const desk = await (await startHall({ time: { now } })).attendant();
  await desk.ask({ type: 'append', id: 'a', role: 'attendant', intent, age: 45 * MS_PER_DAY });
  expect(await lastDay(desk)).toBe('2026-12-18');
});
