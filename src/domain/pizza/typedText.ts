import { swapMark, toAscii, type DecimalMark } from '../numbers.ts';
import { unitSpelled } from './units.ts';

/** A number, and the word or sign that was typed with it. Without one, `word` is empty. */
export interface Term {
  readonly number: string;
  readonly word: string;
}

const WORD_BEFORE_NUMBER = /^ ?(\p{Sc}|\p{L}[\p{L}\p{M}]*\.?)(.+)$/u;

/** The `e` of `1e3` and the apostrophe of `1'000` belong to the number, and start no word. */
const WORD_AFTER_NUMBER =
  /(?<=[\p{N}.] ?)(?!e[+-]?\d|'\p{N})-?([,/]-$|[\p{L}\p{Sc}°℃℉%"”″'](?:(?! \.\d)\P{N})*)/iu;

const NUMBER = /[.,]?\d[\d.,_' ]*(?:e[+-]?\d+)?/gi;

/** `400ml`, `12-inch` and `$9` are one term each, and `1 lb 4 oz` is two. */
export function splitTerms(text: string): Term[] {
  const [, sign = '', price = ''] = WORD_BEFORE_NUMBER.exec(text) ?? [];
  if (unitSpelled(sign, 'money')) return [{ number: price, word: sign }];

  // Splitting keeps the words, so the pieces are a number and its word in turn.
  const pieces = text.split(WORD_AFTER_NUMBER).map((piece) => piece.trim());
  return pieces.flatMap((number, place) =>
    place === 0 || (place % 2 === 0 && number) ? { number, word: pieces[place + 1] ?? '' } : [],
  );
}

/**
 * A plan holds typed text in ASCII digits, where `1.250` is a decimal and `1,250` is not.
 * That way it means the same in every language.
 */
export function toStoredText(typed: string, mark: DecimalMark): string {
  return swapMarkIfComma(toAscii(typed), mark);
}

/** Turns stored text into that of a language with this decimal mark, or the other way round. */
export function swapMarkIfComma(text: string, mark: DecimalMark): string {
  return mark === ',' ? text.replace(NUMBER, swapMark) : text;
}
