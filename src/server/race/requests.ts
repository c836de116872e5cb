import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import { sourceSchema } from '../../domain/game/setup.ts';
import { nameBlocker } from '../../domain/race/blockedNames.ts';
import {
  grantName,
  join,
  openRace,
  RACE_FORMAT,
  raceModeSchema,
  removeRacer,
  startRace,
  withoutNameRequest,
  type Race,
} from '../../domain/race/race.ts';
import { isUnderWay } from '../../domain/race/standings.ts';
import { fail, ok } from '../../domain/result.ts';
import { newNameSchema } from '../../domain/scores/intents.ts';
import { idSchema, nameSchema } from '../../domain/scores/schemas.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import { listsFor } from '../../words/lists.ts';
import { defineChange, defineOpenRequest, type RequestContext } from '../context.ts';
import type { LiveRace } from './liveRace.ts';
import { movesSchema } from './moveBatches.ts';
import { recordResults } from './results.ts';

const isBlocked = nameBlocker(await listsFor({ list: 'own', words: [] }));

/** Every request names its race by an id, which the attendant's device makes. */
const race = idSchema;

export const RACE_REQUESTS = {
  'open-race': defineChange({
    fields: v.object({ race, mode: raceModeSchema, source: sourceSchema }),
    access: 'staff',
    run: async (context, { race: id, mode, source }) =>
      mode.kind === 'lesson' && source.list !== 'own'
        ? fail('malformed')
        : replaceRace(context, id, (live) => ok(newRace(context, { id, mode, source }, live))),
  }),
  'race-again': defineChange({
    fields: v.object({ race, after: race }),
    access: 'staff',
    run: (context, { race: id, after }) =>
      replaceRace(context, id, (live) =>
        live?.race.id === after
          ? startRace(newRace(context, { ...live.race, id }, live), context.now)
          : fail('no-race'),
      ),
  }),
  'close-race': defineChange({
    fields: v.object({ race }),
    access: 'staff',
    run: (context, { race: id }) =>
      replaceRace(context, null, (live) => (live?.race.id === id ? ok(null) : fail('no-race'))),
  }),
  'start-race': defineChange({
    fields: v.object({ race }),
    access: 'staff',
    run: (context, { race: id }) =>
      changeRace(context, id, (live) => startRace(live.race, context.now)),
  }),
  'end-race': defineChange({
    fields: v.object({ race }),
    access: 'staff',
    run: (context, { race: id }) =>
      changeRace(context, id, (live) =>
        ok(live.phase === 'running' ? { ...live.race, endedAt: context.now } : live.race),
      ),
  }),
  'remove-racer': defineChange({
    fields: v.object({ race, name: nameSchema }),
    access: 'staff',
    run: (context, { race: id, name }) =>
      changeRace(context, id, (live) => ok(removeRacer(live.race, name))),
  }),
  'grant-name': defineChange({
    fields: v.object({ race, device: idSchema }),
    access: 'staff',
    run: (context, { race: id, device }) =>
      changeRace(context, id, (live) => grantName(live.race, device, context.now)),
  }),
  'refuse-name': defineChange({
    fields: v.object({ race, device: idSchema }),
    access: 'staff',
    run: (context, { race: id, device }) =>
      changeRace(context, id, (live) => ok(withoutNameRequest(live.race, device))),
  }),
  join: defineChange({
    fields: v.object({ race, name: newNameSchema }),
    access: 'guest',
    run: (context, { race: id, name }) =>
      changeRace(context, id, (live) =>
        join(live.race, { name, device: context.caller.device }, isBlocked(name), context.now),
      ),
  }),
  moves: defineOpenRequest({
    fields: movesSchema,
    handle: (server, device, moves) => server.takeMoves(device, moves),
  }),
};

async function changeRace(
  { server, writer }: RequestContext,
  id: string,
  change: (live: LiveRace) => Outcome<Race>,
): Promise<Outcome<null>> {
  const live = await server.readRace(writer);
  const next = live?.race.id === id ? change(live) : fail('no-race');
  if (!next.ok) return next;
  await writer.documents.put(RACE_FORMAT, next.value);
  return ok(null);
}

/** Puts the race with `nextId`, or none, in the place of the present one, whose results are recorded first. */
async function replaceRace(
  context: RequestContext,
  nextId: string | null,
  makeNext: (live: LiveRace | undefined) => Outcome<Race | null>,
): Promise<Outcome<null>> {
  const { server, writer } = context;
  const live = await server.readRace(writer);
  // The request that opened the present race has come a second time.
  if (live?.race.id === nextId) return ok(null);
  const next = makeNext(live);
  if (!next.ok) return next;
  if (live && isUnderWay(live.phase)) return fail('race-on');

  if (live) await recordResults(context, live);
  await writer.clearMoves();
  await writer.documents.put(RACE_FORMAT, next.value);
  return ok(null);
}

function newRace(
  { caller, now }: RequestContext,
  { id, mode, source }: Pick<Race, 'id' | 'mode' | 'source'>,
  before: LiveRace | undefined,
): Race {
  const chosen = { id, mode, source, seed: randomInt(2 ** 32), host: caller.device };
  return openRace(chosen, before?.race ?? null, now);
}
