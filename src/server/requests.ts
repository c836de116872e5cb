import * as v from 'valibot';
import { MS_PER_DAY } from '../domain/calendar.ts';
import { fail, ok } from '../domain/result.ts';
import { countSchema } from '../domain/saved.ts';
import { intentSchema, isScoreIntent } from '../domain/scores/intents.ts';
import { idSchema } from '../domain/scores/schemas.ts';
import { isAtLeast } from '../domain/sharing/roles.ts';
import type { Outcome } from '../ledger/outcome.ts';
import { parseQuery } from '../domain/scores/views/view.ts';
import {
  currentCaller,
  defineChange,
  type RequestDefinition,
  type ServerContext,
  type Turn,
} from './context.ts';
import { RACE_REQUESTS } from './race/requests.ts';
import { DEVICE_REQUESTS } from './sharing/devices.ts';
import { addGuestScore, WAITING_REQUESTS } from './sharing/waitingList.ts';
import { answerQuery, prepareAnswer, VIEWS } from './views.ts';

/** A late score's age is capped, since its device's clock may have been changed while it waited. */
const MAX_SCORE_AGE_MS = 30 * MS_PER_DAY;

export const REQUESTS = {
  ...DEVICE_REQUESTS,
  ...WAITING_REQUESTS,
  ...RACE_REQUESTS,

  read: {
    fields: v.object({ query: v.unknown() }),
    access: 'guest',
    takesTurn: true,
    async handle(server, device, fields, turn) {
      const query = parseQuery(VIEWS, fields.query);
      if (!query.ok) return query;
      const caller = await currentCaller(server, device);
      if (!caller.ok) return caller;
      if (!isAtLeast(caller.value.role, query.value.view.access)) return fail('not-allowed');
      await prepareAnswer(server, caller.value, query.value, turn);
      return turn(() => answerQuery(server, caller.value, query.value));
    },
  } satisfies RequestDefinition<{ query: unknown }, unknown>,

  append: defineChange({
    fields: v.object({
      id: idSchema,
      intent: intentSchema,
      /** The device's role when this was typed, so an unpaired device's scores are not taken for a guest's. */
      role: v.picklist(['attendant', 'guest']),
      /** Only for a late score: how many milliseconds ago it was typed. */
      age: v.optional(countSchema),
    }),
    access: 'guest',
    async run(context, { id, intent, role, age }): Promise<Outcome<'saved' | 'waiting'>> {
      const { caller, now } = context;
      if (role === 'attendant' && caller.role === 'guest') return fail('not-allowed');
      const at = Math.max(0, now - Math.min(age ?? 0, MAX_SCORE_AGE_MS));
      const stamp = {
        id,
        at,
        device: caller.device,
        ...(age !== undefined && { late: true as const }),
      };
      if (role === 'attendant') return context.append({ ...stamp, intent, role: caller.role });
      return isScoreIntent(intent)
        ? addGuestScore(context, { ...stamp, intent })
        : fail('not-allowed');
    },
  }),
};

export interface ParsedRequest {
  readonly type: string;
  readonly takesTurn: boolean;
  readonly handle: (server: ServerContext, device: string, turn: Turn) => Promise<Outcome<unknown>>;
}

/** Checks a request that has come over the socket or over HTTP. */
export function parseRequest(raw: unknown): Outcome<ParsedRequest> {
  // oxlint-disable-next-line typescript/no-explicit-any -- each request has its own fields
  const all: [string, RequestDefinition<any, unknown>][] = Object.entries(REQUESTS);
  const [type = '', request] = all.find(([each]) => each === Object(raw).type) ?? [];
  const fields = request && v.safeParse(request.fields, raw, { abortEarly: true });
  if (!request || !fields?.success) return fail('malformed');
  return ok({
    ...request,
    type,
    handle: (server, device, turn) => request.handle(server, device, fields.output, turn),
  });
}
