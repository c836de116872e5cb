import { keysOf } from '../lists.ts';
import type { Counted, ShownUnit, UnitSystem } from './units.ts';

export const MAX_VALUE = 1_000_000;

/** What was typed in a field. It is never converted, so switching units changes no result. */
export interface Entry {
  readonly text: string;
  readonly typedIn: UnitSystem;
}

/** A field holds either a measure, with the unit of a number that is typed bare, or a count. */
type Kind =
  | { readonly units: Readonly<Record<UnitSystem, ShownUnit>> }
  | { readonly units?: never; readonly counts: Counted };

export type FieldRule = Kind & {
  /** What the field holds until it is typed in. Without this it opens empty. */
  readonly initial?: number;
  /** Takes the place of `initial` in US units, where shops sell other sizes. */
  readonly initialInUs?: number;
  /** May be left empty, which counts as 0. */
  readonly optional?: true;
  readonly whole?: true;
  /** Also takes a weight, because that is what the label on a can gives. */
  readonly takesWeight?: true;
  /** Also takes a percentage, alone or added to an amount: `3 + 10%`. */
  readonly takesPercent?: true;
  /** The limits are in metric. Without `min`, anything above 0 will do. */
  readonly min?: number;
  readonly max?: number;
};

const LENGTH = { metric: 'cm', us: 'in' } as const;
const WEIGHT = { metric: 'g', us: 'oz' } as const;
const LARGE_WEIGHT = { metric: 'g', us: 'lb' } as const;
const SIZE = { optional: true, units: LENGTH } as const;
const MONEY = { optional: true, units: { metric: 'currency', us: 'currency' } } as const;
const MINUTES = { min: 0, units: { metric: 'min', us: 'min' } } as const;
const HEAT = { metric: 'celsius', us: 'fahrenheit' } as const;
const PEOPLE = { whole: true, counts: 'people' } as const;
const AT_HAND = { optional: true, min: 0 } as const;

/** Links hold these names, and leave out the fields not typed in: change no name or initial value. */
const RULES = {
  friends: { ...PEOPLE, initial: 10, min: 1 },
  children: { ...PEOPLE, optional: true, min: 0 },
  pizzas: { whole: true, counts: 'pizzas', min: 0 },
  persons: { ...PEOPLE, initial: 3, min: 1 },
  can: { initial: 400, units: { metric: 'ml', us: 'floz' }, takesWeight: true },
  side: { initial: 8, units: LENGTH },
  thickness: { initial: 0.5, units: LENGTH },
  diameter: { initial: 30, units: LENGTH },
  hydration: { initial: 58, min: 40, max: 100, units: { metric: 'percent', us: 'percent' } },

  flourPack: { initial: 1000, initialInUs: 5, units: LARGE_WEIGHT },
  yeastPack: { initial: 7, units: WEIGHT },
  cheesePack: { initial: 125, initialInUs: 8, units: WEIGHT },
  haveFlour: { ...AT_HAND, units: LARGE_WEIGHT },
  haveDough: { ...AT_HAND, units: LARGE_WEIGHT },
  haveYeast: { ...AT_HAND, units: WEIGHT },
  haveCans: { ...AT_HAND, counts: 'cans' },
  haveCheese: { ...AT_HAND, units: WEIGHT },
  haveCubes: { ...AT_HAND, counts: 'cubes' },

  mixTime: { ...MINUTES, initial: 15 },
  riseTime: { ...MINUTES, initial: 120 },
  restTime: { ...MINUTES, initial: 30 },
  warmTime: { ...MINUTES, initial: 120 },
  roomHeat: { initial: 20, min: 10, max: 35, units: HEAT },
  fridgeHeat: { initial: 4, min: 0, max: 10, units: HEAT },
  topTime: { ...MINUTES, initial: 5 },
  heatTime: { ...MINUTES, initial: 45 },
  bakeTime: { initial: 10, units: MINUTES.units },
  ovenHolds: { initial: 1, whole: true, counts: 'pizzas', min: 1 },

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
  fees: { ...MONEY, min: 0, takesPercent: true },
  payers: { ...PEOPLE, optional: true, min: 1 },
  coin: MONEY,
} satisfies Record<string, FieldRule>;

export type FieldId = keyof typeof RULES;

export const FIELDS: Readonly<Record<FieldId, FieldRule>> = RULES;

export const FIELD_IDS = keysOf(FIELDS);

/** Each row has a `size` and a `price` field. */
export const MENU_ROWS = [1, 2, 3, 4, 5, 6] as const;

export type MenuRow = (typeof MENU_ROWS)[number];

export function initialEntry(id: FieldId, units: UnitSystem): Entry {
  const { initial = '', initialInUs } = FIELDS[id];
  return units === 'us' && initialInUs !== undefined
    ? { text: String(initialInUs), typedIn: 'us' }
    : { text: String(initial), typedIn: 'metric' };
}
