import { looksDecimal, readDecimal, readWholeNumber, type NumberProblem } from '../numbers.ts';
import { fail, ok, type Result } from '../result.ts';
import { FIELDS, MAX_VALUE, type Entry, type FieldId, type FieldRule } from './fields.ts';
import { roundDown, roundUp, sum } from './rounding.ts';
import { splitTerms, type Term } from './typedText.ts';
import {
  convert,
  fromMetric,
  SMALLER_UNITS,
  toMetric,
  UNITS,
  unitSpelled,
  type Unit,
} from './units.ts';

export type FieldProblem =
  | { readonly kind: NumberProblem | 'not-positive' | 'not-cents' | 'price-without-size' }
  | { readonly kind: 'below' | 'above' | 'more-than-friends'; readonly limit: number }
  | { readonly kind: 'wrong-unit'; readonly word: string };

export interface Reading {
  /** The amount in the field's own unit, in the system that it was typed in. */
  readonly amount: number;
  readonly metric: number;
  /** The percentage that comes on top of the amount, in a field that takes one. */
  readonly percent: number;
  /** The unit that was spelled out, if any. */
  readonly unit: Unit | undefined;
  /** The text could be taken for another amount, so the screen says how it was read. */
  readonly isInDoubt: boolean;
}

/** One number of the text, with its unit. */
type Part = Pick<Reading, 'unit' | 'isInDoubt'> & { readonly number: number };

/** Anything longer is not a unit, and is not quoted in a message. */
const MAX_UNIT_WORD_LENGTH = 20;

/** A plus between two amounts. It is neither the sign of `+3` nor that of `1e+3`. */
const PLUS = /(?<=\p{N}.*)(?<!\de)\+/iu;
const HOURS_AND_MINUTES = /^ ?(\d+) ?[:h] ?([0-5]\d) ?$/i;

/** Reads a field's text as an amount. The answer is null for an optional field that is empty. */
export function readField(id: FieldId, entry: Entry): Result<Reading | null, FieldProblem> {
  const rule = FIELDS[id];
  const ownUnit = rule.units ? rule.units[entry.typedIn] : rule.counts;
  // Copied text brings invisible direction marks along.
  const text = entry.text.replace(/\p{Cf}/gu, '');
  const terms = termsOf(text, rule, ownUnit);

  const parts: Part[] = [];
  for (const term of terms) {
    const part = readTerm(term, rule, ownUnit);
    if (part.ok) parts.push(part.value);
    else if (part.problem.kind !== 'empty') return part;
    else if (terms.length > 1 || term.word) return fail({ kind: 'not-a-number' });
    else return rule.optional ? ok(null) : part;
  }
  if (!formOneAmount(parts, rule, text)) return fail({ kind: 'not-a-number' });

  const reading = addUp(parts, rule, ownUnit);
  const problem = rangeProblem(reading, rule, ownUnit);
  return problem ? fail(problem) : ok(reading);
}

function termsOf(text: string, { takesPercent }: FieldRule, ownUnit: Unit): Term[] {
  if (takesPercent) return text.split(PLUS).flatMap(splitTerms);
  return splitTerms(ownUnit === 'min' ? text.replace(HOURS_AND_MINUTES, '$1 h $2 min') : text);
}

function readTerm(term: Term, rule: FieldRule, ownUnit: Unit): Result<Part, FieldProblem> {
  const { number: text, word } = term;
  const typed = rule.whole ? readCount(text) : readDecimal(text, '.');
  if (!typed.ok) return fail({ kind: typed.problem });

  const weight = rule.takesWeight && unitSpelled(word, 'weight');
  const percent = rule.takesPercent && unitSpelled(word, 'share');
  const unit = unitSpelled(word, UNITS[ownUnit].quantity) ?? weight ?? percent;
  if (word.length > MAX_UNIT_WORD_LENGTH) return fail({ kind: 'not-a-number' });
  if (word && !unit) return fail({ kind: 'wrong-unit', word });

  const { number, ambiguous } = typed.value;
  // A gram of sauce counts as a millilitre, so a weight needs no conversion of its own.
  const isConverted = Boolean(weight) || UNITS[unit ?? ownUnit].size !== UNITS[ownUnit].size;
  return ok({ number, unit, isInDoubt: ambiguous || isConverted || text.includes('/') });
}

function readCount(text: string): ReturnType<typeof readDecimal> {
  const count = readWholeNumber(text);
  return count.ok ? ok({ number: count.value, ambiguous: looksDecimal(text, '.') }) : count;
}

/** `1 lb 4 oz` and `3 + 10%` are one amount each. `400 g 14 oz`, which says it twice, is not. */
function formOneAmount(parts: readonly Part[], rule: FieldRule, text: string): boolean {
  const [first, second, ...more] = parts;
  if (!second) return true;
  if (parts.some(({ number }) => number < 0)) return false;
  if (rule.takesPercent) return text.split(PLUS).length === parts.length;
  const smallerUnits = (first?.unit && SMALLER_UNITS[first.unit]) ?? [];
  return more.length === 0 && smallerUnits.some((unit) => unit === second.unit);
}

function addUp(parts: readonly Part[], { takesPercent }: FieldRule, ownUnit: Unit): Reading {
  const shares = parts.filter(({ unit }) => takesPercent && unit === 'percent');
  const amounts = parts.filter((part) => !shares.includes(part));
  return {
    amount: sum(amounts.map(({ number, unit = ownUnit }) => convert(number, unit, ownUnit))),
    metric: sum(amounts.map(({ number, unit = ownUnit }) => toMetric(number, unit))),
    percent: sum(shares.map(({ number }) => number)),
    unit: amounts[0]?.unit,
    isInDoubt: parts.some(({ isInDoubt }) => isInDoubt),
  };
}

function rangeProblem(
  { amount, percent }: Reading,
  rule: FieldRule,
  ownUnit: Unit,
): FieldProblem | undefined {
  const min = rule.min === undefined ? undefined : fromMetric(rule.min, ownUnit);
  const max = rule.max ? fromMetric(rule.max, ownUnit) : MAX_VALUE;
  if (min === undefined && amount <= 0) return { kind: 'not-positive' };
  if (min !== undefined && (amount < min || percent < 0)) {
    return { kind: 'below', limit: min };
  }
  if (Math.max(amount, percent) > max) return { kind: 'above', limit: max };
  const isInCents = roundUp(amount * 100) === roundDown(amount * 100);
  return ownUnit === 'currency' && !isInCents ? { kind: 'not-cents' } : undefined;
}
