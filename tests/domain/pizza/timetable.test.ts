import { expect, test } from 'vitest';
import { planParty } from '../../../src/domain/pizza/party.ts';
import { toClockTime } from '../../../src/domain/pizza/timeOfDay.ts';
import { planTimetable } from '../../../src/domain/pizza/timetable.ts';
import { fail } from '../../../src/domain/result.ts';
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
  ['18:30', ['18:30', '18.30', '1830', '18h30', '18:30:00', '18:30-kor', '১৮:৩০']],
  ['19:00', ['19', '19h', '19 óra']],
  ['06:30', ['06:30']],
  ['00:00', ['0:00', '24:00']],
  ['18:30', ['6:30 pm', '6.30PM', '630p', '6:30\u202Fp.m.', 'du. 6:30']],
  ['19:00', ['7pm', 'este 7', 'este 7-kor', 'সন্ধ্যা ৭টা', 'রাত ৭টায়']],
  ['16:30', ['este 16:30', '16:30 tonight']],
  ['01:00', ['éjjel 1', 'রাত ১টা']],
  ['12:00', ['12 pm', 'noon']],
  ['00:00', ['12 am', 'রাত ১২টা']],
  ['19:00', ['7', '7:00', '7 o’clock']],
  ['11:30', ['11:30']],
  ['12:15', ['12:15']],
])('%s may have been typed as %j in an older plan', (time, texts) => {
  expect(texts.map(toClockTime)).toEqual(texts.map(() => time));
});

test.each(['25:00', '24:01', '18:60', '18:3', '18:', '13 am', '-7', '7 cm', '6-7', 'soon'])(
  '"%s" is not a time',
  (text) => expect(toClockTime(text)).toBe(''),
);
