import { expect } from '@playwright/test';
import { test } from './test.ts';

test('a timetable follows the time and the oven, and is still there after a reload', async ({
  tab,
}) => {
  const times = async () => {
    const [timetable = ''] = await tab.role('list', 'Timetable').texts();
    // One browser shows the 12-hour clock, and another the 24-hour one.
    return Array.from(
      timetable.matchAll(/(\d+)(:\d\d)(?:\spm)? +[A-Z]/g),
      ([, hour, minutes]) => (Number(hour) % 12) + minutes,
    ).join(' ');
  };
  await tab.open('#/pizza');
  await tab.field(/^Friends/).type('12');
  await tab.role('tab', 'Bake').click();
  await tab.field('Eating at').pick('19:00');
  await expect.poll(times).toBe('4:00 4:15 6:05 6:15 6:45 6:50 7:00 7:40');

  await tab.field(/^Rising time/).type('1 h 30 min');
  await tab.text('Change the usual times').click();
  await tab.field('Room in the oven').type('2');
  await tab.reload();
  await expect.poll(times).toBe('4:25 4:40 6:05 6:10 6:40 6:50 7:00 7:20');
  await tab.text(/^Shape 5 balls of 260/).waitFor();

  await tab.field('Day').pick('2027-03-27');
  await tab.text('Saturday').waitFor();
});
