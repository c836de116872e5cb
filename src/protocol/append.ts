import * as v from 'valibot';
import { countSchema } from '../domain/saved.ts';
import type { Stamp } from '../domain/scores/entries.ts';
import { hallId, type Hall } from '../domain/scores/hall.ts';
import { intentSchema } from '../domain/scores/intents.ts';
import { idSchema } from '../domain/scores/schemas.ts';

// The request for a change to the ledger, which a server and a browser's own hall read alike.

/** The device's time zone, which becomes the hall's if that has none yet. */
export const timeZoneField = { timeZone: v.optional(v.pipe(v.string(), v.maxLength(100))) };

export const appendSchema = v.object({
  ...timeZoneField,
  id: idSchema,
  intent: intentSchema,
  /** The device's role when this was typed, so an unpaired device's scores are not taken for a guest's. */
  role: v.picklist(['attendant', 'guest']),
  /** Only for a late score: how many milliseconds ago it was typed. */
  age: v.optional(countSchema),
  /** The id of the hall for which a score was typed. */
  hall: v.optional(v.string()),
});

type Append = v.InferOutput<typeof appendSchema>;

export function isForOtherHall(request: Append, hall: Hall): boolean {
  return Boolean(request.hall) && request.hall !== hallId(hall);
}

export function stampOf({ id, age }: Append, device: string, now: number): Omit<Stamp, 'day'> {
  return age === undefined
    ? { id, device, at: now }
    : { id, device, at: Math.max(0, now - age), late: true };
}
