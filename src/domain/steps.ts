/** Long work that yields now and then, so that a page or a server can answer others meanwhile. */
export type Steps<Value> = Generator<void, Value>;

/** A step of this many rows takes only tens of milliseconds, even with the longest names. */
export const ROWS_A_STEP = 2000;

export function* forEachInSteps<Item>(
  items: Iterable<Item>,
  visit: (item: Item, index: number) => void,
): Steps<void> {
  let index = 0;
  for (const item of items) {
    visit(item, index);
    index += 1;
    if (index % ROWS_A_STEP === 0) yield;
  }
}

export function runAtOnce<Value>(steps: Steps<Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export async function runWithPauses<Value>(
  steps: Steps<Value>,
  pause: () => Promise<unknown>,
): Promise<Value> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await pause();
  }
}
