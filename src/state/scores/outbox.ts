import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { ok, problemOf } from '../../domain/result.ts';
import { momentSchema, type Format } from '../../domain/saved.ts';
import {
  isSameScore,
  REFUSALS,
  scoreIntentSchema,
  type ScoreIntent,
} from '../../domain/scores/intents.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import { serialQueue } from '../../domain/serialQueue.ts';
import type { HallProblem, Outcome, Receipt } from '../../ledger/outcome.ts';
import type { Role } from '../../ledger/view.ts';
import type { Connection } from '../../protocol/connection.ts';
import type { Platform } from '../ports.ts';
import { catchStorageErrors, getRecord, putRecord } from '../storage/records.ts';

export const SEND_AGAIN_MS = 2000;

/** Sending again would not help with these. Any other problem passes. */
const refusalSchema = v.picklist([...REFUSALS, 'not-allowed', 'waiting-list-full']);

const heldSchema = v.object({
  id: idSchema,
  intent: scoreIntentSchema,
  role: v.picklist(['attendant', 'guest']),
  typedAt: momentSchema,
  /** Its first sending failed. Only then does it show as waiting. */
  isLate: v.boolean(),
  /** The server may have it, so it can no longer be deleted. */
  wasSent: v.boolean(),
  refusal: v.optional(refusalSchema),
});

export type Held = v.InferOutput<typeof heldSchema>;

const OUTBOX_FORMAT: Format<readonly Held[]> = {
  key: 'outbox',
  version: 1,
  schema: v.array(heldSchema),
};

/** Scores that the server has not acknowledged. Any tab may send them: an id counts once. */
interface OutboxState {
  /** What the database holds, in the order of typing. */
  readonly scores: readonly Held[];
  /** Why the last sending failed, until one goes through. */
  readonly holdUp: HallProblem | undefined;
  /** Stores the score, and then sends it. */
  readonly post: (id: string, intent: ScoreIntent, role: Role) => Promise<Outcome<Receipt>>;
  readonly retry: (id: string) => Promise<void>;
  /** Only one that was refused or never sent. */
  readonly discard: (id: string) => Promise<void>;
}

export type Outbox = StoreApi<OutboxState>;

export function createOutbox({ database, clock }: Platform, connection: Connection): Outbox {
  const enqueue = serialQueue();

  async function reload(): Promise<void> {
    const read = await catchStorageErrors(
      database.read(async (records) => ok(await getRecord(records, OUTBOX_FORMAT))),
    );
    if (read.ok) store.setState({ scores: read.value ?? [] });
  }

  /** Undefined if the database failed. */
  async function update(
    change: (scores: readonly Held[]) => readonly Held[],
  ): Promise<readonly Held[] | undefined> {
    const written = await catchStorageErrors(
      database.write(async (records) => {
        const scores = change((await getRecord(records, OUTBOX_FORMAT)) ?? []);
        await putRecord(records, OUTBOX_FORMAT, scores);
        return ok(scores);
      }),
    );
    if (written.ok) store.setState({ scores: written.value });
    return written.ok ? written.value : undefined;
  }

  const amend = (id: string, change: Partial<Held>): ReturnType<typeof update> =>
    update((scores) => scores.map((score) => (score.id === id ? { ...score, ...change } : score)));

  function send({ id, intent, role, typedAt, isLate }: Held): Promise<Outcome<Receipt>> {
    const age = isLate ? Math.max(0, clock.now() - typedAt) : undefined;
    return connection.send({ type: 'append', id, intent, role, age });
  }

  /** In order, until one cannot be sent. */
  async function sendAll(): Promise<void> {
    for (const { id, wasSent } of store.getState().scores.filter(({ refusal }) => !refusal)) {
      if (connection.isOffline()) break;
      // Marked first, and skipped if it was deleted in the meantime.
      const scores = wasSent ? store.getState().scores : await amend(id, { wasSent: true });
      const score = scores?.find((each) => each.id === id);
      if (!score) continue;

      const outcome = await send(score);
      store.setState({ holdUp: problemOf(outcome) });
      if (outcome.ok) await update((all) => all.filter((each) => each.id !== id));
      else if (v.is(refusalSchema, outcome.problem)) await amend(id, { refusal: outcome.problem });
      else return markLate();
    }
    if (connection.isOffline()) await markLate();
  }

  async function markLate(): Promise<void> {
    if (store.getState().scores.every(({ isLate }) => isLate)) return;
    await update((scores) => scores.map((score) => ({ ...score, isLate: true })));
  }

  const flush = (): Promise<void> => enqueue(sendAll);

  const store = createStore<OutboxState>((_, get) => ({
    scores: [],
    holdUp: undefined,

    async post(id, intent, role) {
      const isLate = connection.isOffline();
      const score = { id, intent, role, typedAt: clock.now(), isLate, wasSent: !isLate };
      const stored = await update((scores) => {
        const isHeld = scores.some((each) => each.id === id && !each.refusal);
        return isHeld ? scores : [...scores.filter((each) => !isReplacedBy(score, each)), score];
      });
      // A browser that stores nothing can still send, and then the form holds a failed score.
      if (!stored) return send(score);
      await flush();
      if (get().scores.some((each) => each.id === id)) return ok('outbox');
      return ok(role === 'guest' ? 'waiting' : 'saved');
    },

    retry: (id) => amend(id, { refusal: undefined, isLate: true }).then(flush),

    async discard(id) {
      await update((scores) => scores.filter((each) => each.id !== id || !canDiscard(each)));
    },
  }));

  void reload().then(flush);
  database.onChange(() => void reload());
  connection.onConnect(() => void flush());
  clock.every(SEND_AGAIN_MS, () => void flush());
  return store;
}

export function canDiscard({ wasSent, refusal }: Held): boolean {
  return !wasSent || refusal !== undefined;
}

/** Typing a refused score again is a retry, and must not leave it there to be counted twice. */
function isReplacedBy(score: Held, held: Held): boolean {
  return (
    held.id === score.id || (held.refusal !== undefined && isSameScore(held.intent, score.intent))
  );
}
