import * as v from 'valibot';
import type { Format } from '../saved.ts';
import { MAX_TEXT_LENGTH } from '../text.ts';
import { FIELD_IDS, MENU_ROWS } from './fields.ts';
import { fromQuery, isSamePlan, toQuery } from './link.ts';
import { toClockTime, upgradePlan } from './olderPlans.ts';
import { APPETITES, GROCERIES, MODES, RISING_PLACES } from './plan.ts';
import type { RecentPlan } from './recentPlans.ts';
import { UNIT_SYSTEMS } from './units.ts';

const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_VALUE));

const planSchema = v.object({
  name: text,
  mode: v.picklist(MODES),
  appetite: v.picklist(APPETITES),
  units: v.picklist(UNIT_SYSTEMS),
  eatingAt: v.pipe(v.optional(text, ''), v.transform(toClockTime)),
  eatingOn: v.optional(text, ''),
  risesIn: v.optional(v.nullable(v.picklist(RISING_PLACES)), null),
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

const olderPlan = v.pipe(
  planSchema,
  v.transform((plan) => upgradePlan(plan)),
);

const planOfLink = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const link = fromQuery(dataset.value);
    if (!link.ok) addIssue();
    return link.ok ? link.value.plan : NEVER;
  }),
);

export const PIZZA_FORMAT: Format<readonly RecentPlan[]> = {
  key: 'pizza',
  version: 4,
  schema: v.array(v.object({ plan: planSchema, link: v.nullable(v.string()), isOwn: v.boolean() })),
  migrations: {
    // Version 1 saved the query of the plan's link.
    1: planOfLink,
    // Version 2 saved one plan.
    2: v.pipe(
      v.object({ ...planSchema.entries, bought: v.record(v.string(), amountAsList) }),
      v.transform((plan) => ({ plan, previous: null, links: [] })),
    ),
    // Version 3 saved a plan, the one before it, and ten links as they arrived and were last left.
    3: v.pipe(
      v.object({
        plan: olderPlan,
        previous: v.nullable(olderPlan),
        links: v.array(v.object({ opened: planOfLink, latest: planOfLink })),
      }),
      v.transform(({ plan, previous, links }) => {
        const sent = links.map(({ opened, latest }) => ({
          plan: latest,
          link: toQuery(opened),
          isOwn: false,
        }));
        const own = (previous ? [plan, previous] : [plan]).map((each) => ({
          plan: each,
          link: sent.find((kept) => isSamePlan(kept.plan, each))?.link ?? null,
          isOwn: true,
        }));
        return [...own, ...sent.filter(({ link }) => !own.some((kept) => kept.link === link))];
      }),
    ),
  },
};
