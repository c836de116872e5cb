import * as v from 'valibot';
import { countSchema } from '../domain/saved.ts';
import { withoutHidden, type WholeHall } from '../domain/scores/hall.ts';
import type { ViewContext } from './view.ts';

const LONGEST_PAGE = 100;

/** The fields of a query for one page of a list. */
export const pageFields = {
  limit: v.pipe(countSchema, v.minValue(1), v.maxValue(LONGEST_PAGE)),
  offset: v.optional(countSchema),
};

export interface Page<Row> {
  readonly rows: readonly Row[];
  /** How many rows there are on all pages. */
  readonly matches: number;
  readonly offset: number;
}

/** A page past the end of a list that has shrunk becomes its last page. */
export function pageOf<Row>(
  all: readonly Row[],
  { limit, offset: asked = 0 }: { limit: number; offset?: number },
): Page<Row> {
  const offset =
    asked < all.length ? asked : Math.max(0, Math.ceil(all.length / limit) - 1) * limit;
  return { rows: all.slice(offset, offset + limit), matches: all.length, offset };
}

/** Every guest's watch asks for this after every score, and a hall can have hundreds of boards and leagues. */
const guestHalls = new WeakMap<WholeHall, WholeHall>();

export function visibleHall({ ledger: { hall }, caller }: ViewContext): WholeHall {
  if (caller.role !== 'guest') return hall;
  const visible = guestHalls.get(hall) ?? withoutHidden(hall);
  guestHalls.set(hall, visible);
  return visible;
}
