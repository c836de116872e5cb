import { swapMark, toAscii, type DecimalMark } from '../numbers.ts';
import { unitSpelled, type Unit } from './units.ts';

/** How a language writes numbers. */
interface Numerals {
  readonly decimalMark: DecimalMark;
  /** From zero to nine. */
  readonly digits: string;
}

interface Parts {
  readonly number: string;
  readonly unit?: { readonly id: Unit; readonly word: string };
}

/** A currency sign before the number, or a word or sign after it. */
const UNIT_WORD = /^ ?\p{Sc}|(?<=[\p{N}.] ?)[\p{L}\p{Sc}%"”″'][^\p{N}]*$/u;

/** `400ml` as `400` and ml. A word that is no unit stays with the number, which it spoils. */
export function splitUnit(text: string): Parts {
  const word = UNIT_WORD.exec(text)?.[0].trim() ?? '';
  const id = unitSpelled(word);
  const number = text.replace(UNIT_WORD, '').trim();
  return id && number ? { number, unit: { id, word } } : { number: text };
}

/**
 * A plan holds typed text in ASCII digits, where `1.250` is a decimal and `1,250` is not.
 * That way it means the same in every language.
 */
export function toStoredText(typed: string, mark: DecimalMark): string {
  return swapMarkIfComma(toAscii(typed), mark);
}

export function toShownText(stored: string, { decimalMark, digits }: Numerals): string {
  return swapMarkIfComma(stored, decimalMark).replace(/\d/g, (digit) => digits.charAt(+digit));
}

function swapMarkIfComma(text: string, mark: DecimalMark): string {
  const { number } = splitUnit(text);
  return mark === ',' ? text.replace(number, () => swapMark(number)) : text;
}
