import { isoDate, readIsoDate } from '../calendar.ts';
import { fail, ok, type Result } from '../result.ts';
import { MAX_TEXT_LENGTH } from '../text.ts';
import { FIELD_IDS, FIELDS, MENU_ROWS, type Entry, type FieldId } from './fields.ts';
import { toClockTime, upgradePlan, upgradeVersion1 } from './olderPlans.ts';
import {
  APPETITES,
  DEFAULT_PLAN,
  GROCERIES,
  MODES,
  RISING_PLACES,
  withBought,
  withOwnLine,
  type Plan,
} from './plan.ts';
import { readField } from './readField.ts';
import { sum } from './rounding.ts';
import { toStoredText } from './typedText.ts';
import { UNIT_SYSTEMS } from './units.ts';

const LINK_VERSION = 3;

/** This many characters hold the fullest plan, in any script. */
export const MAX_QUERY_LENGTH = 100_000;

/** A longer text cannot be a number or a time. It is cut, so that a stray paste cannot spoil the whole link. */
const MAX_ENTRY_LENGTH = 60;

export type LinkPart =
  FieldId | 'name' | 'units' | 'appetite' | 'eatingAt' | 'eatingOn' | 'risesIn' | 'list';

export type LinkRefusal = 'newer' | 'oversized';

export interface OpenedLink {
  readonly plan: Plan;
  readonly unreadable: readonly LinkPart[];
  readonly isCutShort: boolean;
}

/** Equal plans give equal queries. `can.us` is a can size that was typed in US units. */
export function toQuery(plan: Plan): string {
  const params = new URLSearchParams({ v: String(LINK_VERSION) });
  for (const key of ['name', 'units', 'appetite', 'eatingAt', 'eatingOn', 'risesIn'] as const) {
    if (plan[key]) params.set(key, plan[key]);
  }
  for (const id of FIELD_IDS) {
    const entry = plan.entries[id];
    const key = entry?.typedIn === 'us' && FIELDS[id].units ? `${id}.us` : id;
    if (entry) params.set(key, shortened(entry.text));
  }
  if (plan.chosenRow) params.set('order', String(plan.chosenRow));
  for (const grocery of GROCERIES) {
    for (const amount of plan.bought[grocery] ?? []) {
      params.append(`bought.${grocery}`, String(amount));
    }
  }
  for (const { text, ticked } of plan.ownLines) params.append(ticked ? 'got' : 'get', text);
  // The mode is always written, and last, so a link without it is known to be cut short.
  params.set('mode', plan.mode);
  return params.toString();
}

export function isSamePlan(one: Plan, other: Plan): boolean {
  return toQuery(one) === toQuery(other);
}

/** A bad value stays in its field, marked, and is never replaced. */
export function fromQuery(query: string): Result<OpenedLink, LinkRefusal> {
  if (query.length > MAX_QUERY_LENGTH) return fail('oversized');
  const params = new URLSearchParams(query);
  const version = Number(params.get('v'));
  if (version > LINK_VERSION) return fail('newer');
  const link = readParams(version >= 2 ? params : upgradeVersion1(params));
  return ok(version === LINK_VERSION ? link : { ...link, plan: upgradePlan(link.plan) });
}

function readParams(params: URLSearchParams): OpenedLink {
  const unreadable = new Set<LinkPart>();

  function choice<Option>(
    key: 'units' | 'appetite' | 'risesIn',
    options: readonly Option[],
  ): Option | undefined {
    const chosen = options.find((option) => option === params.get(key));
    if (params.has(key) && !chosen) unreadable.add(key);
    return chosen;
  }

  const entries: Partial<Record<FieldId, Entry>> = {};
  for (const id of FIELD_IDS) {
    const text = params.get(`${id}.us`) ?? params.get(id);
    if (text === null) continue;
    const typedIn = params.has(`${id}.us`) ? 'us' : 'metric';
    entries[id] = { text: toStoredText(shortened(text), '.'), typedIn };
    if (!readField(id, entries[id]).ok) unreadable.add(id);
  }

  const name = params.get('name') ?? '';
  if (name.length > MAX_TEXT_LENGTH) unreadable.add('name');
  const eatingAt = toClockTime(shortened(params.get('eatingAt') ?? ''));
  if (params.get('eatingAt')?.trim() && !eatingAt) unreadable.add('eatingAt');
  const day = readIsoDate(params.get('eatingOn') ?? '');
  if (params.has('eatingOn') && day === undefined) unreadable.add('eatingOn');
  const mode = MODES.find((each) => each === params.get('mode'));
  let plan: Plan = {
    ...DEFAULT_PLAN,
    name: unreadable.has('name') ? '' : name,
    mode: mode ?? DEFAULT_PLAN.mode,
    units: choice('units', UNIT_SYSTEMS) ?? DEFAULT_PLAN.units,
    appetite: choice('appetite', APPETITES) ?? DEFAULT_PLAN.appetite,
    eatingAt,
    eatingOn: day === undefined ? '' : isoDate(day),
    risesIn: choice('risesIn', RISING_PLACES) ?? null,
    entries,
    chosenRow: MENU_ROWS.find((row) => String(row) === params.get('order')) ?? null,
  };

  for (const grocery of GROCERIES) {
    const amounts = params.getAll(`bought.${grocery}`).map(Number);
    if (Number.isFinite(sum(amounts))) plan = withBought(plan, grocery, amounts);
    else unreadable.add('list');
  }
  for (const [key, text] of params) {
    if (key !== 'get' && key !== 'got') continue;
    const longer = withOwnLine(plan, text, key === 'got');
    if (longer.ok) plan = longer.value;
    else unreadable.add('list');
  }
  return { plan, unreadable: [...unreadable], isCutShort: mode === undefined };
}

function shortened(text: string): string {
  return text.length > MAX_ENTRY_LENGTH ? `${text.slice(0, MAX_ENTRY_LENGTH)}…` : text;
}
