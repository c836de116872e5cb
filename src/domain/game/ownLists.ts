import * as v from 'valibot';
import { countSchema } from '../saved.ts';
import type { WordSource } from './deck.ts';
import { ownWordsSchema } from './ownWords.ts';
import { listNameSchema, type Mode } from './setup.ts';

/** A teacher's list as its link carries it. */
export const sharedListSchema = v.object({
  name: listNameSchema,
  words: ownWordsSchema,
  mode: v.picklist(['lesson', 'classic']),
  /** Small letters on the grid, in place of capitals. */
  small: v.boolean(),
  /** "Look, cover, find": in a lesson the word is hidden while it is traced. */
  cover: v.boolean(),
});

/** What was typed, and where the teacher overruled the reader. Null leaves a choice to the reader. */
const draftSchema = v.object({
  text: v.string(),
  columns: v.nullable(v.array(countSchema)),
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
  return { name: '', words, mode: 'classic', small: false, cover: false };
}

/** A list that came without its draft gets one that reads back as the same words. */
export function toOwnList(list: SharedList, id: number): OwnList {
  const ticks = list.words.map((word): [string, boolean] => [word, true]);
  const draft = { text: list.words.join('\n'), columns: null, splitsAtSpaces: false, ticks };
  return { ...list, id, draft };
}

export function sourceOf({ name, words, small }: SharedList): WordSource {
  return { list: 'own', words, name, small };
}

export function modeFor(kind: 'lesson' | 'classic' | 'practice', { cover }: SharedList): Mode {
  return kind === 'lesson' ? { kind, cover } : { kind };
}

export function isSameList(a: SharedList, b: SharedList): boolean {
  return contentOf(a) === contentOf(b);
}

function contentOf({ name, words, mode, small, cover }: SharedList): string {
  return JSON.stringify([name, words, mode, small, cover]);
}
