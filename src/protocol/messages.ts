import * as v from 'valibot';
import { sourceSchema } from '../domain/game/setup.ts';
import { claimSchema } from '../domain/race/moves.ts';
import { MOST_RACERS, raceModeSchema } from '../domain/race/race.ts';
import { countSchema } from '../domain/saved.ts';
import { intentSchema, newNameSchema } from '../domain/scores/intents.ts';
import { idSchema, nameSchema } from '../domain/scores/schemas.ts';
import { querySchema } from '../ledger/view.ts';

// What a device may say to a shared hall's server. It is a promise: see docs/protocol.md.

/** The id of a race, which the attendant's device makes. A request for another race is refused. */
const race = idSchema;

export const roomQuerySchema = v.variant('view', [
  ...querySchema.options,
  v.object({ view: v.literal('waiting') }),
  v.object({ view: v.literal('sent') }),
  v.object({ view: v.literal('devices') }),
  v.object({ view: v.literal('race'), limit: v.pipe(countSchema, v.maxValue(MOST_RACERS)) }),
  v.object({ view: v.literal('seat') }),
  v.object({ view: v.literal('race-game') }),
  v.object({ view: v.literal('race-desk') }),
  v.object({ view: v.literal('lesson') }),
]);

export const requestSchema = v.variant('type', [
  v.object({ type: v.literal('read'), query: roomQuerySchema }),
  v.object({
    type: v.literal('append'),
    id: idSchema,
    intent: intentSchema,
    /** As whom it was typed. A removed device's scores are refused, not passed off as a guest's. */
    role: v.picklist(['attendant', 'guest']),
    /** Only for a late score: how many milliseconds ago it was typed. */
    age: v.optional(countSchema),
  }),
  v.object({ type: v.picklist(['accept', 'decline']), id: idSchema }),
  v.object({ type: v.literal('invite') }),
  v.object({ type: v.literal('remove-device'), device: idSchema }),
  v.object({ type: v.literal('choose-address'), address: nameSchema }),

  v.object({ type: v.literal('open-race'), race, mode: raceModeSchema, source: sourceSchema }),
  v.object({ type: v.literal('race-again'), race, after: race }),
  v.object({ type: v.picklist(['start-race', 'end-race', 'close-race']), race }),
  v.object({ type: v.literal('remove-racer'), race, name: nameSchema }),
  v.object({ type: v.picklist(['grantName-name', 'refuse-name']), race, device: idSchema }),
  v.object({ type: v.literal('join'), race, name: newNameSchema }),
  v.object({
    type: v.literal('moves'),
    race,
    /** How many moves came before these, so that one sent twice counts once. */
    from: countSchema,
    claims: v.pipe(v.array(claimSchema), v.maxLength(100)),
  }),
]);

export type RoomQuery = v.InferOutput<typeof roomQuerySchema>;
export type Request = v.InferOutput<typeof requestSchema>;
export type RequestOf<Type extends Request['type']> = Request & { readonly type: Type };
