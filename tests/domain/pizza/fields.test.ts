import { expect, test } from 'vitest';
import { readField } from '../../../src/domain/pizza/readField.ts';
import { swapMarkIfComma, toStoredText } from '../../../src/domain/pizza/typedText.ts';
import { outcome, valueOf } from '../outcome.ts';

const read = (id, text, typedIn: 'metric' | 'us' = 'metric') => readField(id, { text, typedIn });

test.each([
  ['pizzas', '0', 0, false],
  ['pizzas', '2.500', 2500, true],
  ['pizzas', '2,500', 2500, false],
  ['thickness', '0,5', 0.5, false],
  ['thickness', '¼', 0.25, false],
  ['thickness', '5 mm', 0.5, true],
  ['haveCans', '1 1/2', 1.5, true],
  ['haveCans', '11/2', 5.5, true],
  ['haveCans', '2 cans', 2, false],
  ['haveCans', '২টি ক্যান', 2, false],
  ['friends', '12 fő', 12, false],
  ['friends', "1'000", 1000, false],
  ['can', '400 g', 400, true],
  ['can', '15 oz', 425.242846875, true],
  ['can', '4e2ml', 400, false],
  ['diameter', '12-inch', 30.48, true],
  ['haveFlour', '1 lb 4 oz', 566.9904625, true],
  ['haveFlour', '1lb .5oz', 467.7671315625, true],
  ['haveFlour', '1 kg 20 dkg', 1200, true],
  ['riseTime', '24 hours', 1440, true],
  ['riseTime', '1 h 30 min', 90, true],
  ['riseTime', '1:30', 90, true],
  ['riseTime', '1h30', 90, true],
  ['bakeTime', '90 s', 1.5, true],
  ['price1', 'Tk. 650', 650, false],
  ['price1', '650/-', 650, false],
  ['price1', '2990,-', 2990, false],
  ['can', '1,250', 1250, true],
  ['can', '400ml', 400, false],
  ['can', '0,4 l', 400, true],
  ['can', '128 Fl. Oz.', 3785.411784, true],
  ['can', '৪০০ মিলি', 400, false],
  ['diameter', '30 cm', 30, false],
  ['diameter', '12in', 30.48, true],
  ['diameter', '12"', 30.48, true],
  ['diameter', '12”', 30.48, true],
  ['diameter', '1½ in', 3.81, true],
  ['haveFlour', '1 kg', 1000, true],
  ['haveFlour', '50 dkg', 500, true],
  ['haveFlour', '16 oz', 453.59237, true],
  ['hydration', '65%', 65, false],
  ['price1', '$19.99', 19.99, false],
  ['price1', '2 990 Ft', 2990, false],
])('%s reads "%s" as %d, and shows how: %s', (id, text, metric, isEchoed) => {
  const reading = valueOf(read(id, text));
  expect([reading?.metric, reading?.isInDoubt]).toEqual([expect.closeTo(metric, 9), isEchoed]);
});

test.each([
  ['can', '128', 3785.411784],
  ['can', '400 ml', 400],
  ['diameter', '12', 30.48],
  ['flourPack', '1', 453.59237],
  ['cheesePack', '16', 453.59237],
])('in US units, %s reads "%s" as %d in metric', (id, text, metric) => {
  expect(valueOf(read(id, text, 'us'))?.metric).toBeCloseTo(metric, 9);
});

test.each([
  ['haveCans', ' ', null],
  ['pizzas', '', { kind: 'empty' }],
  ['pizzas', '1,5', { kind: 'not-whole' }],
  ['pizzas', '½', { kind: 'not-whole' }],
  ['pizzas', '1000001', { kind: 'above', limit: 1_000_000 }],
  ['haveFlour', '1001 kg', { kind: 'above', limit: 1_000_000 }],
  ['friends', '0', { kind: 'below', limit: 1 }],
  ['can', '0', { kind: 'not-positive' }],
  ['hydration', '101', { kind: 'above', limit: 100 }],
  ['can', '30 cm', { kind: 'wrong-unit', word: 'cm' }],
  ['haveFlour', '2 bags', { kind: 'wrong-unit', word: 'bags' }],
  ['pizzas', '8 slices', { kind: 'wrong-unit', word: 'slices' }],
  ['price1', '10%', { kind: 'wrong-unit', word: '%' }],
  ['haveFlour', '400 g 14 oz', { kind: 'not-a-number' }],
  ['haveFlour', '1 lb 4', { kind: 'not-a-number' }],
  ['haveFlour', '1 lb -4 oz', { kind: 'wrong-unit', word: 'lb -' }],
  ['fees', '10% 3', { kind: 'not-a-number' }],
  ['fees', '3 +', { kind: 'not-a-number' }],
  ['fees', '-10%', { kind: 'below', limit: 0 }],
  ['pizzas', '4cm', { kind: 'wrong-unit', word: 'cm' }],
  ['can', '12abc', { kind: 'wrong-unit', word: 'abc' }],
  ['haveFlour', 'kg', { kind: 'not-a-number' }],
  ['price1', '$', { kind: 'not-a-number' }],
  ['price1', '9.999', { kind: 'not-cents' }],
])('%s takes "%s" as %j', (id, text, reading) => {
  expect(outcome(read(id, text))).toEqual(reading);
});

test.each([
  ['1,250 l', ',', '1.250 l'],
  ['1,250 l', '.', '1,250 l'],
  ['0,5', ',', '0,5'],
  ['1.500 + 10%', ',', '1,500 + 10%'],
  ['৪০০', '.', '400'],
] as const)('"%s", typed where decimals follow "%s", is stored as "%s"', (typed, mark, stored) => {
  expect(toStoredText(typed, mark)).toBe(stored);
});

test('stored text is shown with the reader’s digits and decimal mark', () => {
  expect(swapMarkIfComma('1.250 l', ',')).toBe('1,250 l');
  expect(swapMarkIfComma('1.250 l', '.')).toBe('1.250 l');
});
