import * as v from 'valibot';
import { LIST_LANGUAGES } from '../language.ts';
import { countSchema, momentSchema } from '../saved.ts';
import { THEMES } from './deck.ts';
import type { Move } from './life.ts';
import { cluesSchema, ownWordsSchema } from './ownWords.ts';

export const MAX_LIST_NAME_LENGTH = 60;

export const listNameSchema = v.pipe(v.string(), v.maxLength(MAX_LIST_NAME_LENGTH));

export const sourceSchema = v.variant('list', [
  v.object({ list: v.picklist(LIST_LANGUAGES), theme: v.picklist(['all', ...THEMES]) }),
  v.object({
    list: v.literal('own'),
    words: ownWordsSchema,
    name: v.optional(listNameSchema),
    clues: v.optional(cluesSchema),
    small: v.optional(v.union([v.boolean(), v.literal('direct')])),
  }),
]);

export const movesSchema = v.pipe(
  v.array(v.object({ kind: v.picklist(['find', 'miss', 'hint']), at: countSchema })),
  v.check((moves) => moves.every(({ at }, index) => at >= (moves[index - 1]?.at ?? 0))),
  v.readonly(),
);

/** The timed daily of earlier releases is now an ordinary game or, if it came from a link, a challenge. */
const timedDailySchema = v.pipe(
  v.object({ kind: v.literal('daily'), rival: v.optional(movesSchema) }),
  v.transform(({ rival }) =>
    rival ? ({ kind: 'challenge', rival } as const) : ({ kind: 'classic' } as const),
  ),
);

export const setupSchema = v.object({
  mode: v.union([
    v.object({ kind: v.picklist(['classic', 'practice']) }),
    // A lesson has each word once, with no drain. `cover` hides the word while it is traced.
    v.object({ kind: v.literal('lesson'), cover: v.boolean() }),
    v.object({ kind: v.literal('challenge'), rival: movesSchema }),
    timedDailySchema,
  ]),
  source: sourceSchema,
  seed: countSchema,
  startedAt: momentSchema,
});

/** What is settled before the first grid. With the moves, it is the whole game. */
export type Setup = v.InferOutput<typeof setupSchema>;
export type Mode = Setup['mode'];

/** A game has the same id in every tab and after every reload. */
export function gameId({ seed, startedAt }: Setup): string {
  return `${seed}-${startedAt}`;
}

export function rivalOf({ mode }: Setup): readonly Move[] | undefined {
  return 'rival' in mode ? mode.rival : undefined;
}
