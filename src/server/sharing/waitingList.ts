import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { addTo } from '../../domain/lists.ts';
import { fail, ok, problemOf, type Result } from '../../domain/result.ts';
import type { AwaitedScore } from '../../domain/leagues/league.ts';
import { admit } from '../../domain/scores/admit.ts';
import { changesOf, type Change } from '../../domain/scores/entries.ts';
import type { Hall } from '../../domain/scores/hall.ts';
import { REFUSALS } from '../../domain/scores/intents.ts';
import { findEntry } from '../../domain/scores/ledger.ts';
import { nameKey } from '../../domain/scores/names.ts';
import { hallDay } from '../../domain/scores/periods.ts';
import { isRecord, rankingOf } from '../../domain/scores/ranking.ts';
import { valueAfter } from '../../domain/scores/rules.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import { findBoard, withoutHidden } from '../../domain/scores/settings.ts';
import { receiptOf, type Receipt, type ScoreStatus } from '../../domain/scores/views/history.ts';
import { scoreAsEntered } from '../../domain/scores/views/news.ts';
import { visibleSettings } from '../../domain/scores/views/view.ts';
import { isJpeg } from '../../domain/sharing/photo.ts';
import { DECLINES_FORMAT, needsNoApproval } from '../../domain/sharing/trust.ts';
import {
  isWaiting,
  MAX_WAITING,
  WAITING_FORMAT,
  withGuestScore,
  withStatus,
  type GuestScore,
} from '../../domain/sharing/waiting.ts';
import type { Outcome } from '../../ledger/outcome.ts';
import { timeZoneField } from '../../protocol/append.ts';
import {
  defineChange,
  defineRequest,
  defineView,
  type RequestContext,
  type ServerContext,
  type WithDocuments,
} from '../context.ts';
import type { HallWriter } from '../database/storage.ts';
import type { SharedState } from '../state.ts';
import { hashOf } from './secrets.ts';

const SENT_SHOWN = 30;

type ScoreResult = Pick<Extract<Change, { kind: 'score' }>, 'player' | 'board' | 'was' | 'climb'>;

export const WAITING_VIEWS = {
  /** The guests' scores that await a decision, oldest first. */
  waiting: defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    answer(context) {
      const { hall, photos, now } = context;
      const { players, settings } = hall;
      const list = guestScoresIn(context);
      const namesByPhone = new Map<string, string[]>();
      for (const { device, intent } of list) addTo(namesByPhone, device, nameKey(intent.name));
      const scores = list.filter(isWaiting).map((score) => {
        const { id, intent, device } = score;
        const player = players.find(intent.name);
        return {
          id,
          intent,
          device,
          /** The day on which it was typed, and for which it counts. */
          day: hallDay(score.at, settings.timeZone),
          hasPhoto: photos.includes(id),
          isRecord: wouldBeRecord(hall, score, now),
          isNewName: !player || !players.hasScores(player),
          /** How many names its phone has sent scores under, of late. */
          names: new Set(namesByPhone.get(device)).size,
        };
      });
      return ok(scores);
    },
  }),

  /** The latest scores that this device has sent, newest first. */
  sent: defineView({
    query: v.object({}),
    access: 'guest',
    audience: 'device',
    answer(context) {
      const { hall, caller } = context;
      const own = guestScoresIn(context).filter(({ device }) => device === caller.device);
      const latest = own.toSorted((a, b) => b.at - a.at).slice(0, SENT_SHOWN);
      const scores = latest.map((sent) => {
        const status = statusOf(sent, hall);
        const result = status === 'saved' ? resultOf(sent, hall) : null;
        const isVisible = result && findBoard(visibleSettings(context), result.board);
        return { id: sent.id, intent: sent.intent, status, result: isVisible ? result : null };
      });
      return ok(scores);
    },
  }),

  /** What became of a score. A guest hears only of their own. */
  receipt: defineView({
    query: v.object({ id: idSchema }),
    access: 'guest',
    audience: 'device',
    answer(context, { id }): Result<Receipt, never> {
      const { hall, caller } = context;
      const guestId = guestScoreId(caller.device, id);
      const sent = guestScoresIn(context).find((each) => each.id === guestId);
      if (sent) return ok({ name: sent.intent.name, status: statusOf(sent, hall) });
      const accepted = receiptOf(hall, guestId);
      return ok(accepted || caller.role === 'guest' ? accepted : receiptOf(hall, id));
    },
  }),
};

