import { expect, test } from 'vitest';
import { planParty } from '../../../src/domain/pizza/party.ts';
import { readTimeOfDay } from '../../../src/domain/pizza/timeOfDay.ts';
import { planTimetable } from '../../../src/domain/pizza/timetable.ts';
import { fail, ok } from '../../../src/domain/result.ts';
import { valueOf } from '../outcome.ts';
import { planWith, type Typed } from './plans.ts';

function timetableFor(typed: Typed) {
  const plan = planWith(typed);
  return planTimetable(plan, planParty(plan));
}

test.each([
  [{}, 'mix -175, rise -160, heat -55, divide -40, bake -10, eat 0, last 30'],
  [
    { pizzas: 5, ovenHolds: 2 },
    'mix -175, rise -160, heat -55, divide -40, bake -10, eat 0, last 20',
  ],
  [{ ovenHolds: 9, heatTime: 20 }, 'mix -175, rise -160, divide -40, heat -30, bake -10, eat 0'],
  [{ haveDough: 1040, bakeTime: '90 s' }, 'heat -46.5, divide -31.5, bake -1.5, eat 0, last 4.5'],
  [{ pizzas: 0 }, ''],
])('with %j the steps start at: %s', (typed, expected) => {
  const { steps } = valueOf(timetableFor(typed));
  expect(steps.map(({ kind, start }) => `${kind} ${start}`).join(', ')).toBe(expected);
});

test('the timetable names the fields that block it', () => {
  expect(timetableFor({ ovenHolds: 0, riseTime: 'long' })).toEqual(fail(['ovenHolds', 'riseTime']));
});

test.each([
  ['24-hour', 18, 30, ['18:30', '18.30', '1830', '18h30', '18:30:00', '18:30-kor', '১৮:৩০']],
  ['24-hour', 19, 0, ['19', '19h', '19 óra']],
  ['24-hour', 6, 30, ['06:30']],
  ['24-hour', 0, 0, ['0:00', '24:00']],
  ['12-hour', 18, 30, ['6:30 pm', '6.30PM', '630p', '6:30\u202Fp.m.', 'du. 6:30']],
  ['12-hour', 19, 0, ['7pm', 'este 7', 'este 7-kor', 'সন্ধ্যা ৭টা', 'রাত ৭টায়']],
  ['12-hour', 16, 30, ['este 16:30', '16:30 tonight']],
  ['12-hour', 1, 0, ['éjjel 1', 'রাত ১টা']],
  ['12-hour', 12, 0, ['12 pm', 'noon']],
  ['12-hour', 0, 0, ['12 am', 'রাত ১২টা']],
  ['guessed', 19, 0, ['7', '7:00', '7 o’clock']],
  ['guessed', 11, 30, ['11:30']],
  ['guessed', 12, 15, ['12:15']],
])('on the %s clock, %i:%i can be typed as %j', (clock, hour, minute, texts) => {
  expect(texts.map(readTimeOfDay)).toEqual(
    texts.map(() => ok({ minutes: hour * 60 + minute, clock })),
  );
});

test.each(['25:00', '24:01', '18:60', '18:3', '18:', '13 am', '-7', '7 cm', '6-7', 'soon'])(
  '"%s" is not a time',
  (text) => expect(readTimeOfDay(text)).toEqual(fail('not-a-time')),
);
