import { expect, test } from 'vitest';
import { isoDate } from '../../../src/domain/calendar.ts';
import { hallDay, isMondayOverdue, daysOf } from '../../../src/domain/scores/periods.ts';

const dayOf = (date: string) => Date.parse(date) / 86_400_000;

test.each([
  ['2026-03-03T03:59Z', 'Europe/Budapest', '2026-03-02'],
  ['2026-03-03T04:00Z', 'Europe/Budapest', '2026-03-03'],
  // The clocks went forward that night.
  ['2026-03-29T03:00Z', 'Europe/Budapest', '2026-03-29'],
  ['2026-03-02T23:00Z', 'Asia/Dhaka', '2026-03-03'],
])('at %s the hall’s date in %s is %s', (moment, zone, date) => {
  expect(isoDate(hallDay(Date.parse(moment), zone))).toBe(date);
});

test.each(['2026-03-01', '2026-03-31'])('on %s the month began on the first', (today) => {
  expect(daysOf('month', dayOf(today))).toEqual({ first: dayOf('2026-03-01'), last: dayOf(today) });
});

test('a Monday is overdue after five days, and an empty one never', () => {
  expect([isMondayOverdue(10, 15), isMondayOverdue(10, 16), isMondayOverdue(null, 99)]).toEqual([
    false,
    true,
    false,
  ]);
});
