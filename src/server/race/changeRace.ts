import type * as v from 'valibot';
import { RACE_FORMAT, type Race } from '../../domain/race/savedRace.ts';
import { withoutOutdatedRequests } from '../../domain/race/seats.ts';
import { fail, ok } from '../../domain/result.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import type { Role } from '../../domain/sharing/roles.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import { defineChange, type RequestContext, type RequestDefinition } from '../context.ts';
import type { LiveRace } from './liveRace.ts';

/** A request names its race by an id, so that it can never change a later one. */
export const raceField = { race: idSchema };

/** Defines a request that changes the race which it names. */
export function defineRaceChange<Fields extends { readonly race: string }>(definition: {
  readonly fields: v.GenericSchema<unknown, Fields>;
  readonly access: Role;
  readonly change: (
    live: LiveRace,
    fields: NoInfer<Fields>,
    context: RequestContext,
  ) => Outcome<Race> | Promise<Outcome<Race>>;
}): RequestDefinition<Fields, null> {
  return defineChange({
    ...definition,
    async run(context, fields) {
      const live = await context.server.readRace(context.writer);
      if (live?.race.id !== fields.race) return fail('no-race');
      const next = await definition.change(live, fields, context);
      if (!next.ok) return next;
      if (next.value !== live.race) {
        await context.writer.documents.put(RACE_FORMAT, withoutOutdatedRequests(next.value));
      }
      return ok(null);
    },
  });
}
