import * as v from 'valibot';
import { isLesson } from '../../domain/game/modes.ts';
import type { NameRequest, Race } from '../../domain/race/savedRace.ts';
import {
  grantName,
  hasGame,
  isBanned,
  join,
  leave,
  putRacerBack,
  refuseName,
  removeRacer,
  seatNamed,
} from '../../domain/race/seats.ts';
import { fail, ok } from '../../domain/result.ts';
import { newNameSchema } from '../../domain/scores/intents.ts';
import { idSchema, nameSchema } from '../../domain/scores/schemas.ts';
import { defineRaceChange, raceField } from './changeRace.ts';
import { recordResults } from './results.ts';
import { mayBeRude } from './rudeNames.ts';

/** With `name`, a decision holds only for the name that the attendant saw, and not for one typed since. */
const decisionSchema = v.object({ ...raceField, device: idSchema, name: v.optional(nameSchema) });

/** The requests that decide who is in a race, and under which name. */
export const SEAT_REQUESTS = {
  join: defineRaceChange({
    fields: v.object({ ...raceField, name: newNameSchema }),
    access: 'guest',
    change({ race, now }, { name }, context) {
      // A guest is not told that the reason is a ban.
      if (isBanned(context.hall.players, name)) return fail('name-unusable');
      return join(race, { name, device: context.caller.device }, mayBeRude(name), now);
    },
  }),
  leave: defineRaceChange({
    fields: v.object(raceField),
    access: 'guest',
    change: ({ race }, _, { caller }) => leave(race, caller.device),
  }),
  'grant-name': defineRaceChange({
    fields: decisionSchema,
    access: 'staff',
    change({ race, now }, decision, context) {
      const request = requestFor(race, decision);
      if (!request) return fail('overtaken');
      if (isBanned(context.hall.players, request.name)) return fail('player-banned');
      return grantName(race, request, now);
    },
  }),
  'refuse-name': defineRaceChange({
    fields: decisionSchema,
    access: 'staff',
    change({ race }, decision) {
      const request = requestFor(race, decision);
      return ok(request ? refuseName(race, request) : race);
    },
  }),
  'remove-racer': defineRaceChange({
    fields: v.object({ ...raceField, name: nameSchema }),
    access: 'staff',
    // A finished lesson's pupils stay, since its report is made from them.
    change: ({ race, phase }, { name }) =>
      phase === 'final' && isLesson(race) && hasGame(race, seatNamed(race.seats, name))
        ? fail('no-race')
        : ok(removeRacer(race, name)),
  }),
  'put-racer-back': defineRaceChange({
    fields: v.object({ ...raceField, name: nameSchema }),
    access: 'staff',
    async change(live, { name }, context) {
      if (isBanned(context.hall.players, name)) return fail('player-banned');
      const next = putRacerBack(live.race, name);
      // A pupil who is put back into a finished lesson returns to its report.
      if (next.ok && next.value !== live.race && live.phase === 'final' && isLesson(live.race)) {
        await recordResults(context, { ...live, race: next.value });
      }
      return next;
    },
  }),
};

function requestFor(
  { nameRequests }: Race,
  { device, name }: v.InferOutput<typeof decisionSchema>,
): NameRequest | undefined {
  const request = nameRequests.find((each) => each.device === device);
  return name === undefined || name === request?.name ? request : undefined;
}
