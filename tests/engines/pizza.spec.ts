import { expect } from '@playwright/test';
import { test } from './test.ts';

test('a timetable follows the time and the oven, and is still there after a reload', async ({
  tab,
}) => {
  const times = async () => {
    const [timetable = ''] = await tab.role('list', 'Timetable').texts();
    return Array.from(timetable.matchAll(/(\d+:\d\d) +[A-Z]/g), ([, time]) => time).join(' ');
  };
  await tab.open('#/pizza');
  await tab.field(/^Friends/).type('12');
  await tab.field('Eating at').type('19:00');
  await expect.poll(times).toBe('16:05 16:20 18:05 18:20 18:50 19:00 19:40');

  await tab.field(/^Rising time/).type('1 h 30 min');
  await tab.field('Room in the oven').type('2');
  await tab.reload();
  await expect.poll(times).toBe('16:35 16:50 18:05 18:20 18:50 19:00 19:20');
  await tab.text(/^Shape 5 balls of 260/).waitFor();

  await tab.field('Eating at').type('6:30');
  await tab.text('Start at 4:05 pm. The last pizza comes out at 6:50 pm.').waitFor();
});
