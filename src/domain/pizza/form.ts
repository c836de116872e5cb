import {
  readDecimal,
  readWholeNumber,
  swapMark,
  type Decimal,
  type DecimalMark,
  type NumberProblem,
} from '../numbers.ts';
import { fail, ok, type Result } from '../result.ts';
import { toMetric, type Quantity, type UnitSystem } from './units.ts';

export const LARGEST_VALUE = 1_000_000;

/** These are also the keys of a link, so none may be renamed. */
export const FIELD_IDS = [
  'pizzas',
  'persons',
  'can',
  'side',
  'thickness',
  'diameter',
  'friends',
  'slices',
  'hydration',
  'haveBase',
  'haveCans',
  'haveCubes',
] as const;

export type FieldId = (typeof FIELD_IDS)[number];

interface FieldRule {
  /** In metric. A field without one opens empty, and may stay so. */
  readonly opensOn?: number;
  readonly whole?: true;
  readonly quantity?: Quantity;
  /** Without one, anything above 0 will do. */
  readonly least?: number;
  readonly most?: number;
}

export const FIELDS: Readonly<Record<FieldId, FieldRule>> = {
  pizzas: { opensOn: 4, whole: true, least: 0 },
  persons: { opensOn: 3, whole: true, least: 1 },
  can: { opensOn: 400, quantity: 'volume' },
  side: { opensOn: 8, quantity: 'length' },
  thickness: { opensOn: 0.5, quantity: 'length' },
  diameter: { opensOn: 30, quantity: 'length' },
  friends: { opensOn: 10, whole: true, least: 1 },
  slices: { opensOn: 3, whole: true, least: 1 },
  hydration: { opensOn: 58, least: 40, most: 100 },
  haveBase: { quantity: 'weight', least: 0 },
  haveCans: { whole: true, least: 0 },
  haveCubes: { whole: true, least: 0 },
};

/** The text is never converted, so switching units can change neither it nor a result. */
export interface Entry {
  readonly text: string;
  readonly typedIn: UnitSystem;
}

export const BASES = ['dough', 'flour'] as const;

export interface PizzaForm {
  readonly units: UnitSystem;
  /** What `haveBase` is an amount of. */
  readonly base: (typeof BASES)[number];
  readonly entries: Readonly<Partial<Record<FieldId, Entry>>>;
}

export type FieldProblem =
  | { readonly kind: NumberProblem | 'not-positive' }
  | { readonly kind: 'below' | 'above'; readonly limit: number };

interface FieldValue extends Decimal {
  readonly metric: number;
}

/** The metric value of every field that holds a good one. */
export type Values = Readonly<Partial<Record<FieldId, number>>>;

export const UNTOUCHED_FORM: PizzaForm = { units: 'metric', base: 'dough', entries: {} };

/** What was typed in a field, or else the value that it opens on. */
export function entryOf(form: PizzaForm, id: FieldId, mark: DecimalMark): Entry {
  const text = String(FIELDS[id].opensOn ?? '').replace('.', mark);
  return form.entries[id] ?? { text, typedIn: 'metric' };
}

/** Null for an optional field that is empty. */
export function readField(
  id: FieldId,
  entry: Entry,
  mark: DecimalMark,
): Result<FieldValue | null, FieldProblem> {
  const { opensOn, whole, quantity, least, most = LARGEST_VALUE } = FIELDS[id];
  const reading = whole ? readCount(entry.text) : readDecimal(entry.text, mark);
  if (!reading.ok) {
    const isLeftOut = reading.problem === 'empty' && opensOn === undefined;
    return isLeftOut ? ok(null) : fail({ kind: reading.problem });
  }

  const { number } = reading.value;
  if (least === undefined && number <= 0) return fail({ kind: 'not-positive' });
  if (least !== undefined && number < least) return fail({ kind: 'below', limit: least });
  if (number > most) return fail({ kind: 'above', limit: most });
  return ok({
    ...reading.value,
    metric: quantity ? toMetric(number, quantity, entry.typedIn) : number,
  });
}

export function valuesOf(form: PizzaForm, mark: DecimalMark): Values {
  const values: Partial<Record<FieldId, number>> = {};
  for (const id of FIELD_IDS) {
    const field = readField(id, entryOf(form, id, mark), mark);
    if (field.ok && field.value) values[id] = field.value.metric;
  }
  return values;
}

/** The same numbers, written for a language with the other decimal mark. */
export function withOtherMark(form: PizzaForm): PizzaForm {
  const entries = Object.entries(form.entries).map(([id, entry]) => [
    id,
    { ...entry, text: swapMark(entry.text) },
  ]);
  return { ...form, entries: Object.fromEntries(entries) };
}

function readCount(text: string): Result<Decimal, NumberProblem> {
  const count = readWholeNumber(text);
  return count.ok ? ok({ number: count.value, ambiguous: false }) : count;
}
