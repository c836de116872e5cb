import { fail, ok } from '../../domain/result.ts';
import {
  isWaiting,
  WAITING_FORMAT,
  withDecision,
  withGuestScore,
  type GuestScore,
} from '../../domain/sharing/waiting.ts';
import { admit } from '../../domain/scores/admit.ts';
import { ALL_TIME } from '../../domain/scores/boardIds.ts';
import { findBoard, withoutHidden } from '../../domain/scores/hall.ts';
import type { ScoreIntent } from '../../domain/scores/intents.ts';
import { findPlayer } from '../../domain/scores/names.ts';
import { rank } from '../../domain/scores/ranking.ts';
import { beats, merged, mergeFor } from '../../domain/scores/rules.ts';
import { runAtOnce } from '../../domain/steps.ts';
import { viewOf } from '../../ledger/views.ts';
import { append, hallStateFor } from '../../ledger/append.ts';
import { TAGS } from '../../ledger/head.ts';
import { receiptOf } from '../../ledger/history.ts';
import type { Outcome, Receipt } from '../../ledger/outcome.ts';
import type { Answers, ScoreStatus } from '../../ledger/view.ts';
import type { Snapshot } from '../../ledger/snapshot.ts';
import type { RoomAnswers } from '../../protocol/race.ts';
import type { HallReader } from '../database/storage.ts';
import { sentIn, type Caller, type RoomView, type Turn } from '../context.ts';
import { hashOf } from './secrets.ts';

const SENT_SHOWN = 15;

/** Puts a guest's score on the list, unless the hall would refuse it anyway. */
export async function sendScore(
  { writer, ledger, device }: Turn,
  score: Pick<GuestScore, 'id' | 'intent' | 'at' | 'late'>,
): Promise<Outcome<Receipt>> {
  const { intent } = score;
  const id = idFor(device, score.id);
  const list = await sentIn(writer);
  if (list.some((sent) => sent.id === id) || (await ledger.line(id))) return ok('waiting');
  if (intent.kind === 'score' && !findBoard(withoutHidden(ledger.hall), intent.board)) {
    return fail('board-gone');
  }
  const admitted = runAtOnce(admit(await hallStateFor(ledger, intent), intent, id));
  if (!admitted.ok) return admitted;

  const longer = withGuestScore(list, { ...score, id, device, status: 'waiting' });
  if (!longer.ok) return longer;
  await writer.documents.put(WAITING_FORMAT, longer.value);
  return ok('waiting');
}

/** An accepted score is this device's change. The same decision made twice changes nothing. */
export async function decide(
  turn: Turn,
  id: string,
  status: 'accepted' | 'declined',
): Promise<Outcome<null>> {
  const { writer, ledger, device } = turn;
  const list = await sentIn(writer);
  const sent = list.find((each) => each.id === id);
  if (sent?.status === status) return ok(null);
  if (!sent || !isWaiting(sent)) return fail('overtaken');

  if (status === 'accepted') {
    const { intent, at, late } = sent;
    const saved = await append(writer, ledger, { id, intent, at, late, device });
    if (!saved.ok) return saved;
  }
  await writer.documents.put(WAITING_FORMAT, withDecision(list, sent, status));
  return ok(null);
}

export const WAITING_VIEW: RoomView<RoomAnswers['waiting']> = {
  revision: async ({ head }, { documents }) =>
    `${await documents.revision(WAITING_FORMAT)} ${head.length}`,
  async answer(ledger, reader) {
    const isRecord = recordTest(ledger);
    const scores = [];
    for (const { id, intent } of (await sentIn(reader)).filter(isWaiting)) {
      scores.push({ id, intent, isRecord: await isRecord(intent) });
    }
    return ok(scores);
  },
};

export function sentView({ device }: Caller): RoomView<RoomAnswers['sent']> {
  return {
    revision: statusRevision,
    async answer(ledger, reader) {
      const own = (await sentIn(reader)).filter((sent) => sent.device === device);
      const latest = own.toSorted((a, b) => b.at - a.at).slice(0, SENT_SHOWN);
      return ok(
        latest.map((sent) => ({
          id: sent.id,
          intent: sent.intent,
          status: statusOf(sent, ledger),
        })),
      );
    },
  };
}

/** A guest hears only of their own scores. */
export function receiptView(caller: Caller, id: string): RoomView<Answers['receipt']> {
  const inLedger = viewOf({ view: 'receipt', id }, caller);
  const guestId = idFor(caller.device, id);
  return {
    revision: async (ledger, reader) =>
      `${await statusRevision(ledger, reader)} ${ledger.head.length}`,
    async answer(ledger, reader) {
      const sent = (await sentIn(reader)).find((each) => each.id === guestId);
      if (sent) return ok({ name: sent.intent.name, status: statusOf(sent, ledger) });
      const accepted = await receiptOf(ledger, guestId);
      return accepted || caller.role === 'guest' ? ok(accepted) : inLedger.answer(ledger, reader);
    },
  };
}

/** Bound to the device, so that a guest can neither take nor probe the id of another's entry. */
function idFor(device: string, id: string): string {
  return hashOf(`${device} ${id}`);
}

async function statusRevision({ head }: Snapshot, { documents }: HallReader): Promise<string> {
  return `${await documents.revision(WAITING_FORMAT)} ${head.changed[TAGS.voids]}`;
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
