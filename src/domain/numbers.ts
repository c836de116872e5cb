import { fail, ok, type Result } from './result.ts';

export type NumberProblem = 'empty' | 'not-a-number' | 'bad-grouping' | 'not-whole' | 'too-large';

export type DecimalMark = '.' | ',';

interface Decimal {
  readonly number: number;
  /** True for text like `1,250`, where the language decided. Show the reading to whoever typed it. */
  readonly ambiguous: boolean;
}

interface Digits {
  readonly negative: boolean;
  readonly whole: string;
  readonly fraction: string;
  readonly exponent: number;
  readonly ambiguous: boolean;
}

const MAX_NUMBER_LENGTH = 400;
const SHAPE = /^([+-]?) ?([\d.,][\d.,_' ]*)(?:e([+-]?\d+))?$/i;
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED_IN_THREES = /^[1-9]\d{0,2}(\D)\d{3}(?:\1\d{3})*$/;
const GROUPED_IN_LAKHS = /^[1-9]\d?(\D)(?:\d{2}\1)+\d{3}$/;
const FRACTION = /^([+-]?) ?(?:(\d+)[ -]+)?(\d+)\/(\d+)$/;
const FRACTION_SIGN = /[¼-¾⅐-⅞]/gu;
const DIGIT = /\p{Nd}/u;

const LOOKALIKES: Readonly<Record<string, string>> = {
  '−': '-',
  '–': '-',
  '－': '-',
  '＋': '+',
  '，': ',',
  '．': '.',
  '٫': '.',
  '٬': "'",
  '’': "'",
  '⁄': '/',
};

/** Reads a count or a score. `1,250` and `1.250` are both 1250, since nothing else would be whole. */
export function readWholeNumber(text: string): Result<number, NumberProblem> {
  // A fraction is refused even if it is whole, since `10/10` is far more often a mark out of ten than 1.
  if (readFraction(text) !== undefined) return fail('not-whole');
  const digits = readDigits(text);
  if (!digits.ok) return digits;
  // Judged on the digits: a float would round 1.00000000000000000001 to a whole number.
  const { whole, fraction, exponent } = digits.value;
  const afterPoint = (whole + fraction).slice(Math.max(0, whole.length + exponent));
  if (/[1-9]/.test(afterPoint)) return fail('not-whole');
  const number = toNumber(digits.value);
  return Number.isSafeInteger(number) ? ok(number) : fail('too-large');
}

/** Reads a measure. The language's decimal mark matters only where the text reads both ways. */
export function readDecimal(text: string, mark: DecimalMark): Result<Decimal, NumberProblem> {
  const fraction = readFraction(text);
  if (fraction !== undefined) return ok({ number: fraction, ambiguous: false });
  const digits = readDigits(text, mark);
  if (!digits.ok) return digits;
  const number = toNumber(digits.value);
  if (!Number.isFinite(number)) return fail('too-large');
  return ok({ number, ambiguous: digits.value.ambiguous });
}

/** True for `1.250` where decimals follow a point. It is read as 1250, so show that reading. */
export function looksDecimal(text: string, mark: DecimalMark): boolean {
  const digits = readDigits(text, mark);
  return digits.ok && digits.value.ambiguous && digits.value.fraction !== '';
}

/** Swaps point and comma where the language decides, so that the other mark reads the same number. */
export function swapMark(text: string): string {
  const digits = readDigits(text);
  if (!digits.ok || !digits.value.ambiguous) return text;
  return text.replace(/[.,．，٫]/, (sign) => (toAscii(sign) === ',' ? '.' : ','));
}

/** `1/4`, `½`, `1 1/2` or `1½`. Undefined for any other text. */
function readFraction(text: string): number | undefined {
  if (text.length > MAX_NUMBER_LENGTH) return undefined;
  const spelledOut = visiblePart(text).replace(
    FRACTION_SIGN,
    (sign) => ` ${sign.normalize('NFKD')}`,
  );
  const [, sign, whole = 0, above, below] = FRACTION.exec(toAscii(spelledOut)) ?? [];
  const size = Number(whole) + Number(above) / Number(below);
  return Number.isFinite(size) ? signed(size, sign === '-') : undefined;
}

function readDigits(text: string, mark?: DecimalMark): Result<Digits, NumberProblem> {
  const trimmed = visiblePart(text);
  if (trimmed === '') return fail('empty');
  if (trimmed.length > MAX_NUMBER_LENGTH) return fail('not-a-number');
  const [, sign, body = '', exponent] = SHAPE.exec(toAscii(trimmed)) ?? [];
  if (!/\d/.test(body)) return fail('not-a-number');

  const ambiguous = exponent === undefined && AMBIGUOUS.test(body);
  const point = ambiguous ? (mark ? body.indexOf(mark) : -1) : decimalPoint(body);
  const whole = point < 0 ? body : body.slice(0, point);
  const fraction = point < 0 ? '' : body.slice(point + 1);
  const wellGrouped =
    /^\d*$/.test(whole) || GROUPED_IN_THREES.test(whole) || GROUPED_IN_LAKHS.test(whole);
  if (!wellGrouped || /\D/.test(fraction)) return fail('bad-grouping');

  return ok({
    negative: sign === '-',
    whole: whole.replace(/\D/g, ''),
    fraction,
    exponent: Number(exponent ?? 0),
    ambiguous,
  });
}

/** The last point or comma is the decimal one, unless it repeats as in `1,000,000`. */
function decimalPoint(body: string): number {
  const last = Math.max(body.lastIndexOf('.'), body.lastIndexOf(','));
  return body.indexOf(body.charAt(last)) === last ? last : -1;
}

function toNumber({ negative, whole, fraction, exponent }: Digits): number {
  return signed(Number(`0${whole}.${fraction}e${exponent}`), negative);
}

function signed(size: number, negative: boolean): number {
  return negative && size !== 0 ? -size : size;
}

/** Drops the spaces and direction marks that come along with copied text. */
function visiblePart(text: string): string {
  return text.replace(/\p{Cf}/gu, '').trim();
}

/** Turns any script's digits and signs into ASCII. NFKC is not used, since it would turn `10²` into 102. */
export function toAscii(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[^ -~]/gu, (sign) =>
      DIGIT.test(sign) ? toAsciiDigit(sign) : (LOOKALIKES[sign] ?? sign),
    );
}

/** Unicode lays out every script's digits in an unbroken run from zero to nine. */
function toAsciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return String((code - zero) % 10);
}
