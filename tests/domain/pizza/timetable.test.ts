import { expect, test } from 'vitest';
import { planParty } from '../../../src/domain/pizza/party.ts';
import { toClockTime } from '../../../src/domain/pizza/olderPlans.ts';
import { planRise } from '../../../src/domain/pizza/rise.ts';
import { planTimetable } from '../../../src/domain/pizza/timetable.ts';
import { fail } from '../../../src/domain/result.ts';
import { valueOf } from '../outcome.ts';
import { planWith, type Typed } from './plans.ts';

function timetableFor(typed: Typed) {
  const plan = planWith(typed);
  return planTimetable(plan, planParty(plan));
}

test.each([
  [{}, 'mix -180, rise -165, heat -55, divide -45, top -15, bake -10, eat 0, last 30'],
  [
    { pizzas: 5, ovenHolds: 3 },
    'mix -190, rise -175, heat -55, divide -55, top -25, bake -10, eat 0, last 15',
  ],
  [
    { pizzas: 1, riseTime: '3 days' },
    'mix -4380, chill -4365, warm -165, heat -55, divide -45, top -15, bake -10, eat 0',
  ],
  [
    { haveDough: 1040, bakeTime: '90 s' },
    'heat -46.5, divide -36.5, top -6.5, bake -1.5, eat 0, last 19.5',
  ],
  [{ pizzas: 0 }, ''],
])('with %j the steps start at: %s', (typed, expected) => {
  const { steps } = valueOf(timetableFor(typed));
  expect(steps.map(({ kind, start }) => `${kind} ${start}`).join(', ')).toBe(expected);
});

// Hours, °C and percent of instant dry yeast, from TXCraig1's table.
test.each([
  [4, 20.6, 0.256],
  [7, 20.6, 0.128],
  [12, 20.6, 0.064],
  [20, 20.6, 0.032],
  [10, 25, 0.032],
  [16, 15, 0.128],
  [39, 3.9, 0.384],
  [74, 3.9, 0.16],
])('a rise of %i hours at %d °C takes about %d percent of yeast', (hours, celsius, percent) => {
  const isCold = celsius < 10;
  const times = { riseTime: `${hours} h`, restTime: 0, warmTime: 0 };
  const plan = planWith(
    { ...times, [isCold ? 'fridgeHeat' : 'roomHeat']: celsius },
    { risesIn: isCold ? 'fridge' : 'room' },
  );
  expect(Math.abs(valueOf(planRise(plan)).yeastPercent / percent - 1)).toBeLessThan(1 / 6);
});

test('a temperature means the same in °F, and one that no kitchen has is refused', () => {
  const inUs = (roomHeat: string) => planRise(planWith({ roomHeat }, { units: 'us' }));
  expect(inUs('68')).toEqual(planRise(planWith()));
  expect(inUs('20 °C')).toEqual(planRise(planWith({ roomHeat: '68°F' })));
  expect(inUs('20')).toEqual(fail(['roomHeat']));
});

test('no time at all does not ask for endless yeast', () => {
  expect(valueOf(planRise(planWith({ riseTime: 0, restTime: 0 }))).yeastPercent).toBe(2);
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
