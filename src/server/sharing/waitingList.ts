import * as v from 'valibot';
import { fail, ok } from '../../domain/result.ts';
import { admit } from '../../domain/scores/admit.ts';
import { changesOf } from '../../domain/scores/entries.ts';
import { findBoard, withoutHidden } from '../../domain/scores/hall.ts';
import { isRecord } from '../../domain/scores/ranking.ts';
import { valueAfter } from '../../domain/scores/rules.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import {
  isWaiting,
  WAITING_FORMAT,
  withDecision,
  withGuestScore,
  type GuestScore,
} from '../../domain/sharing/waiting.ts';
import { runAtOnce } from '../../domain/steps.ts';
import { append } from '../../ledger/append.ts';
import { amendments, everyEntry } from '../../ledger/dependencies.ts';
import { hallStateFor } from '../../ledger/hallState.ts';
import { receiptOf, type Receipt } from '../../ledger/history.ts';
import type { Outcome, ScoreStatus } from '../../ledger/outcome.ts';
import type { Snapshot } from '../../ledger/snapshot.ts';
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
      const scores = [];
      for (const score of (await guestScoresIn(reader)).filter(isWaiting)) {
        scores.push({
          id: score.id,
          intent: score.intent,
          isRecord: await wouldBeRecord(ledger, score),
        });
      }
      return ok(scores);
    },
  }),

  /** The latest scores that this device has sent, newest first. */
  sent: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'device',
    dependsOn: [storedDocument(WAITING_FORMAT), amendments],
    async answer({ ledger, reader, caller }) {
      const own = (await guestScoresIn(reader)).filter(({ device }) => device === caller.device);
      const latest = own.toSorted((a, b) => b.at - a.at).slice(0, SENT_SHOWN);
      const scores = [];
      for (const sent of latest) {
        scores.push({ id: sent.id, intent: sent.intent, status: await statusOf(sent, ledger) });
      }
      return ok(scores);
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
      if (sent) return ok({ name: sent.intent.name, status: await statusOf(sent, ledger) });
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
  if (list.some((sent) => sent.id === id) || (await ledger.find.summary(id))) return ok('waiting');
  if (intent.kind === 'score' && !findBoard(withoutHidden(ledger.hall), intent.board)) {
    return fail('board-gone');
  }
  const admitted = runAtOnce(admit(await hallStateFor(ledger, intent, score.at), intent, id));
  // A guest is not told that a player is banned.
  if (!admitted.ok) return admitted.problem === 'player-banned' ? fail('name-unusable') : admitted;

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
    const saved = await append(context, { id, intent, at, late, ...caller });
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

async function statusOf({ id, status }: GuestScore, ledger: Snapshot): Promise<ScoreStatus> {
  return status === 'accepted' ? ((await receiptOf(ledger, id))?.status ?? 'undone') : status;
}

async function wouldBeRecord(ledger: Snapshot, { id, intent, at }: GuestScore): Promise<boolean> {
  const state = await hallStateFor(ledger, intent, at);
  const admitted = runAtOnce(admit(state, intent, id));
  const [score] = admitted.ok ? changesOf(admitted.value) : [];
  const board = score?.kind === 'score' && state.boards.get(score.board);
  if (!board) return false;
  const value = valueAfter(board.rule, score.was, score.value);
  return isRecord(board.rule, { player: score.player, value }, board.places[0]);
}
