import { swapMark, type DecimalMark } from '../numbers.ts';
import {
  BASES,
  entryOf,
  FIELD_IDS,
  FIELDS,
  readField,
  UNTOUCHED_FORM,
  type Entry,
  type FieldId,
  type PizzaForm,
} from './form.ts';
import { UNIT_SYSTEMS } from './units.ts';

const LINK_VERSION = 1;

export const LONGEST_QUERY = 10_000;

/** A longer text is no number. It is cut, so that a stray paste cannot spoil the whole link. */
const LONGEST_TEXT = 60;

export type LinkKey = FieldId | 'units' | 'base';

export type LinkProblem =
  | { readonly kind: 'newer' | 'oversized' }
  | {
      readonly kind: 'damaged';
      readonly unreadable: readonly LinkKey[];
      readonly missing: readonly LinkKey[];
    };

interface OpenedLink {
  /** Undefined if nothing of the link could be used. */
  readonly form: PizzaForm | undefined;
  readonly problem: LinkProblem | undefined;
}

/** The form as typed. `decimal` says how its writer reads `1,250`, and `can.us` is in US units. */
export function toQuery(form: PizzaForm, mark: DecimalMark): string {
  const params = new URLSearchParams({ v: String(LINK_VERSION), units: form.units });
  params.set('decimal', mark === ',' ? 'comma' : 'point');
  for (const id of FIELD_IDS) {
    const { text, typedIn } = entryOf(form, id, mark);
    const key = typedIn === 'us' && FIELDS[id].quantity ? `${id}.us` : id;
    const kept = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
    if (text !== '' || FIELDS[id].opensOn !== undefined) params.set(key, kept);
  }
  // Last and always there, so that a link which was cut short shows it.
  params.set('base', form.base);
  return params.toString();
}

/** A bad value stays in its field, marked, and is never replaced. */
export function fromQuery(query: string, mark: DecimalMark): OpenedLink {
  if (query.length > LONGEST_QUERY) return { form: undefined, problem: { kind: 'oversized' } };
  const params = new URLSearchParams(query);
  if (Number(params.get('v')) > LINK_VERSION) {
    return { form: undefined, problem: { kind: 'newer' } };
  }

  const writersMark = params.get('decimal') === 'comma' ? ',' : '.';
  const entries: Partial<Record<FieldId, Entry>> = {};
  const unreadable: LinkKey[] = [];
  const missing: LinkKey[] = [];

  for (const id of FIELD_IDS) {
    const typedIn = params.has(`${id}.us`) ? 'us' : 'metric';
    const text = params.get(`${id}.us`) ?? params.get(id);
    if (text === null) {
      if (FIELDS[id].opensOn !== undefined) missing.push(id);
      continue;
    }
    const entry: Entry = { text: writersMark === mark ? text : swapMark(text), typedIn };
    entries[id] = entry;
    if (!readField(id, entry, mark).ok) unreadable.push(id);
  }

  function choice<Option>(key: 'units' | 'base', options: readonly Option[]): Option | undefined {
    const chosen = options.find((option) => option === params.get(key));
    if (chosen === undefined) (params.has(key) ? unreadable : missing).push(key);
    return chosen;
  }
  const units = choice('units', UNIT_SYSTEMS) ?? UNTOUCHED_FORM.units;
  const base = choice('base', BASES) ?? UNTOUCHED_FORM.base;

  const isWhole = unreadable.length + missing.length === 0;
  return {
    form: { units, base, entries },
    problem: isWhole ? undefined : { kind: 'damaged', unreadable, missing },
  };
}