/** A request names each score, so that one which comes in meanwhile is never decided unseen. */
const manyScores = v.object({ ids: v.pipe(v.array(idSchema), v.maxLength(MAX_WAITING)) });

const accept = defineChange({
  fields: v.object({ id: idSchema, ...timeZoneField }),
  access: 'staff',
  run: (context, { id, timeZone }) => decideOne(context, id, 'accepted', timeZone),
});

export const WAITING_REQUESTS = {
  accept,
  decline: defineChange({
    fields: v.object({ id: idSchema }),
    access: 'staff',
    run: (context, { id }) => decideOne(context, id, 'declined'),
  }),

  /** A score that the hall refuses stays on the list, and keeps no other from being accepted. */
  'accept-all': defineRequest({
    fields: v.object({ ...manyScores.entries, ...timeZoneField }),
    // Each score has a transaction of its own, so that the desk can work in between.
    async handle(server, device, { ids, timeZone }, turn): Promise<Outcome<{ refused: number }>> {
      let refused = 0;
      for (const id of ids) {
        await setImmediate();
        const problem = problemOf(await accept.handle(server, device, { id, timeZone }, turn));
        // A score that is no longer waiting has been decided by someone else.
        if (!problem || problem === 'overtaken') continue;
        if (!v.is(v.picklist(REFUSALS), problem)) return fail(problem);
        refused += 1;
      }
      return ok({ refused });
    },
  }),
  'decline-all': defineChange({
    fields: manyScores,
    access: 'staff',
    run: (context, { ids }) => setStatus(context, scoresWith(context, ids, 'waiting'), 'declined'),
  }),
  /** Puts declined scores back on the list. */
  reconsider: defineChange({
    fields: manyScores,
    access: 'staff',
    async run(context, { ids }) {
      const declined = scoresWith(context, ids, 'declined');
      const waiting = guestScoresIn(context.writer).filter(isWaiting);
      const isFull = waiting.length + declined.length > MAX_WAITING;
      return isFull ? fail('waiting-list-full') : setStatus(context, declined, 'waiting');
    },
  }),
};

/** Puts a guest's score on the list or, from a regular, on its board, unless the hall would refuse it anyway. */
export async function addGuestScore(
  { hall, writer, now, append }: RequestContext,
  score: Omit<GuestScore, 'status'>,
): Promise<Outcome<'waiting' | 'saved'>> {
  const { intent, device, at } = score;
  const id = guestScoreId(score.device, score.id);
  const list = guestScoresIn(writer);
  if (list.some((sent) => sent.id === id) || hall.seqs.has(id)) return ok('waiting');
  if (intent.kind === 'score' && !findBoard(withoutHidden(hall.settings), intent.board)) {
    return fail('board-gone');
  }
  const admitted = admit(hall, intent, id, { typedAt: score.at, now });
  // A guest is not told that a player is banned.
  if (problemOf(admitted) === 'player-banned') return fail('name-unusable');
  // A word search's points may go to a hidden board, whose totals a refusal would give away.
  const isLeftToDesk = intent.kind === 'game' && problemOf(admitted) === 'out-of-range';
  if (!admitted.ok && !isLeftToDesk) return admitted;

  if (needsNoApproval(hall, score, list, writer.documents.get(DECLINES_FORMAT)?.[device])) {
    const accepted = { ...score, id, status: 'accepted' } as const;
    await writer.documents.put(WAITING_FORMAT, withStatus(list, [accepted], 'accepted'));
    return append({ id, intent, at, device, phone: device, role: 'staff' });
  }
  const longer = withGuestScore(list, { ...score, id, status: 'waiting' });
  if (!longer.ok) return longer;
  await writer.documents.put(WAITING_FORMAT, longer.value);
  return ok('waiting');
}

/** Adds a photo to a score that this device has sent under `id`, while that score still waits. */
export async function addPhoto(
  { store }: ServerContext,
  device: string,
  id: string,
  body: unknown,
): Promise<Outcome<null>> {
  if (!Buffer.isBuffer(body) || !isJpeg(body)) return fail('malformed');
  const score = guestScoreId(device, id);
  return store.write(async ({ writer }) => {
    const isAwaited = guestScoresIn(writer).some((sent) => sent.id === score && isWaiting(sent));
    if (!isAwaited) return fail('overtaken');
    await writer.photos.add(score, body);
    return ok(null);
  });
}

