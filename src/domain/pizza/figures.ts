import { fail, ok, type Result } from '../result.ts';
import { MENU_ROWS, type FieldId } from './fields.ts';
import { entryOf, isFilled, type Plan } from './plan.ts';
import { readField, type FieldProblem, type Reading } from './readField.ts';

/**
 * Something worked out from the plan, or else the bad fields that block it.
 * It is blocked by no field at all when good sizes are too extreme to give a finite answer.
 */
export type Figure<Value = number> = Result<Value, readonly FieldId[]>;

/** Reads a field, and also checks that it agrees with the other fields. */
export function readingOf(plan: Plan, id: FieldId): Result<Reading | null, FieldProblem> {
  const reading = readField(id, entryOf(plan, id));
  if (!reading.ok) return reading;
  if (!reading.value) {
    const hasPrice = MENU_ROWS.some((row) => id === `size${row}` && isFilled(plan, `price${row}`));
    return hasPrice ? fail({ kind: 'price-without-size' }) : reading;
  }
  if (id !== 'children') return reading;
  const friends = fieldFigure(plan, 'friends');
  return friends.ok && reading.value.amount > friends.value
    ? fail({ kind: 'more-than-friends', limit: friends.value })
    : reading;
}

/** A field's value in metric. */
export function fieldFigure(plan: Plan, id: FieldId): Figure {
  const reading = readingOf(plan, id);
  return reading.ok ? ok(reading.value?.metric ?? 0) : fail([id]);
}

/** Applies a formula to figures. The answer is blocked by whatever blocks any of them. */
export function derive<Inputs extends unknown[], Answer>(
  figures: { [Index in keyof Inputs]: Figure<Inputs[Index]> },
  formula: (...inputs: Inputs) => Answer,
): Figure<Answer> {
  const inputs = figures.flatMap((figure) => (figure.ok ? [figure.value] : []));
  const isComplete = (list: unknown[]): list is Inputs => list.length === figures.length;
  if (!isComplete(inputs)) {
    return fail([...new Set(figures.flatMap((figure) => (figure.ok ? [] : figure.problem)))]);
  }
  try {
    return ok(formula(...inputs));
  } catch (error) {
    if (error instanceof RangeError) return fail([]);
    throw error;
  }
}

/** Throws if a count is too large to be exact. `derive` turns that error into a blocked figure. */
export function exactCount(count: number): number {
  if (Number.isSafeInteger(count)) return count;
  throw new RangeError(`${count} is too large to count exactly`);
}
