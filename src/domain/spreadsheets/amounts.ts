import { readDecimal, toAscii } from '../numbers.ts';
import { mentions } from './vocabulary.ts';

/** A number with what people write around it: `120 pts`, `$120`, `61%`, `8 / 10`. */
export interface Amount {
  readonly digits: string;
  /** Empty if there is none, or if it can only mean points. `/` stands for "out of". */
  readonly unit: string;
}

const MAX_AMOUNT_LENGTH = 60;
const NUMBER = String.raw`[-+]? ?[\d.,_' ]*\d(?:e[-+]?\d+)?`;
const OUT_OF = String.raw`(?:/|(?:out )?of) ?\d[\d.,]*`;
const AMOUNT = new RegExp(
  String.raw`^\p{Sc}?(${NUMBER}) ?(${OUT_OF})? ?(?:[%\p{Sc}]|([\p{L}\p{M}]+)\.?)?$`,
  'iu',
);

/** These words are no unit that can be dropped, since `12k` is not 12. */
const MULTIPLIER = /^(?:[kmbe]|mn|bn|mio|[mb]illi.*|thousand|ezer|lakh|crore|হাজার|লাখ|কোটি|万)$/;

export function readAmount(text: string): Amount | undefined {
  if (text.length > MAX_AMOUNT_LENGTH) return undefined;
  const plain = toAscii(text.replace(/\p{Cf}/gu, '')).trim();
  const [, digits = '', outOf, word = ''] = AMOUNT.exec(plain.toLowerCase()) ?? [];
  if (!readDecimal(digits, '.').ok || MULTIPLIER.test(word)) return undefined;
  if (outOf) return { digits, unit: '/' };
  return { digits, unit: word === 'p' || mentions(word, 'score') ? '' : word };
}
