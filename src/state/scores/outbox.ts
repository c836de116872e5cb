import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { problemOf } from '../../domain/result.ts';
import { momentSchema, type Format } from '../../domain/saved.ts';
import {
  isSameScore,
  REFUSALS,
  scoreIntentSchema,
  type ScoreIntent,
} from '../../domain/scores/intents.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import { serialQueue } from '../../domain/serialQueue.ts';
import { isStorageProblem, STORAGE_PROBLEMS } from '../../domain/storageProblem.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Side } from '../../domain/sharing/roles.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';
import { createLocalStore } from '../storage/localStore.ts';
import { catchStorageErrors, getRecord, loadRecord, putRecord } from '../storage/records.ts';

export const SEND_AGAIN_MS = 2000;

/** A score that has waited this long, as when its tab was closed, still counts for the day on which it was typed. */
const LATE_AFTER_MS = 60_000;

/** A score with one of these problems waits for a person. After any other it is sent again by itself. */
const refusalSchema = v.picklist([
  ...REFUSALS,
  ...STORAGE_PROBLEMS,
  'not-allowed',
  'waiting-list-full',
]);

const scoreSchema = v.object({
  id: idSchema,
  intent: scoreIntentSchema,
  role: v.picklist(['attendant', 'guest']),
  typedAt: momentSchema,
  /** The first attempt to send the score failed. Only then is it listed as waiting. */
  isLate: v.boolean(),
  /** The hall may have it, so it can no longer be deleted. */
  wasSent: v.boolean(),
  refusal: v.optional(refusalSchema),
  /** The id of the hall for which it was typed. */
  hall: v.optional(v.string()),
  /** A guest's score is kept until it has been decided, since a backup does not hold the waiting list. */
  awaitsApproval: v.optional(v.boolean()),
});

type UnsavedScore = v.InferOutput<typeof scoreSchema>;
type Scores = readonly UnsavedScore[];

/** A browser's own hall and a shared one can have one address, so each has an outbox of its own. */
const SHARED_FORMAT: Format<Scores> = {
  key: 'outbox',
  version: 2,
  schema: v.array(scoreSchema),
  // Version 2 added only optional fields and a refusal.
  migrations: { 1: v.unknown() },
};
const OWN_FORMAT: Format<Scores> = { ...SHARED_FORMAT, key: 'own-outbox' };

/** Every score that has left a form and that the hall has not confirmed. Any tab may send them, since an id counts once. */
interface OutboxState {
  /** In the order in which they were typed. */
  readonly scores: Scores;
  /** Why the last sending failed, until one goes through. */
  readonly delay: HallProblem | undefined;
  /** Stores the score, and then sends it. */
  readonly post: (id: string, intent: ScoreIntent, role: Side) => Promise<void>;
  readonly retry: (id: string) => Promise<void>;
  readonly sendToThisHall: (id: string) => Promise<void>;
  /** Deletes a score that was refused or never sent. */
  readonly discard: (id: string) => Promise<void>;
}

