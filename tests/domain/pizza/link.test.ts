import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIELD_IDS, FIELDS } from '../../../src/domain/pizza/fields.ts';
import { fromQuery, MAX_QUERY_LENGTH, toQuery } from '../../../src/domain/pizza/link.ts';
import {
  APPETITES,
  DEFAULT_PLAN,
  GROCERIES,
  MAX_OWN_LINE_LENGTH,
  MODES,
  MAX_OWN_LINES,
} from '../../../src/domain/pizza/plan.ts';
import { fail } from '../../../src/domain/result.ts';
import { MAX_TEXT_LENGTH } from '../../../src/domain/text.ts';
import { valueOf } from '../outcome.ts';
import { planWith } from './plans.ts';

const LINK = 'v=3&units=metric&appetite=normal&friends=12&can=250&mode=bake';
const VERSION_1 =
  'v=1&units=metric&decimal=point&pizzas=4&persons=3&can=400&side=8&thickness=0.5' +
  '&diameter=30&friends=10&slices=3&hydration=58&base=dough';

const open = (query: string) => valueOf(fromQuery(query));

test('a plan has a link that people can read', () => {
  const plan = planWith({ friends: 12, can: 250 });
  expect(toQuery(plan)).toBe(LINK);
  expect(open(LINK)).toEqual({ plan, unreadable: [], isCutShort: false });
});

test('a link carries the whole plan', () => {
  const text = fc.constantFrom('1,250', '1.250', '0,5', '+8', '1 ½', '12"', '', 'a&b=c#?%');
  const entries = fc
    .uniqueArray(fc.tuple(fc.constantFrom(...FIELD_IDS), text, fc.boolean()))
    .map((list) =>
      list.map(([id, typed, inUs]) => [
        id,
        { text: typed, typedIn: inUs && FIELDS[id].units ? 'us' : 'metric' },
      ]),
    );
  const line = fc.record({ text: fc.constantFrom('Ham & eggs', 'জলপাই'), ticked: fc.boolean() });
  const anyPlan = fc.record({
    name: fc.string({ unit: 'grapheme' }),
    mode: fc.constantFrom(...MODES),
    appetite: fc.constantFrom(...APPETITES),
    units: fc.constantFrom('metric', 'us'),
    eatingAt: fc.constantFrom('', '18:30', '07:05', '00:00', '10:15'),
    eatingOn: fc.constantFrom('', '2027-03-28'),
    risesIn: fc.constantFrom(null, 'room', 'fridge'),
    entries: entries.map((list) => Object.fromEntries(list)),
    bought: fc.dictionary(fc.constantFrom(...GROCERIES), fc.constantFrom([7], [2267.96185, 125])),
    ownLines: fc.uniqueArray(line, { maxLength: 2, selector: (each) => each.text }),
    chosenRow: fc.constantFrom(null, 1, 6),
  });
  fc.assert(
    fc.property(anyPlan, (plan) => {
      expect(open(toQuery(plan)).plan).toEqual(plan);
    }),
  );
});

test('the fullest plan still has a link that opens', () => {
  const long = 'ক'.repeat(MAX_TEXT_LENGTH);
  const ownLines = Array.from({ length: MAX_OWN_LINES }, (_, line) => ({
    text: String(line).padEnd(MAX_OWN_LINE_LENGTH, 'ক'),
    ticked: false,
  }));
  const typed = Object.fromEntries(FIELD_IDS.map((id) => [id, long]));
  const plan = planWith(typed, { name: long, ownLines });
  expect(open(toQuery(plan)).plan).toMatchObject({ name: long, ownLines });
});

test('a bad value is named, and stays in its field', () => {
  expect(open(LINK.replace('can=250', 'can=big').replace('normal', 'vast'))).toMatchObject({
    plan: { entries: { can: { text: 'big' } } },
    unreadable: ['can', 'appetite'],
  });
});

test('a bad time is named, and stays in its field', () => {
  expect(open(`eatingAt=25:00&${LINK}`)).toMatchObject({
    plan: { eatingAt: '' },
    unreadable: ['eatingAt'],
  });
});

test('an overlong name or line is named, and left out', () => {
  const long = 'x'.repeat(MAX_TEXT_LENGTH + 1);
  expect(open(`v=2&name=${long}&get=${long}&mode=bake`)).toMatchObject({
    plan: DEFAULT_PLAN,
    unreadable: ['name', 'list'],
  });
});

test.each([LINK, VERSION_1])('%s shows that it was cut short, wherever the cut is', (link) => {
  expect(open(link).isCutShort).toBe(false);
  for (let end = 0; end < link.length; end += 1) {
    expect(open(link.slice(0, end)).isCutShort).toBe(true);
  }
});

test.each([
  ['newer', LINK.replace('v=3', 'v=4')],
  ['oversized', LINK.padEnd(MAX_QUERY_LENGTH + 1, '&')],
])('nothing is taken from a link that is %s', (refusal, link) => {
  expect(fromQuery(link)).toEqual(fail(refusal));
});

test.each([
  ['diameter=40', { entries: { pizzas: { text: '4' } } }],
  ['diameter=wide', { entries: { pizzas: { text: '4' } } }],
  ['diameter=40&pizzas=9', { entries: { pizzas: { text: '9' } } }],
  ['riseTime=8+h', { risesIn: 'fridge' }],
])('a version 2 link with %s opens with %j', (part, plan) => {
  expect(open(`v=2&${part}&mode=bake`).plan).toMatchObject(plan);
});

test('a version 2 link of 30 cm still counts its pizzas by the guests', () => {
  expect(open('v=2&diameter=30&mode=bake').plan.entries.pizzas).toBeUndefined();
});

describe('a version 1 link', () => {
  test.each([
    ['slices=1', { appetite: 'light' }],
    ['slices=3', { appetite: 'normal' }],
    ['slices=6', { appetite: 'hungry' }],
    ['haveBase=900', { entries: { haveDough: { text: '900', typedIn: 'metric' } } }],
    ['haveBase.us=32&base=flour', { entries: { haveFlour: { text: '32 oz', typedIn: 'us' } } }],
  ])('with %s opens with %j', (part, plan) => {
    expect(open(`${part}&${VERSION_1}`)).toMatchObject({ plan, unreadable: [] });
  });

  test('without a number of pizzas has the 4 that version 1 showed', () => {
    expect(open('friends=40').plan.entries.pizzas?.text).toBe('4');
  });
});
