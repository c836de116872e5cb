import * as v from 'valibot';
import type { Day } from '../../calendar.ts';
import type { AwaitedScore } from '../../leagues/league.ts';
import { fail, ok, type Result } from '../../result.ts';
import { countSchema } from '../../saved.ts';
import type { Role } from '../../sharing/roles.ts';
import type { Hall } from '../hall.ts';
import type { Refusal } from '../intents.ts';
import { withoutHidden, type AllSettings } from '../settings.ts';

export interface Caller {
  readonly role: Role;
  /** Undefined in a browser's own hall, where every change counts as the caller's. */
  readonly device?: string;
}

export interface ViewContext {
  readonly hall: Hall;
  readonly today: Day;
  readonly caller: Caller;
  /** The guests' scores that await approval. A browser's own hall has none. */
  readonly awaited: () => readonly AwaitedScore[];
  /** Where guests open the app. It is empty in a browser's own hall. */
  readonly guestAddress: () => string;
}

/** One question that can be asked of a hall. Who may read it has no default, so it cannot be forgotten. */
export interface View<Query, Value, Context> {
  readonly query: v.GenericSchema<unknown, Query>;
  /** The lowest role that may read it. */
  readonly access: Role;
  /** Whether all callers with one role share an answer, or each device gets its own. */
  readonly audience: 'role' | 'device';
  /** The slow parts of the answer, which the hall remembers. A server does a guest's one at a time, before it answers. */
  readonly parts?: (context: Context, query: NoInfer<Query>) => readonly (() => unknown)[];
  readonly answer: (context: Context, query: NoInfer<Query>) => Result<Value, Refusal>;
}

/** Lets TypeScript take a view's types from its schema and its `answer`. */
export function viewDefiner<Context>(): <Query, Value>(
  view: View<Query, Value, Context>,
) => View<Query, Value, Context> {
  return (view) => view;
}

export const defineView = viewDefiner<ViewContext>();

// oxlint-disable-next-line typescript/no-explicit-any -- each view has its own query and answer
type Views<Context = any> = Readonly<Record<string, View<any, any, Context>>>;

export type QueryFor<All extends Views> = {
  [Name in keyof All]: { readonly view: Name } & v.InferOutput<All[Name]['query']>;
}[keyof All];

export type AnswerOf<One extends Views[string]> = Extract<
  ReturnType<One['answer']>,
  { ok: true }
>['value'];

/** A checked query, together with the view that answers it. */
export interface ParsedQuery<Context> {
  readonly query: { readonly view: string };
  readonly view: Views<Context>[string];
}

export function parseQuery<Context>(
  views: Views<Context>,
  raw: unknown,
): Result<ParsedQuery<Context>, 'malformed'> {
  const [name, view] = Object.entries(views).find(([each]) => each === Object(raw).view) ?? [];
  const parsed = view && v.safeParse(view.query, raw);
  if (!name || !view || !parsed?.success) return fail('malformed');
  return ok({ view, query: { view: name, ...parsed.output } });
}

const MAX_PAGE_LENGTH = 100;

/** The fields of a query for one page of a list. */
export const pageFields = {
  limit: v.pipe(countSchema, v.minValue(1), v.maxValue(MAX_PAGE_LENGTH)),
  offset: v.optional(countSchema),
};

export interface Page<Row> {
  readonly rows: readonly Row[];
  /** How many rows there are on all pages. */
  readonly matches: number;
  readonly offset: number;
}

/** A page past the end of a list that has shrunk becomes its last page. */
export function pageOf<Item, Row>(
  all: readonly Item[],
  { limit, offset: asked = 0 }: { limit: number; offset?: number },
  rowOf: (item: Item) => Row,
): Page<Row> {
  const offset =
    asked < all.length ? asked : Math.max(0, Math.ceil(all.length / limit) - 1) * limit;
  return {
    rows: all.slice(offset, offset + limit).map((item) => rowOf(item)),
    matches: all.length,
    offset,
  };
}

/** Every guest's watch asks for this after every score, and a hall can have hundreds of boards and leagues. */
const guestSettings = new WeakMap<AllSettings, AllSettings>();

/** The boards and leagues that the caller may see. */
export function visibleSettings({ hall: { settings }, caller }: ViewContext): AllSettings {
  if (caller.role !== 'guest') return settings;
  const visible = guestSettings.get(settings) ?? withoutHidden(settings);
  guestSettings.set(settings, visible);
  return visible;
}

/** A text that differs after every change, and on each new day. */
export function revisionOf({ hall, today }: Pick<ViewContext, 'hall' | 'today'>): string {
  return `${hall.generation} ${today} ${hall.entries.length}`;
}