export function createOutbox({ platform, hall }: Services): StoreApi<OutboxState> {
  const { database, clock } = platform;
  const tab = createLocalStore(platform.tabStorage).getState();
  const format = (): Format<Scores> => (hall.mode.getState().isShared ? SHARED_FORMAT : OWN_FORMAT);
  const enqueue = serialQueue();
  let isOffline = false;
  let hallId: string | undefined;
  let stopFollowing: Stop | undefined;
  let stored: Scores = [];
  /** Scores that the database has not taken yet. The tab keeps them, so they stay on screen if it fails. */
  let unstored: Scores = [];

  function show(): void {
    tab.save(format(), unstored.length > 0 ? unstored : null);
    store.setState({ scores: joined(stored, unstored).filter((each) => !each.awaitsApproval) });
    if (stored.some(({ awaitsApproval }) => awaitsApproval)) {
      stopFollowing ??= hall.watch({ view: 'sent' }, () => void enqueue(checkApprovals));
    } else {
      stopFollowing?.();
      stopFollowing = undefined;
    }
  }

  /** Forgets the scores that have been decided, and sends again those that the hall has lost. */
  async function checkApprovals(): Promise<void> {
    for (const { id } of stored.filter(({ awaitsApproval }) => awaitsApproval)) {
      const receipt = await hall.read({ view: 'receipt', id });
      if (!receipt.ok) return;
      if (!receipt.value) await amend(id, { awaitsApproval: false, isLate: true });
      else if (receipt.value.status !== 'waiting') await remove(id);
    }
    await sendAll();
  }

  async function reload(): Promise<void> {
    const read = await loadRecord(database, format());
    if (read.ok) stored = read.value ?? [];
    show();
  }

  async function update(change: (scores: Scores) => Scores): Promise<void> {
    let taken: Scores = [];
    const written = await catchStorageErrors(
      database.write(async (records) => {
        const present = (await getRecord(records, format())) ?? [];
        taken = unstored;
        return putRecord(records, format(), change(joined(present, taken)));
      }),
    );
    stored = written.ok ? written.value : change(stored);
    unstored = written.ok ? unstored.filter((each) => !taken.includes(each)) : change(unstored);
    show();
  }

  const amend = (id: string, change: Partial<UnsavedScore>): Promise<void> =>
    update((scores) => scores.map((score) => (score.id === id ? { ...score, ...change } : score)));
  const remove = (id: string): Promise<void> =>
    update((scores) => scores.filter((score) => score.id !== id));

  /** Sends the scores in order, until one cannot be sent. */
  async function sendAll(): Promise<void> {
    for (const { id, wasSent } of store.getState().scores.filter(isDue)) {
      if (isOffline) break;
      // A score is marked before it is sent, and skipped if it was deleted in the meantime.
      if (!wasSent) await amend(id, { wasSent: true });
      const score = store.getState().scores.find((each) => each.id === id);
      if (!score) continue;

      const { intent, role, isLate, typedAt } = score;
      const waited = Math.max(0, clock.now() - typedAt);
      const age = isLate || waited > LATE_AFTER_MS ? waited : undefined;
      const outcome = await hall.send({ type: 'append', id, intent, role, age, hall: score.hall });
      store.setState({ delay: problemOf(outcome) });
      if (outcome.ok && outcome.value === 'waiting') {
        await amend(id, { awaitsApproval: true, refusal: undefined });
      } else if (outcome.ok) await remove(id);
      else if (v.is(refusalSchema, outcome.problem)) await amend(id, { refusal: outcome.problem });
      else return markLate();
    }
    if (isOffline) await markLate();
  }

  /** A score that another hall has refused goes out by itself once its own is back. */
  function isDue(score: UnsavedScore): boolean {
    return !score.refusal || (score.refusal === 'other-hall' && score.hall === hallId);
  }

  async function markLate(): Promise<void> {
    if (store.getState().scores.every(({ isLate }) => isLate)) return;
    await update((scores) => scores.map((score) => ({ ...score, isLate: true })));
  }

  const flush = (): Promise<void> => enqueue(sendAll);

  const store = createStore<OutboxState>((_, get) => ({
    scores: [],
    delay: undefined,

    async post(id, intent, role) {
      await hall.modeKnown;
      if (get().scores.some((each) => each.id === id && !each.refusal)) return flush();
      const score = {
        id,
        intent,
        role,
        hall: hallId,
        typedAt: clock.now(),
        isLate: isOffline,
        wasSent: !isOffline,
      };
      unstored = joined(unstored, [score]);
      show();
      // Typing a refused score again is a retry, and must not leave the first there to be counted twice.
      await update((scores) =>
        scores.filter((each) => !each.refusal || !isSameScore(each.intent, intent)),
      );
      await flush();
    },

    retry: (id) => amend(id, { refusal: undefined, isLate: true }).then(flush),
    sendToThisHall: (id) => amend(id, { hall: hallId }).then(() => get().retry(id)),
    discard: (id) =>
      update((scores) => scores.filter((each) => each.id !== id || !canDiscard(each))),
  }));

  async function start(): Promise<void> {
    await hall.modeKnown;
    unstored = tab.load(format()) ?? [];
    await reload();
    // Storage that failed before the page was loaded may work now.
    for (const { id, refusal } of store.getState().scores) {
      if (refusal && isStorageProblem(refusal)) await amend(id, { refusal: undefined });
    }
    database.onChange(() => void reload());
    clock.every(SEND_AGAIN_MS, () => void flush());
    hall.watch({ view: 'hall' }, (outcome) => {
      if (outcome.ok) hallId = outcome.value.id;
      isOffline = !outcome.ok && ['offline', 'no-socket', 'outdated'].includes(outcome.problem);
      void flush();
    });
  }

  void enqueue(start);
  return store;
}

export function canDiscard({ wasSent, refusal }: UnsavedScore): boolean {
  return !wasSent || refusal !== undefined;
}

/** Whether the score is on its first way to the hall, and so needs no word on screen yet. */
export function isSaving({ isLate, refusal }: UnsavedScore): boolean {
  return !isLate && !refusal;
}

function joined(older: Scores, newer: Scores): Scores {
  return [...older.filter(({ id }) => !newer.some((each) => each.id === id)), ...newer];
}
