/** The words that each medal takes: what a steady 10, 6 and 4 seconds a word reach. */
export const MEDAL_WORDS = { bronze: 7, silver: 11, gold: 16 } as const;

export type Medal = keyof typeof MEDAL_WORDS;

export const MEDALS: readonly Medal[] = ['bronze', 'silver', 'gold'];

/** The best medal that a timed game with this many words has earned. */
export function medalFor(words: number): Medal | undefined {
  return MEDALS.findLast((medal) => words >= MEDAL_WORDS[medal]);
}

/** The medal that is won by exactly this word. */
export function medalAt(words: number): Medal | undefined {
  return MEDALS.find((medal) => words === MEDAL_WORDS[medal]);
}

export function nextMedal(words: number): Medal | undefined {
  return MEDALS.find((medal) => words < MEDAL_WORDS[medal]);
}
