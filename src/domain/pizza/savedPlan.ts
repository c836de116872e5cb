import * as v from 'valibot';
import type { Format } from '../saved.ts';
import { LONGEST_TEXT } from '../text.ts';
import { FIELD_IDS, MENU_ROWS } from './fields.ts';
import { fromQuery } from './link.ts';
import { APPETITES, GROCERIES, MODES, type Plan } from './plan.ts';
import { UNIT_SYSTEMS } from './units.ts';

const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));

export const PIZZA_FORMAT: Format<Plan> = {
  key: 'pizza',
  version: 2,
  schema: v.object({
    name: text,
    mode: v.picklist(MODES),
    appetite: v.picklist(APPETITES),
    units: v.picklist(UNIT_SYSTEMS),
    entries: v.record(v.picklist(FIELD_IDS), v.object({ text, typedIn: v.picklist(UNIT_SYSTEMS) })),
    bought: v.record(v.picklist(GROCERIES), v.pipe(v.number(), v.finite())),
    ownLines: v.array(v.object({ text, ticked: v.boolean() })),
    chosenRow: v.nullable(v.picklist(MENU_ROWS)),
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
  },
};
