import { expect, test } from 'vitest';
import { readField } from '../../../src/domain/pizza/form.ts';
import { outcome } from '../outcome.ts';

test.each([
  ['pizzas', '0', { number: 0, metric: 0, ambiguous: false }],
  ['thickness', '0,5', { number: 0.5, metric: 0.5, ambiguous: false }],
  ['can', '1,250', { number: 1250, metric: 1250, ambiguous: true }],
  ['haveCans', '', null],
  ['pizzas', '', { kind: 'empty' }],
  ['pizzas', '1,5', { kind: 'not-whole' }],
  ['pizzas', '1000001', { kind: 'above', limit: 1_000_000 }],
  ['friends', '0', { kind: 'below', limit: 1 }],
  ['can', '0', { kind: 'not-positive' }],
  ['hydration', '101', { kind: 'above', limit: 100 }],
] as const)('the field %s reads "%s" as %j', (id, text, reading) => {
  expect(outcome(readField(id, { text, typedIn: 'metric' }, '.'))).toEqual(reading);
});
