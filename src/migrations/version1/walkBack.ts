import { isSavedName } from '../../domain/scores/names.ts';
import type { Columns } from '../../domain/scores/schemas.ts';
import type { Patch } from './savedHall.ts';

/** The board before a change, from the board after it. Undefined if the patch does not fit. */
export function boardBefore(after: Columns, patch: Patch): Columns | undefined {
  if (patch.kind === 'shift') {
    const values = after.values.map((value) => value + patch.points);
    return values.every(Number.isSafeInteger) ? { names: after.names, values } : undefined;
  }

  const touched = touchedBy(patch);
  const rest = only(after, (name) => !touched.has(name));
  const names: string[] = [];
  const values: number[] = [];
  let taken = 0;
  const fillUpTo = (length: number): void => {
    for (; names.length < length && taken < rest.names.length; taken += 1) {
      names.push(rest.names[taken] ?? '');
      values.push(rest.values[taken] ?? 0);
    }
  };

  for (const [place, name, value] of patch.restore) {
    fillUpTo(place);
    if (names.length !== place || !isSavedName(name)) return undefined;
    names.push(name);
    values.push(value);
  }
  fillUpTo(Infinity);
  return { names, values };
}

/** The players that a change left with a new value, in the board's order. */
export function changedBy(after: Columns, patch: Patch): Columns {
  const touched = touchedBy(patch);
  return only(after, (name) => touched.has(name));
}

function touchedBy(patch: Patch): ReadonlySet<string> {
  return new Set(
    patch.kind === 'swap' ? [...patch.drop, ...patch.restore.map(([, name]) => name)] : [],
  );
}

function only({ names, values }: Columns, isKept: (name: string) => boolean): Columns {
  const kept = names.map(isKept);
  return {
    names: names.filter((_, row) => kept[row]),
    values: values.filter((_, row) => kept[row]),
  };
}
