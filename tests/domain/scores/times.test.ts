import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fail, ok } from '../../../src/domain/result.ts';
import { MAX_TIME_LENGTH, readTime, writeTime } from '../../../src/domain/scores/times.ts';

test.each([
  ['1:23.456', 83_456],
  ['1:23,456', 83_456],
  [`1'23"456`, 83_456],
  [`1'23''456`, 83_456],
  ['1’23”456', 83_456],
  ['83.456', 83_456],
  [' ১:২৩.৪৫৬ ', 83_456],
  ['1:23.4', 83_400],
  [`1'07`, 67_000],
  ['2m5s', 125_000],
  ['2 min 5 s', 125_000],
  ['1:04:09', 3_849_000],
  ['75:00', 4_500_000],
  ['71.22999999999999', 71_230],
])('%s is %i ms', (text, time) => {
  expect(readTime(text)).toEqual(ok(time));
});

test.each([
  ['1:75', 'over-59'],
  ['1:60:00', 'over-59'],
  [`0'00''00`, 'not-positive'],
  ['-3', 'not-positive'],
  ['', 'empty'],
  ['1 23', 'not-a-time'],
  ['DNF', 'not-a-time'],
  ['1.23.456', 'not-a-time'],
  ['1000:00:00', 'too-large'],
])('%s is refused: %s', (text, problem) => {
  expect(readTime(text)).toEqual(fail(problem));
});

test('a written time reads back the same', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: MAX_TIME_LENGTH - 1 }), (time) => {
      expect(readTime(writeTime(time))).toEqual(ok(time));
    }),
  );
});
