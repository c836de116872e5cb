const WIDE_SCRIPT = /[\u0900-\u0DFF\u1000-\u109F\u1780-\u17FF]/;

/**
 * How much a cell's letter must shrink to stay inside it. The syllables of Bengali and its
 * relatives are wider than Latin capitals, and wider still with each consonant and vowel sign.
 */
export function letterScale(letter: string): number {
  if (!WIDE_SCRIPT.test(letter)) return 1;
  return letter.length > 3 ? 0.64 : 0.8;
}
