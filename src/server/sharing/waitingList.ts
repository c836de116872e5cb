import * as v from 'valibot';
import { fail, ok } from '../../domain/result.ts';
import { admit } from '../../domain/scores/admit.ts';
import { ALL_TIME } from '../../domain/scores/boardIds.ts';
import { findBoard, withoutHidden } from '../../domain/scores/hall.ts';
import type { ScoreIntent } from '../../domain/scores/intents.ts';
import { findPlayer } from '../../domain/scores/names.ts';
import { rank } from '../../domain/scores/ranking.ts';
import { beats, merged, mergeFor } from '../../domain/scores/rules.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import {
  isWaiting,
  WAITING_FORMAT,
  withDecision,
  withGuestScore,
  type GuestScore,
} from '../../domain/sharing/waiting.ts';
import { runAtOnce } from '../../domain/steps.ts';
import { append, hallStateFor } from '../../ledger/append.ts';
import { TAGS } from '../../ledger/head.ts';
import { receiptOf, type Receipt } from '../../ledger/history.ts';
import type { Outcome, ScoreStatus } from '../../ledger/outcome.ts';
import type { Snapshot } from '../../ledger/snapshot.ts';
import { everyEntry } from '../../ledger/views.ts';
import { defineChange, defineView, storedDocument, type RequestContext } from '../context.ts';
import type { HallReader } from '../database/storage.ts';
import { hashOf } from './secrets.ts';

const SENT_SHOWN = 15;

export const WAITING_VIEWS = {
  /** The guests' scores that await a decision, oldest first. */
  waiting: defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    dependsOn: [storedDocument(WAITING_FORMAT), everyEntry],
    async answer({ ledger, reader }) {
      const isRecord = recordTest(ledger);
      const scores = [];
      for (const { id, intent } of (await guestScoresIn(reader)).filter(isWaiting)) {
        scores.push({ id, intent, isRecord: await isRecord(intent) });
      }
      return ok(scores);
    },
  }),

  /** The latest scores that this device has sent, newest first. */
  sent: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'device',
    dependsOn: [storedDocument(WAITING_FORMAT), ({ ledger }) => ledger.head.changed[TAGS.voids]],
    async answer({ ledger, reader, caller }) {
      const own = (await guestScoresIn(reader)).filter(({ device }) => device === caller.device);
      const latest = own.toSorted((a, b) => b.at - a.at).slice(0, SENT_SHOWN);
      return ok(
        latest.map((sent) => ({
          id: sent.id,
          intent: sent.intent,
          status: statusOf(sent, ledger),
        })),
      );
    },
  }),

  /** What became of a score. A guest hears only of their own. */
  receipt: defineView({
    query: v.object({ id: idSchema }),
    access: 'guest',
    audience: 'device',
    dependsOn: [storedDocument(WAITING_FORMAT), everyEntry],
    async answer({ ledger, reader, caller }, { id }): Promise<Outcome<Receipt>> {
      const guestId = guestScoreId(caller.device, id);
      const sent = (await guestScoresIn(reader)).find((each) => each.id === guestId);
      if (sent) return ok({ name: sent.intent.name, status: statusOf(sent, ledger) });
      const accepted = await receiptOf(ledger, guestId);
      return ok(accepted || caller.role === 'guest' ? accepted : await receiptOf(ledger, id));
    },
  }),
};

export const WAITING_REQUESTS = {
  accept: defineChange({
    fields: v.object({ id: idSchema }),
    access: 'staff',
    run: (context, { id }) => decide(context, id, 'accepted'),
  }),
  decline: defineChange({
    fields: v.object({ id: idSchema }),
    access: 'staff',
    run: (context, { id }) => decide(context, id, 'declined'),
  }),
};

/** Puts a guest's score on the list, unless the hall would refuse it anyway. */
export async function addGuestScore(
  { writer, snapshot }: RequestContext,
  score: Omit<GuestScore, 'status'>,
): Promise<Outcome<'waiting'>> {
  const { intent } = score;
  const id = guestScoreId(score.device, score.id);
  const [ledger, list] = [await snapshot(), await guestScoresIn(writer)];
  if (list.some((sent) => sent.id === id) || (await ledger.line(id))) return ok('waiting');
  if (intent.kind === 'score' && !findBoard(withoutHidden(ledger.hall), intent.board)) {
    return fail('board-gone');
  }
  const admitted = runAtOnce(admit(await hallStateFor(ledger, intent), intent, id));
  if (!admitted.ok) return admitted;

  const longer = withGuestScore(list, { ...score, id, status: 'waiting' });
  if (!longer.ok) return longer;
  await writer.documents.put(WAITING_FORMAT, longer.value);
  return ok('waiting');
}

/** An accepted score is recorded as this device's change. The same decision made twice changes nothing. */
async function decide(
  context: RequestContext,
  id: string,
  status: 'accepted' | 'declined',
): Promise<Outcome<null>> {
  const { writer, caller } = context;
  const list = await guestScoresIn(writer);
  const sent = list.find((each) => each.id === id);
  if (sent?.status === status) return ok(null);
  if (!sent || !isWaiting(sent)) return fail('overtaken');

  if (status === 'accepted') {
    const { intent, at, late } = sent;
    const saved = await append(context, { id, intent, at, late, device: caller.device });
    if (!saved.ok) return saved;
  }
  await writer.documents.put(WAITING_FORMAT, withDecision(list, sent, status));
  return ok(null);
}

async function guestScoresIn({ documents }: HallReader): Promise<readonly GuestScore[]> {
  return (await documents.get(WAITING_FORMAT)) ?? [];
}

/** The id is bound to the device, so that a guest can neither take nor probe the id of another's entry. */
function guestScoreId(device: string, id: string): string {
  return hashOf(`${device} ${id}`);
}

function statusOf({ id, status }: GuestScore, { undone }: Snapshot): ScoreStatus {
  if (status !== 'accepted') return status;
  return undone.has(id) ? 'undone' : 'saved';
}

/** Whether a score would beat the top of its board. Each board's top is found once. */
function recordTest(ledger: Snapshot): (intent: ScoreIntent) => Promise<boolean> {
  const tops = new Map<string, number | undefined>();
  return async (intent) => {
    const board = findBoard(ledger.hall, intent.kind === 'score' ? intent.board : ALL_TIME);
    if (!board) return false;
    const { id, rule } = board;
    const { scores } = await ledger.standings(board);
    if (!tops.has(id)) tops.set(id, rank(scores, rule, { limit: 1 }).rows[0]?.value);
    const top = tops.get(id);
    const held = rule === 'total' ? scores.get(findPlayer(scores, intent.name) ?? '') : undefined;
    return top === undefined || beats(rule, merged(rule, mergeFor(rule), held, intent.value), top);
  };
}
