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
  /** In a puzzle, words run only across or down, unless they are too long for that. */
  straight: v.optional(v.boolean(), false),
});

/** What the parts of each line of a list are taken for. */
export const READINGS = [
  'word-clue',
  'word-last',
  'clue-word',
  'first-only',
  'label-words',
  'all-words',
  'single-words',
] as const;

/** How the words of a worksheet run, from the easiest to the hardest. */
export const LEVELS = ['across', 'diagonals', 'backwards', 'corners'] as const;

/** What was typed, and where the teacher overruled the reader. */
const draftSchema = v.object({
  text: v.string(),
  /** Null takes the likeliest. */
  reading: v.optional(v.nullable(v.picklist(READINGS)), null),
  ticks: v.array(v.tuple([v.string(), v.boolean()])),
});

export const ownListSchema = v.object({
  ...sharedListSchema.entries,
  id: countSchema,
  draft: draftSchema,
  level: v.optional(v.picklist(LEVELS), 'across'),
  /** How often the worksheet has been shuffled. With the words and the level, it settles the grid. */
  shuffles: v.optional(countSchema, 0),
});

export type Reading = (typeof READINGS)[number];
export type Level = (typeof LEVELS)[number];
export type SharedList = v.InferOutput<typeof sharedListSchema>;
export type Draft = v.InferOutput<typeof draftSchema>;
export type OwnList = v.InferOutput<typeof ownListSchema>;

/** Version 1 had nothing but the words, and played them as the timed game. */
export function timedList(words: readonly string[]): SharedList {
  const options = { small: false, cover: false, straight: false };
  return { name: '', words, clues: [], mode: 'classic', ...options };
}

export const EMPTY_DRAFT: Draft = { text: '', reading: null, ticks: [] };

export function toOwnList(list: SharedList, id: number): OwnList {
  return { ...list, id, draft: EMPTY_DRAFT, level: 'across', shuffles: 0 };
}

export function newList(id: number): OwnList {
  return toOwnList({ ...timedList([]), mode: 'lesson', small: true }, id);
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
