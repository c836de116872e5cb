import * as v from 'valibot';
import { fail, ok } from '../domain/result.ts';
import type { Role } from '../domain/sharing/roles.ts';
import type { Outcome } from './outcome.ts';
import type { Snapshot } from './snapshot.ts';

export interface Caller {
  readonly role: Role;
  /** Undefined in a browser's own hall, where every change counts as the caller's. */
  readonly device?: string;
}

export interface ViewContext {
  readonly ledger: Snapshot;
  readonly caller: Caller;
}

/** Gives a value that changes whenever some part of the hall does. */
export type Dependency<Context, Query = object> = (context: Context, query: Query) => unknown;

/** One question that can be asked of a hall. No field has a default, so none can be forgotten. */
export interface View<Query, Value, Context> {
  readonly query: v.GenericSchema<unknown, Query>;
  /** The lowest role that may read it. */
  readonly access: Role;
  /** Whether all callers with one role share an answer, or each device gets its own. */
  readonly audience: 'role' | 'device';
  /** A watched view is answered again only when one of these has changed. */
  readonly dependsOn: readonly Dependency<Context, NoInfer<Query>>[];
  readonly answer: (context: Context, query: NoInfer<Query>) => Promise<Outcome<Value>>;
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
  Awaited<ReturnType<One['answer']>>,
  { ok: true }
>['value'];

/** A checked query, together with the view that answers it. */
export interface ParsedQuery<Context> extends Pick<Views[string], 'access' | 'audience'> {
  readonly query: { readonly view: string };
  readonly revision: (context: Context) => Promise<string>;
  readonly answer: (context: Context) => Promise<Outcome<unknown>>;
}

export function parseQuery<Context>(
  views: Views<Context>,
  raw: unknown,
): Outcome<ParsedQuery<Context>> {
  const [name, view] = Object.entries(views).find(([each]) => each === Object(raw).view) ?? [];
  const parsed = view && v.safeParse(view.query, raw);
  if (!name || !view || !parsed?.success) return fail('malformed');
  const query = { view: name, ...parsed.output };
  return ok({
    ...view,
    query,
    revision: async (context) =>
      JSON.stringify(await Promise.all(view.dependsOn.map(async (each) => each(context, query)))),
    answer: (context) => view.answer(context, query),
  });
}
