import { looksDecimal, readDecimal, readWholeNumber, type NumberProblem } from '../numbers.ts';
import { fail, ok, type Result } from '../result.ts';
import { roundDown, roundUp } from './rounding.ts';
import { splitUnit } from './typedText.ts';
import { convert, toMetric, UNITS, type ShownUnit, type UnitSystem } from './units.ts';

export const LARGEST_VALUE = 1_000_000;

/** The text is never converted, so switching units can change neither it nor a result. */
export interface Entry {
  readonly text: string;
  readonly typedIn: UnitSystem;
}

interface FieldRule {
  /** What the field holds until it is typed in. Without this it opens empty. */
  readonly initial?: number;
  /** Takes the place of `initial` in US units, where shops sell other sizes. */
  readonly initialInUs?: number;
  /** May be left empty, which counts as 0. */
  readonly optional?: true;
  readonly whole?: true;
  /** The unit of a number that is typed without one. */
  readonly units?: Readonly<Record<UnitSystem, ShownUnit>>;
  /** Without one, anything above 0 will do. */
  readonly least?: number;
  readonly most?: number;
}

const LENGTH = { metric: 'cm', us: 'in' } as const;
const WEIGHT = { metric: 'g', us: 'oz' } as const;
const LARGE_WEIGHT = { metric: 'g', us: 'lb' } as const;
const SIZE = { optional: true, units: LENGTH } as const;
const MONEY = { optional: true, units: { metric: 'currency', us: 'currency' } } as const;
const AT_HAND = { optional: true, least: 0 } as const;

/** Links hold these names, and leave out the fields not typed in: change no name or initial value. */
const RULES = {
  friends: { initial: 10, whole: true, least: 1 },
  children: { optional: true, whole: true, least: 0 },
  pizzas: { whole: true, least: 0 },
  persons: { initial: 3, whole: true, least: 1 },
  can: { initial: 400, units: { metric: 'ml', us: 'floz' } },
  side: { initial: 8, units: LENGTH },
  thickness: { initial: 0.5, units: LENGTH },
  diameter: { initial: 30, units: LENGTH },
  hydration: { initial: 58, least: 40, most: 100, units: { metric: 'percent', us: 'percent' } },

  flourPack: { initial: 1000, initialInUs: 5, units: LARGE_WEIGHT },
  yeastPack: { initial: 7, units: WEIGHT },
  cheesePack: { initial: 125, initialInUs: 8, units: WEIGHT },
  haveFlour: { ...AT_HAND, units: LARGE_WEIGHT },
  haveDough: { ...AT_HAND, units: LARGE_WEIGHT },
  haveYeast: { ...AT_HAND, units: WEIGHT },
  haveCans: AT_HAND,
  haveCheese: { ...AT_HAND, units: WEIGHT },
  haveCubes: AT_HAND,

  size1: { ...SIZE, initial: 25, initialInUs: 10 },
  size2: { ...SIZE, initial: 30, initialInUs: 12 },
  size3: { ...SIZE, initial: 40, initialInUs: 16 },
  size4: SIZE,
  size5: SIZE,
  size6: SIZE,
  price1: MONEY,
  price2: MONEY,
  price3: MONEY,
  price4: MONEY,
  price5: MONEY,
  price6: MONEY,
  fees: { ...MONEY, least: 0 },
  payers: { optional: true, whole: true, least: 1 },
} satisfies Record<string, FieldRule>;

export type FieldId = keyof typeof RULES;

export const FIELDS: Readonly<Record<FieldId, FieldRule>> = RULES;

export const FIELD_IDS = Object.keys(FIELDS).filter((key): key is FieldId => key in FIELDS);

/** Each row has a `size` and a `price` field. */
export const MENU_ROWS = [1, 2, 3, 4, 5, 6] as const;

export type MenuRow = (typeof MENU_ROWS)[number];

export type FieldProblem =
  | { readonly kind: NumberProblem | 'not-positive' | 'not-cents' }
  | { readonly kind: 'below' | 'above' | 'more-than-friends'; readonly limit: number }
  | { readonly kind: 'wrong-unit'; readonly word: string };

export interface Reading {
  /** In the field's own unit, in the system that it was typed in. */
  readonly amount: number;
  readonly metric: number;
  /** The text could be taken for another amount, so the screen should show this one. */
  readonly needsEcho: boolean;
}

export function initialEntry(id: FieldId, units: UnitSystem): Entry {
  const { initial = '', initialInUs } = FIELDS[id];
  return units === 'us' && initialInUs !== undefined
    ? { text: String(initialInUs), typedIn: 'us' }
    : { text: String(initial), typedIn: 'metric' };
}

/** Null for an optional field that is empty. */
export function readField(id: FieldId, entry: Entry): Result<Reading | null, FieldProblem> {
  const { optional, whole, units, least, most = LARGEST_VALUE } = FIELDS[id];
  const ownUnit = units?.[entry.typedIn];
  const { number: text, unit } = splitUnit(entry.text);
  if (unit && UNITS[unit.id].quantity !== (ownUnit && UNITS[ownUnit].quantity)) {
    return fail({ kind: 'wrong-unit', word: unit.word });
  }

  const typed = whole ? readCount(text) : readDecimal(text, '.');
  if (!typed.ok) {
    return typed.problem === 'empty' && optional ? ok(null) : fail({ kind: typed.problem });
  }

  const { number, ambiguous } = typed.value;
  const typedUnit = unit?.id ?? ownUnit;
  const amount = ownUnit && typedUnit ? convert(number, typedUnit, ownUnit) : number;
  if (least === undefined && amount <= 0) return fail({ kind: 'not-positive' });
  if (least !== undefined && amount < least) return fail({ kind: 'below', limit: least });
  if (amount > most) return fail({ kind: 'above', limit: most });
  if (ownUnit === 'currency' && !isInCents(amount)) return fail({ kind: 'not-cents' });

  const metric = typedUnit ? toMetric(number, typedUnit) : number;
  return ok({ amount, metric, needsEcho: ambiguous || typedUnit !== ownUnit });
}

function readCount(text: string): ReturnType<typeof readDecimal> {
  const count = readWholeNumber(text);
  return count.ok ? ok({ number: count.value, ambiguous: looksDecimal(text, '.') }) : count;
}

function isInCents(amount: number): boolean {
  return roundUp(amount * 100) === roundDown(amount * 100);
}
