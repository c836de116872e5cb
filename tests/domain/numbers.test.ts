import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { looksDecimal, readDecimal, readWholeNumber } from '../../src/domain/numbers.ts';
import { outcome, valueOf } from './outcome.ts';

const SPACED = [' ', '\u00A0', '\u202F', '\u2009'].map((space) => `1${space}000${space}000`);

const READINGS = [
  { texts: [' 12 ', '+12', '১২', '１２', '12.0', '12,00', '1.2E+1'], whole: 12, decimal: 12 },
  { texts: ['0,5', '0.5', '.5', '০.৫'], whole: 'not-whole', decimal: 0.5 },
  { texts: ['0,125', '0.125'], whole: 'not-whole', decimal: 0.125 },
  { texts: ['1,000,000', '1.000.000', ...SPACED], whole: 1e6, decimal: 1e6 },
  { texts: ['10,00,000', '1_000_000', "1'000'000"], whole: 1e6, decimal: 1e6 },
  { texts: ['1,234.00', '1.234,00'], whole: 1234, decimal: 1234 },
  { texts: ['1/4', '¼', '১/৪', '1⁄4'], whole: 'not-whole', decimal: 0.25 },
  { texts: ['1 1/2', '1½', '1 ½', '1-1/2', '3/2'], whole: 'not-whole', decimal: 1.5 },
  { texts: ['-½', '-1/2'], whole: 'not-whole', decimal: -0.5 },
  { texts: ['10/10'], whole: 'not-whole', decimal: 1 },
  { texts: ['-12', '−12'], whole: -12, decimal: -12 },
  { texts: ['-0'], whole: 0, decimal: 0 },
  { texts: ['1.00000000000000000001'], whole: 'not-whole', decimal: 1 },
  { texts: ['9007199254740992'], whole: 'too-large', decimal: 2 ** 53 },
].flatMap(({ texts, ...reading }) => texts.map((text) => ({ text, ...reading })));

test.each(READINGS)('$text is $whole as a count, $decimal as a measure', (reading) => {
  const decimal = { number: reading.decimal, ambiguous: false };
  expect(outcome(readWholeNumber(reading.text))).toBe(reading.whole);
  expect(outcome(readDecimal(reading.text, '.'))).toEqual(decimal);
  expect(outcome(readDecimal(reading.text, ','))).toEqual(decimal);
});

test.each([
  ['1,250', '.', 1250],
  ['1,250', ',', 1.25],
  ['1.250', '.', 1.25],
  ['1.250', ',', 1250],
] as const)('%s, where decimals follow "%s", is the measure %d', (text, mark, number) => {
  expect(outcome(readDecimal(text, mark))).toEqual({ number, ambiguous: true });
  expect(outcome(readWholeNumber(text))).toBe(1250);
});

test.each([
  ['', 'empty'],
  ['  ', 'empty'],
  ['12abc', 'not-a-number'],
  ['NaN', 'not-a-number'],
  ['Infinity', 'not-a-number'],
  ['#N/A', 'not-a-number'],
  ['0x10', 'not-a-number'],
  ['10²', 'not-a-number'],
  ['1/0', 'not-a-number'],
  ['1/2/2026', 'not-a-number'],
  ['½½', 'not-a-number'],
  ['1,2,3', 'bad-grouping'],
  ['12 34', 'bad-grouping'],
  ['1e999', 'too-large'],
])('"%s" is refused as %s', (text, problem) => {
  expect(outcome(readWholeNumber(text))).toBe(problem);
  expect(outcome(readDecimal(text, '.'))).toBe(problem);
});

test.each([
  ['1.250', '.', true],
  ['১.০০০', '.', true],
  ['1,250', ',', true],
  ['1,250', '.', false],
  ['1.250', ',', false],
  ['12.0', '.', false],
  ['1.000.000', '.', false],
  ['x', '.', false],
] as const)('the count %s, where decimals follow "%s", looks decimal: %s', (text, mark, looks) => {
  expect(looksDecimal(text, mark)).toBe(looks);
});

test.each(['en', 'hu', 'bn', 'de', 'de-CH', 'fr', 'sv', 'ar-EG'])(
  'any whole number is read back as %s writes it',
  (locale) => {
    const writer = new Intl.NumberFormat(locale);
    fc.assert(
      fc.property(fc.maxSafeInteger(), (number) => {
        expect(valueOf(readWholeNumber(writer.format(number)))).toBe(number);
      }),
    );
  },
);
