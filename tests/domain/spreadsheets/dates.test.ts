import { expect, test } from 'vitest';
import { isoDate } from '../../../src/domain/calendar.ts';
import { readDay } from '../../../src/domain/spreadsheets/dates.ts';
import { workbook } from '../../support/workbook.js';
import { expectImport, lines, named, told } from './preview.ts';

const COMET = { board: named('Comet', 'best') };

test.each([
  '2026-11-03',
  '2026/11/3',
  '2026. 11. 03.',
  '03.11.2026',
  '3-11-26',
  '3 11 2026',
  '০৩/১১/২০২৬',
  '3 Nov 2026',
  '3rd November 2026',
  'Nov 3, 2026',
  '03-Nov-26',
  '2026. november 3.',
  '৩ নভেম্বর ২০২৬',
  '2026-11-03 05:00',
  '2026-11-04 04:59:59',
  '2026-11-03T00:00:00',
  '2026-11-04 00:01',
  '3/11/2026, 4:30 PM',
  '4/11/2026 12:15 am',
  '2026-11-04T03:30:00Z',
  '2026-11-04T09:30:00+06:00',
])('%s is 3 November in Budapest', (text) => {
  expect(isoDate(readDay(text, 'day-first', 'Europe/Budapest'))).toBe('2026-11-03');
});

test.each([
  '',
  '31/02/2026',
  '2026-13-01',
  '1:02.41',
  '1.000.000',
  '3 Nov',
  '2026-11-03 soon',
  '1/1/1899',
])('%j is no date', (text) => expect(readDay(text, 'day-first')).toBeUndefined());

test.each([
  ['03/04/2026,A,5¶25/04/2026,B,7', 'A 5 on 2026-04-03, B 7 on 2026-04-25'],
  ['03/04/2026,A,5¶04/25/2026,B,7', 'A 5 on 2026-03-04, B 7 on 2026-04-25'],
  ['25/04/2026,A,5¶04/25/2026,B,7', 'A 5 on 2026-04-25, 2: bad-day'],
  ['25/04/2026,A,5¶04/25/2026,B,7¶03/04/2026,C,9', 'date? 2026-04-03 | 2026-03-04'],
  ['Date,Name,Strokes¶46329,A,5', 'A 5 on 2026-11-03'],
  ['04/04/2026,A,5', 'A 5 on 2026-04-04'],
  ['03/04/2026,A,5', 'date? 2026-04-03 | 2026-03-04'],
  ['03/04/2026,A,5', 'date? 2026-03-04 → A 5 on 2026-03-04'],
  ['Name,Score,Date¶A,5,2026-11-03¶B,7,¶C,8,soon', 'A 5 on 2026-11-03, B 7, 3: no-day, 4: bad-day'],
  ['Name,Joined,Date,Score¶A,2020-01-05,2026-11-03,5', 'A 5 on 2026-11-03'],
  ['Name,From,To,Score¶A,2020-01-05,2026-11-03,5', 'days? To → A 5 on 2026-11-03'],
])('the days of %j', (text, shown) => expectImport(lines(text), shown, COMET));

test('a workbook’s date with a time before five belongs to the day before', async () => {
  const file = workbook({ One: [[{ day: 46_083.1 }, 'Ann', 5]] });
  expect(await told(file, COMET)).toBe('Ann 5 on 2026-03-01');
});
