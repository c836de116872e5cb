import * as v from 'valibot';
import { countSchema } from '../saved.ts';
import type { WordSource } from './deck.ts';
import { cluesSchema, ownWordsSchema } from './ownWords.ts';
import { listNameSchema, type Mode } from './setup.ts';

/** A teacher's list as its link carries it. */
export const sharedListSchema = v.object({
  name: listNameSchema,
  words: ownWordsSchema,
  /** Each word's clue, in the same order. A list without clues has none at all. */
  clues: v.optional(cluesSchema, []),
  mode: v.picklist(['lesson', 'puzzle', 'classic']),
  /** Small letters on the grid, in place of capitals. */
  small: v.boolean(),
  /** "Look, cover, find": in a lesson the word is hidden while it is traced. */
  cover: v.boolean(),
  /** In a puzzle and on a worksheet, words run only to the right or down. */
  straight: v.optional(v.boolean(), false),
});

/** What was typed, and where the teacher overruled the reader. Null leaves a choice to the reader. */
const draftSchema = v.object({
  text: v.string(),
  columns: v.nullable(v.array(countSchema)),
  clueColumn: v.optional(v.nullable(countSchema), null),
  splitsAtSpaces: v.nullable(v.boolean()),
  ticks: v.array(v.tuple([v.string(), v.boolean()])),
});

export const ownListSchema = v.object({
  ...sharedListSchema.entries,
  id: countSchema,
  draft: draftSchema,
});

export type SharedList = v.InferOutput<typeof sharedListSchema>;
export type Draft = v.InferOutput<typeof draftSchema>;
export type OwnList = v.InferOutput<typeof ownListSchema>;

/** Version 1 had nothing but the words, and played them as the timed game. */
export function timedList(words: readonly string[]): SharedList {
  const options = { small: false, cover: false, straight: false };
  return { name: '', words, clues: [], mode: 'classic', ...options };
}

/** A list that came without its draft gets one that reads back as the same words and clues. */
export function toOwnList(list: SharedList, id: number): OwnList {
  const { words, clues } = list;
  const draft: Draft = {
    text: words
      .map((word, place) => (clues[place] ? `${word} = ${quoted(clues[place])}` : word))
      .join('\n'),
    columns: null,
    clueColumn: clues.length > 0 ? 1 : null,
    splitsAtSpaces: false,
    ticks: words.map((word) => [word, true]),
  };
  return { ...list, id, draft };
}

/** Without quotes, a colon or a dash in a clue would begin another column. */
function quoted(clue: string): string {
  return /^[\p{L}\p{M} ]*$/u.test(clue) ? clue : `"${clue}"`;
}

export function sourceOf({ name, words, clues, small }: SharedList): WordSource {
  return { list: 'own', words, name, clues, small: small && 'direct' };
}

/** The ways in which an own list can be played. */
export const LIST_MODES = ['classic', 'practice', 'lesson', 'puzzle'] as const;

export type ListMode = (typeof LIST_MODES)[number];

/** What a press on Start begins: a game, or the puzzle of an own list. */
export type Pastime = Mode | { readonly kind: 'puzzle'; readonly listId: number };

export function modeFor(kind: ListMode, { id = 0, cover = false }: Partial<OwnList>): Pastime {
  if (kind === 'puzzle') return { kind, listId: id };
  return kind === 'lesson' ? { kind, cover } : { kind };
}
