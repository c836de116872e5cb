import * as v from 'valibot';
import type { Format } from '../saved.ts';

/** The form is saved as the query of its link, so both share one reader. */
export const PIZZA_FORMAT: Format<string> = { key: 'pizza', version: 1, schema: v.string() };
