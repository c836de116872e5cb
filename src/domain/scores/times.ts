import { toAscii } from '../numbers.ts';
import { fail, ok, type Result } from '../result.ts';
import { MAX_TEXT_LENGTH } from '../text.ts';

export type TimeProblem = 'empty' | 'not-a-time' | 'over-59' | 'not-positive' | 'too-large';

/** A time must be shorter than a thousand hours. */
export const MAX_TIME_LENGTH = 3_600_000_000;

/** Each captures hours, minutes, seconds and the digits of a fraction of a second. */
const SHAPES = [
  /^(?:(?:(\d+):)?(\d+):)?(\d+)(?:[.,](\d+))?$/,
  /^()(\d+)'(\d+)(?:[".,](\d+))?"?$/,
  /^()()(\d+)(?:[".,](\d+))?"?$/,
  /^(?:(\d+)h)?(?:(\d+)m(?:in)?)?(?:(\d+)(?:[.,](\d+))?(?:s|sec)?)?$/,
];

/** Reads a lap time as whole milliseconds. A bare number is seconds, so `83.456` is 83,456. */
export function readTime(text: string): Result<number, TimeProblem> {
  if (text.length > MAX_TEXT_LENGTH) return fail('not-a-time');
  const plain = toAscii(text.replace(/\p{Cf}/gu, ''))
    .toLowerCase()
    .replace(/ ?([^\d ]) ?/g, '$1')
    .trim()
    .replace(/[′‘´]/g, "'")
    .replace(/''|[″“”]/g, '"')
    .replace(/^[.,]/, '0.');
  if (plain === '') return fail('empty');
  if (/^-\d/.test(plain)) return fail('not-positive');

  const match = SHAPES.map((shape) => shape.exec(plain)).find(Boolean);
  if (!match) return fail('not-a-time');
  const [, hours = '', minutes = '', seconds = '', fraction = ''] = match;
  // The largest unit that is given may run past 59.
  const overruns = (hours && +minutes > 59) || ((hours || minutes) && +seconds > 59);
  if (overruns) return fail('over-59');

  const wholeSeconds = (+hours * 60 + +minutes) * 60 + +seconds;
  const time = wholeSeconds * 1000 + Math.round(Number(`0.${fraction}e3`));
  if (time === 0) return fail('not-positive');
  return time < MAX_TIME_LENGTH ? ok(time) : fail('too-large');
}

/** Writes a time as a stopwatch shows it, in ASCII: `1:23.456`. `readTime` gives the same time back. */
export function writeTime(time: number): string {
  const hours = Math.floor(time / 3_600_000);
  const minutes = (time / 60_000) % 60;
  const start = hours > 0 ? `${hours}:${pad(minutes, 2)}` : pad(minutes, 1);
  return `${start}:${pad((time / 1000) % 60, 2)}.${pad(time % 1000, 3)}`;
}

function pad(value: number, width: number): string {
  return String(Math.floor(value)).padStart(width, '0');
}
