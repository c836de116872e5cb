import * as v from 'valibot';
import { fail, ok, type Result } from '../result.ts';
import { momentSchema, type Format } from '../saved.ts';
import { scoreIntentSchema } from '../scores/intents.ts';

export const MOST_WAITING = 500;
const MOST_WAITING_FROM_ONE = 10;

/** This many decided scores are kept, so that their senders can see what became of them. */
const DECIDED_KEPT = 500;

const guestScoreSchema = v.object({
  /** Its id in the ledger, once it is accepted. */
  id: v.string(),
  device: v.string(),
  intent: scoreIntentSchema,
  at: momentSchema,
  late: v.optional(v.literal(true)),
  status: v.picklist(['waiting', 'accepted', 'declined']),
});

/** A score from a guest. */
export type GuestScore = v.InferOutput<typeof guestScoreSchema>;

/** The guests' scores: first those that have been decided, then those that wait, oldest first. */
export const WAITING_FORMAT: Format<readonly GuestScore[]> = {
  key: 'waiting',
  version: 1,
  schema: v.array(guestScoreSchema),
};

export function isWaiting({ status }: GuestScore): boolean {
  return status === 'waiting';
}

export function withGuestScore(
  list: readonly GuestScore[],
  sent: GuestScore,
): Result<GuestScore[], 'waiting-list-full'> {
  const waiting = list.filter(isWaiting);
  const own = waiting.filter(({ device }) => device === sent.device);
  const isFull = waiting.length >= MOST_WAITING || own.length >= MOST_WAITING_FROM_ONE;
  return isFull ? fail('waiting-list-full') : ok([...list, sent]);
}

export function withDecision(
  list: readonly GuestScore[],
  sent: GuestScore,
  status: GuestScore['status'],
): GuestScore[] {
  const others = list.filter(({ id }) => id !== sent.id);
  const decided = [...others.filter((each) => !isWaiting(each)), { ...sent, status }];
  return [...decided.slice(-DECIDED_KEPT), ...others.filter(isWaiting)];
}