/** The same decision made twice changes nothing. */
async function decideOne(
  context: RequestContext,
  id: string,
  status: 'accepted' | 'declined',
  timeZone?: string,
): Promise<Outcome<null>> {
  const sent = guestScoresIn(context.writer).find((each) => each.id === id);
  if (sent?.status === status) return ok(null);
  if (!sent || !isWaiting(sent)) return fail('overtaken');
  if (status === 'accepted') {
    // It is recorded as this device's change, so that its Undo reverts it.
    const { intent, at, late, device: phone } = sent;
    const { caller, append } = context;
    const saved = await append({ id, intent, at, late, phone, timeZone, ...caller });
    if (!saved.ok) return saved;
  }
  return setStatus(context, [sent], status);
}

async function setStatus(
  { hall, writer, now }: RequestContext,
  chosen: readonly GuestScore[],
  status: GuestScore['status'],
): Promise<Outcome<null>> {
  const regulars = chosen.filter(({ device }) => status === 'declined' && hall.byPhone.has(device));
  if (regulars.length > 0) {
    const declines = { ...writer.documents.get(DECLINES_FORMAT) };
    for (const { device } of regulars) declines[device] = now;
    await writer.documents.put(DECLINES_FORMAT, declines);
  }
  await putGuestScores(writer, withStatus(guestScoresIn(writer), chosen, status));
  return ok(null);
}

function scoresWith(
  { writer }: RequestContext,
  ids: readonly string[],
  status: GuestScore['status'],
): GuestScore[] {
  return guestScoresIn(writer).filter((sent) => sent.status === status && ids.includes(sent.id));
}

/** Stores the list after a decision. A photo is kept only while its score waits. */
export async function putGuestScores(
  writer: HallWriter,
  list: readonly GuestScore[],
): Promise<void> {
  await writer.documents.put(WAITING_FORMAT, list);
  await writer.photos.keepOnly(list.filter(isWaiting).map(({ id }) => id));
}

/** Every league on every phone asks for these, and finding a date is slow. */
const awaitedByState = new WeakMap<SharedState, AwaitedScore[]>();

export function awaitedScores(state: SharedState): AwaitedScore[] {
  const awaited = awaitedByState.get(state) ?? awaitedIn(state, state.hall);
  awaitedByState.set(state, awaited);
  return awaited;
}

export function awaitedIn(source: WithDocuments, { settings }: Hall): AwaitedScore[] {
  return guestScoresIn(source)
    .filter(isWaiting)
    .flatMap(({ intent, at }) =>
      intent.kind === 'score' ? { board: intent.board, day: hallDay(at, settings.timeZone) } : [],
    );
}

/** What an accepted score did for its player. Null if it has been corrected since, or is gone. */
function resultOf({ id }: GuestScore, hall: Hall): ScoreResult | null {
  const entry = findEntry(hall, id);
  const change = entry && scoreAsEntered(hall, entry);
  if (!change) return null;
  const { player, board, was, climb } = change;
  return { player, board, was, climb };
}

function guestScoresIn({ documents }: WithDocuments): readonly GuestScore[] {
  return documents.get(WAITING_FORMAT) ?? [];
}

/** The id is bound to the device, so that a guest can neither take nor probe the id of another's entry. */
function guestScoreId(device: string, id: string): string {
  return hashOf(`${device} ${id}`);
}

function statusOf({ id, status }: GuestScore, hall: Hall): ScoreStatus {
  return status === 'accepted' ? (receiptOf(hall, id)?.status ?? 'undone') : status;
}

function wouldBeRecord(hall: Hall, { id, intent, at }: GuestScore, now: number): boolean {
  const admitted = admit(hall, intent, id, { typedAt: at, now });
  const [score] = admitted.ok ? changesOf(admitted.value) : [];
  const board = score?.kind === 'score' && findBoard(hall.settings, score.board);
  if (!board) return false;
  const value = valueAfter(board.rule, score.was, score.value);
  return isRecord(board.rule, { player: score.player, value }, rankingOf(hall, board).places[0]);
}
