import * as v from 'valibot';
import { awaitsScores } from '../domain/leagues/league.ts';
import { fail, ok } from '../domain/result.ts';
import { isScoreIntent } from '../domain/scores/intents.ts';
import type { Outcome } from '../ledger/outcome.ts';
import { parseQuery } from '../domain/scores/views/view.ts';
import { appendSchema, isForOtherHall, stampOf } from '../protocol/append.ts';
import {
  currentCaller,
  defineChange,
  defineRequest,
  type RequestDefinition,
  type ServerContext,
  type Turn,
} from './context.ts';
import { RACE_REQUESTS } from './race/requests.ts';
import { DEVICE_REQUESTS } from './sharing/devices.ts';
import { RESTORE_REQUESTS } from './sharing/restore.ts';
import { addGuestScore, awaitedIn, WAITING_REQUESTS } from './sharing/waitingList.ts';
import { answerQuery, prepareAnswer, VIEWS } from './views.ts';

export const REQUESTS = {
  ...DEVICE_REQUESTS,
  ...WAITING_REQUESTS,
  ...RESTORE_REQUESTS,
  ...RACE_REQUESTS,

  read: defineRequest({
    fields: v.object({ query: v.unknown() }),
    async handle(server, device, fields, turn) {
      const query = parseQuery(VIEWS, fields.query);
      if (!query.ok) return query;
      const caller = await currentCaller(server, device, query.value.view.access);
      if (!caller.ok) return caller;
      await prepareAnswer(server, caller.value, query.value, turn);
      return turn(() => answerQuery(server, caller.value, query.value));
    },
  }),

  append: defineChange({
    fields: appendSchema,
    access: 'guest',
    async run(context, request): Promise<Outcome<'saved' | 'waiting'>> {
      const { hall, writer, caller, now } = context;
      const { intent, role, timeZone } = request;
      if (isForOtherHall(request, hall)) return fail('other-hall');
      const stamp = stampOf(request, caller.device, now);
      if (role === 'guest') {
        if (!isScoreIntent(intent)) return fail('not-allowed');
        return addGuestScore(context, { ...stamp, intent });
      }

      if (caller.role === 'guest') return fail('not-allowed');
      const crowned =
        intent.kind === 'crown' && hall.settings.leagues.find(({ id }) => id === intent.league);
      if (crowned && awaitsScores(crowned, awaitedIn(writer, hall))) return fail('league-open');
      return context.append({ ...stamp, intent, role: caller.role, timeZone });
    },
  }),
};

interface ParsedRequest {
  readonly type: string;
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
    type,
    handle: (server, device, turn) => request.handle(server, device, fields.output, turn),
  });
}
