import * as v from 'valibot';
import type { Format } from '../saved.ts';
import { MAX_TEXT_LENGTH } from '../text.ts';
import { FIELD_IDS, MENU_ROWS } from './fields.ts';
import { fromQuery, isSamePlan } from './link.ts';
import { APPETITES, DEFAULT_PLAN, GROCERIES, MODES, type Plan } from './plan.ts';
import { toClockTime } from './timeOfDay.ts';
import { UNIT_SYSTEMS } from './units.ts';
import type { UsedLink } from './usedLinks.ts';

/** All that the panel saves. It is one value, so that no change can be half written. */
export interface SavedPlans {
  readonly plan: Plan;
  /** The plan that was last replaced whole. It stays until another takes its place. */
  readonly previous: Plan | null;
  readonly links: readonly UsedLink[];
}

export const NOTHING_SAVED: SavedPlans = { plan: DEFAULT_PLAN, previous: null, links: [] };

/** An untouched plan is not worth keeping, so it never displaces a real previous one. */
export function withPlanReplaced(saved: SavedPlans, plan: Plan): SavedPlans {
  const previous = isSamePlan(saved.plan, DEFAULT_PLAN) ? saved.previous : saved.plan;
  return { ...saved, plan, previous: previous && isSamePlan(previous, plan) ? null : previous };
}

const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_VALUE));

const planSchema = v.object({
  name: text,
  mode: v.picklist(MODES),
  appetite: v.picklist(APPETITES),
  units: v.picklist(UNIT_SYSTEMS),
  eatingAt: v.pipe(text, v.transform(toClockTime)),
  entries: v.record(v.picklist(FIELD_IDS), v.object({ text, typedIn: v.picklist(UNIT_SYSTEMS) })),
  bought: v.record(v.picklist(GROCERIES), v.array(amount)),
  ownLines: v.array(v.object({ text, ticked: v.boolean() })),
  chosenRow: v.nullable(v.picklist(MENU_ROWS)),
});

/** Version 2 held one amount for a grocery. A version 1 plan comes this way too, with a list. */
const amountAsList = v.pipe(
  v.unknown(),
  v.transform((bought) => [bought].flat()),
);

const version2 = v.object({
  ...planSchema.entries,
  eatingAt: v.optional(text, ''),
  bought: v.record(v.string(), amountAsList),
});

export const PIZZA_FORMAT: Format<SavedPlans> = {
  key: 'pizza',
  version: 3,
  schema: v.object({
    plan: planSchema,
    previous: v.nullable(planSchema),
    links: v.array(v.object({ opened: v.string(), latest: v.string() })),
  }),
  migrations: {
    // Version 1 saved the query of the plan's link.
    1: v.pipe(
      v.string(),
      v.transform((query) => {
        const link = fromQuery(query);
        return link.ok ? link.value.plan : undefined;
      }),
    ),
    // Version 2 saved one plan, which had no time to eat.
    2: v.pipe(
      version2,
      v.transform((plan) => ({ ...NOTHING_SAVED, plan })),
    ),
  },
};
