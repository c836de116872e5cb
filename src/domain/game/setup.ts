import * as v from 'valibot';
import { dayOf } from '../calendar.ts';
import { LANGUAGES } from '../language.ts';
import { countSchema, momentSchema } from '../saved.ts';
import { THEMES, type WordSource } from './deck.ts';
import type { Move } from './life.ts';
import { ownWordsSchema } from './ownWords.ts';
import { hash } from './random.ts';

export type Mode =
  | { readonly kind: 'classic' | 'daily' | 'practice' }
  | { readonly kind: 'challenge'; readonly rival: readonly Move[] };

/** What is settled before the first board. With the moves, it is the whole game. */
export interface Setup {
  readonly mode: Mode;
  readonly source: WordSource;
  readonly seed: number;
  readonly startedAt: number;
}

export const sourceSchema = v.variant('list', [
  v.object({ list: v.picklist(LANGUAGES), theme: v.picklist(['all', ...THEMES]) }),
  v.object({ list: v.literal('own'), words: ownWordsSchema }),
]);

export const movesSchema = v.pipe(
  v.array(v.object({ kind: v.picklist(['find', 'miss']), at: countSchema })),
  v.check((moves) => moves.every(({ at }, index) => at >= (moves[index - 1]?.at ?? 0))),
);

export const setupSchema = v.object({
  mode: v.variant('kind', [
    v.object({ kind: v.picklist(['classic', 'daily', 'practice']) }),
    v.object({ kind: v.literal('challenge'), rival: movesSchema }),
  ]),
  source: sourceSchema,
  seed: countSchema,
  startedAt: momentSchema,
});

export function isTimed(setup: Setup): boolean {
  return setup.mode.kind !== 'practice';
}

/** The same for everyone on a calendar date, wherever and whenever in the day they play. */
export function dailySeed(moment: number, source: WordSource): number {
  return hash(`daily ${dayOf(moment)} ${source.list}`);
}
