import * as v from 'valibot';
import { fail, ok } from '../../domain/result.ts';
import type { AwaitedScore } from '../../domain/leagues/league.ts';
import { admit } from '../../domain/scores/admit.ts';
import { changesOf, type Change } from '../../domain/scores/entries.ts';
import { findBoard, withoutHidden } from '../../domain/scores/hall.ts';
import { REFUSALS } from '../../domain/scores/intents.ts';
import { nameKey } from '../../domain/scores/names.ts';
import { hallDay } from '../../domain/scores/periods.ts';
import { isRecord } from '../../domain/scores/ranking.ts';
import { valueAfter } from '../../domain/scores/rules.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import {
  isWaiting,
  MOST_WAITING,
  WAITING_FORMAT,
  withGuestScore,
  withStatus,
  type GuestScore,
} from '../../domain/sharing/waiting.ts';
import { runAtOnce } from '../../domain/steps.ts';
import { append } from '../../ledger/append.ts';
import { amendments, everyEntry, settingsAndDate } from '../../ledger/dependencies.ts';
import { hallStateFor } from '../../ledger/hallState.ts';
import { receiptOf, type Receipt } from '../../ledger/history.ts';
import { leagueStatusViews } from '../../ledger/leagueViews.ts';
import type { Outcome, ScoreStatus } from '../../ledger/outcome.ts';
import type { Snapshot } from '../../ledger/snapshot.ts';
import {
  defineChange,
  defineView,
  storedDocument,
  type RequestContext,
  type ServerContext,
  type SharedViewContext,
} from '../context.ts';
import type { HallReader, HallWriter } from '../database/storage.ts';
import { hashOf } from './secrets.ts';

const SENT_SHOWN = 30;
const ACCEPTED_AT_ONCE = 50;

type ScoreResult = Pick<Extract<Change, { kind: 'score' }>, 'player' | 'board' | 'was' | 'climb'>;

