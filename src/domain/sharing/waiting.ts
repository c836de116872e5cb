import * as v from 'valibot';
import { fail, ok, type Result } from '../result.ts';
import { momentSchema, type Format } from '../saved.ts';
import { findBoard, type AllSettings } from '../scores/settings.ts';
import { scoreIntentSchema, type ScoreIntent } from '../scores/intents.ts';

export const MAX_WAITING = 500;
const MAX_WAITING_PER_DEVICE = 10;

/** This many decided scores are kept, so that their senders can see what became of them. */
const MAX_DECIDED = 500;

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
  const isFull = waiting.length >= MAX_WAITING || own.length >= MAX_WAITING_PER_DEVICE;
  return isFull ? fail('waiting-list-full') : ok([...list, sent]);
}

/** Gives the chosen scores a status. One that waits again takes its place by the time at which it was typed. */
export function withStatus(
  list: readonly GuestScore[],
  chosen: readonly GuestScore[],
  status: GuestScore['status'],
): GuestScore[] {
  const ids = new Set(chosen.map(({ id }) => id));
  const all = [
    ...list.filter(({ id }) => !ids.has(id)),
    ...chosen.map((sent) => ({ ...sent, status })),
  ];
  const waiting = all.filter(isWaiting);
  if (status === 'waiting') waiting.sort((a, b) => a.at - b.at);
  return [...all.filter((each) => !isWaiting(each)).slice(-MAX_DECIDED), ...waiting];
}

/** A word search's points go to the all-time board, which every hall has. */
export function hasBoardIn(hall: AllSettings, intent: ScoreIntent): boolean {
  return intent.kind !== 'score' || findBoard(hall, intent.board) !== undefined;
}

/** Scores whose boards the restored hall lacks are declined, so that their senders hear of it. */
export function afterRestore(list: readonly GuestScore[], hall: AllSettings): GuestScore[] {
  const withoutBoard = list.filter((sent) => isWaiting(sent) && !hasBoardIn(hall, sent.intent));
  return withStatus(list, withoutBoard, 'declined');
}
