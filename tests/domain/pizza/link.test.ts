import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIELD_IDS, UNTOUCHED_FORM, valuesOf } from '../../../src/domain/pizza/form.ts';
import { fromQuery, LONGEST_QUERY, toQuery } from '../../../src/domain/pizza/link.ts';

const LINK =
  'v=1&units=metric&decimal=point&pizzas=4&persons=3&can=400&side=8&thickness=0.5' +
  '&diameter=30&friends=10&slices=3&hydration=58&base=dough';

test('the opening form has a link that people can read', () => {
  expect(toQuery(UNTOUCHED_FORM, '.')).toBe(LINK);
  expect(fromQuery(LINK, '.').problem).toBeUndefined();
});

test('a link gives its reader the writer’s numbers, whatever their languages', () => {
  const mark = fc.constantFrom('.', ',');
  const entry = fc.record({
    text: fc.constantFrom('1,250', '1.250', '১.২৫০', '0,5', '60', '+8', '1 000', '', 'a&b=c'),
    typedIn: fc.constantFrom('metric', 'us'),
  });
  const anyForm = fc.record({
    units: fc.constantFrom('metric', 'us'),
    base: fc.constantFrom('dough', 'flour'),
    entries: fc.dictionary(fc.constantFrom(...FIELD_IDS), entry),
  });
  fc.assert(
    fc.property(anyForm, mark, mark, (form, writers, readers) => {
      const opened = fromQuery(toQuery(form, writers), readers).form;
      expect(opened).toMatchObject({ units: form.units, base: form.base });
      expect(opened && valuesOf(opened, readers)).toEqual(valuesOf(form, writers));
    }),
  );
});

test('a bad value is named, and stays in its field', () => {
  expect(fromQuery(LINK.replace('can=400', 'can=big'), '.')).toMatchObject({
    form: { entries: { can: { text: 'big' } } },
    problem: { kind: 'damaged', unreadable: ['can'], missing: [] },
  });
});

test('a link that was cut short anywhere is damaged', () => {
  for (let end = 0; end < LINK.length; end += 1) {
    expect(fromQuery(LINK.slice(0, end), '.').problem?.kind).toBe('damaged');
  }
});

test.each([
  ['newer', LINK.replace('v=1', 'v=2')],
  ['oversized', LINK.padEnd(LONGEST_QUERY + 1, '&')],
])('nothing is taken from a link that is %s', (kind, link) => {
  expect(fromQuery(link, '.')).toEqual({ form: undefined, problem: { kind } });
});