export const WAITING_VIEWS = {
  ...leagueStatusViews<SharedViewContext>({
    dependsOn: [storedDocument(WAITING_FORMAT)],
    read: awaitedScores,
  }),

  /** The guests' scores that await a decision, oldest first. */
  waiting: defineView({
    query: v.object({}),
    access: 'staff',
    audience: 'role',
    dependsOn: [
      storedDocument(WAITING_FORMAT),
      everyEntry,
      settingsAndDate,
      ({ reader }) => reader.photos.ids(),
    ],
    async answer({ ledger, reader }) {
      const photos = await reader.photos.ids();
      const [list, players] = [await guestScoresIn(reader), await ledger.players()];
      const namesByPhone = new Map<string, Set<string>>();
      for (const { device, intent } of list) {
        namesByPhone.set(
          device,
          (namesByPhone.get(device) ?? new Set<string>()).add(nameKey(intent.name)),
        );
      }
      const scores = [];
      for (const score of list.filter(isWaiting)) {
        const { id, intent, device } = score;
        const player = players.find(intent.name);
        scores.push({
          id,
          intent,
          device,
          /** The day on which it was typed, and for which it counts. */
          day: hallDay(score.at, ledger.hall.timeZone),
          hasPhoto: photos.includes(id),
          isRecord: await wouldBeRecord(ledger, score),
          isNewName: !player || !players.hasScores(player),
          /** How many names its phone has sent scores under, of late. */
          names: namesByPhone.get(device)?.size ?? 1,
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
        const status = await statusOf(sent, ledger);
        const result = status === 'saved' ? await resultOf(sent, ledger) : null;
        scores.push({ id: sent.id, intent: sent.intent, status, result });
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

/** A request names each score, so that one which comes in meanwhile is never decided unseen. */
const manyScores = v.object({ ids: v.pipe(v.array(idSchema), v.maxLength(MOST_WAITING)) });

const acceptTogether = defineChange({
  fields: manyScores,
  access: 'staff',
  run: async (context, { ids }) =>
    decide(context, await scoresWith(context, ids, 'waiting'), 'accepted'),
});

export const WAITING_REQUESTS = {
  accept: defineChange({
    fields: v.object({ id: idSchema }),
    access: 'staff',
    run: (context, { id }) => decideOne(context, id, 'accepted'),
  }),
  decline: defineChange({
    fields: v.object({ id: idSchema }),
    access: 'staff',
    run: (context, { id }) => decideOne(context, id, 'declined'),
  }),

  /** A score that the hall refuses stays on the list, and keeps no other from being accepted. */
  'accept-all': { ...acceptTogether, handle: acceptAll },
  'decline-all': defineChange({
    fields: manyScores,
    access: 'staff',
    run: async (context, { ids }) =>
      decide(context, await scoresWith(context, ids, 'waiting'), 'declined'),
  }),
  /** Puts declined scores back on the list. */
  reconsider: defineChange({
    fields: manyScores,
    access: 'staff',
    async run(context, { ids }) {
      const declined = await scoresWith(context, ids, 'declined');
      const waiting = (await guestScoresIn(context.writer)).filter(isWaiting);
      const isFull = waiting.length + declined.length > MOST_WAITING;
      return isFull ? fail('waiting-list-full') : decide(context, declined, 'waiting');
    },
  }),
};

/** Accepts a few scores at a time, so that the desk can work in between. If a few fail, each is tried alone. */
async function acceptAll(
  server: ServerContext,
  device: string,
  { ids }: { readonly ids: string[] },
): Promise<Outcome<{ refused: number }>> {
  const accept = (some: string[]): Promise<Outcome<null>> =>
    acceptTogether.handle(server, device, { ids: some });
  const left = [...ids];
  let refused = 0;
  do {
    const few = left.splice(0, ACCEPTED_AT_ONCE);
    const together = await accept(few);
    if (together.ok) continue;
    if (!isRefusal(together.problem)) return together;
    for (const id of few) {
      const alone = await accept([id]);
      if (!alone.ok && !isRefusal(alone.problem)) return alone;
      if (!alone.ok) refused += 1;
    }
  } while (left.length > 0);
  return ok({ refused });
}

const isRefusal = (problem: string): boolean => v.is(v.picklist(REFUSALS), problem);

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

/** The same decision made twice changes nothing. */
async function decideOne(
  context: RequestContext,
  id: string,
  status: 'accepted' | 'declined',
): Promise<Outcome<null>> {
  const sent = (await guestScoresIn(context.writer)).find((each) => each.id === id);
  if (sent?.status === status) return ok(null);
  return sent && isWaiting(sent) ? decide(context, [sent], status) : fail('overtaken');
}

/** An accepted score is recorded as this device's change, so that its Undo reverts it. */
async function decide(
  context: RequestContext,
  chosen: readonly GuestScore[],
  status: GuestScore['status'],
): Promise<Outcome<null>> {
  const { writer, caller } = context;
  for (const { id, intent, at, late } of status === 'accepted' ? chosen : []) {
    const saved = await append(context, { id, intent, at, late, ...caller });
    if (!saved.ok) return saved;
  }
  await putGuestScores(writer, withStatus(await guestScoresIn(writer), chosen, status));
  return ok(null);
}

async function scoresWith(
  { writer }: RequestContext,
  ids: readonly string[],
  status: GuestScore['status'],
): Promise<GuestScore[]> {
  return (await guestScoresIn(writer)).filter(
    (sent) => sent.status === status && ids.includes(sent.id),
  );
}

/** Stores the list after a decision. A photo is kept only while its score waits. */
export async function putGuestScores(
  writer: HallWriter,
  list: readonly GuestScore[],
): Promise<void> {
  await writer.documents.put(WAITING_FORMAT, list);
  await writer.photos.keepOnly(list.filter(isWaiting).map(({ id }) => id));
}

async function awaitedScores({ ledger, reader }: SharedViewContext): Promise<AwaitedScore[]> {
  const waiting = (await guestScoresIn(reader)).filter(isWaiting);
  return waiting.flatMap(({ intent, at }) =>
    intent.kind === 'score' ? { board: intent.board, day: hallDay(at, ledger.hall.timeZone) } : [],
  );
}

/** What an accepted score did for its player. Null if it has been corrected since, or is gone. */
async function resultOf({ id }: GuestScore, { find }: Snapshot): Promise<ScoreResult | null> {
  const found = await find.summary(id);
  const [change] = found ? changesOf(found.entry) : [];
  const now = await find.score(id, found?.entry.kind === 'score' ? undefined : 0);
  if (change?.kind !== 'score' || now?.value !== change.value || now.player !== change.player) {
    return null;
  }
  const { player, board, was, climb } = change;
  return { player, board, was, climb };
}

export async function guestScoresIn({ documents }: HallReader): Promise<readonly GuestScore[]> {
  return (await documents.get(WAITING_FORMAT)) ?? [];
}

/** The id is bound to the device, so that a guest can neither take nor probe the id of another's entry. */
export function guestScoreId(device: string, id: string): string {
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
