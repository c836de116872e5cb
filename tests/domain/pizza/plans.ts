import { FIELD_IDS, type FieldId } from '../../../src/domain/pizza/fields.ts';
import { DEFAULT_PLAN, withText, type Plan } from '../../../src/domain/pizza/plan.ts';

export type Typed = Partial<Record<FieldId, string | number>>;

/** The default plan with some choices made, and then some fields typed in. */
export function planWith(typed: Typed = {}, choices: Partial<Plan> = {}): Plan {
  return FIELD_IDS.filter((id) => id in typed).reduce<Plan>(
    (plan, id) => withText(plan, id, String(typed[id])),
    { ...DEFAULT_PLAN, ...choices },
  );
}
