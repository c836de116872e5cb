import type * as v from 'valibot';
import type { Intent } from '../domain/scores/intents.ts';
import type { AnswerOf, QueryFor } from '../domain/scores/views/view.ts';
import type { REQUESTS } from '../server/requests.ts';
import type { VIEWS } from '../server/views.ts';

// The types of what a device may ask of a hall. They are taken from the server's declarations, so
// the two cannot disagree. No code crosses over. These messages are a promise: see docs/reference/protocol.md.

type Views = typeof VIEWS;
type Requests = typeof REQUESTS;

export type Query = QueryFor<Views>;
export type Answer<View extends keyof Views> = AnswerOf<Views[View]>;

export type Request = {
  [Type in keyof Requests]: { readonly type: Type } & v.InferOutput<Requests[Type]['fields']>;
}[keyof Requests];

export type Reply<Type extends keyof Requests> = Extract<
  Awaited<ReturnType<Requests[Type]['handle']>>,
  { ok: true }
>['value'];

/** The request for an attendant's change to the ledger. One `id` counts once. */
export function appendRequest(id: string, intent: Intent): Request & { type: 'append' } {
  return { type: 'append', id, intent, role: 'attendant' };
}
