import { fail, ok } from '../domain/result.ts';
import { isClosed } from '../domain/scores/hall.ts';
import { HALL_VIEWS } from '../domain/scores/views/all.ts';
import type { ParsedQuery } from '../domain/scores/views/view.ts';
import type { Outcome } from '../ledger/outcome.ts';
import type { DeviceCaller, ServerContext, SharedViewContext, Turn } from './context.ts';
import { RACE_VIEWS } from './race/views.ts';
import { DEVICE_VIEWS, guestAddressIn } from './sharing/devices.ts';
import { RESTORE_VIEWS } from './sharing/restore.ts';
import { awaitedScores, WAITING_VIEWS } from './sharing/waitingList.ts';

/** Every view of a shared hall. Its own `receipt` also knows the waiting list. */
export const VIEWS = {
  ...HALL_VIEWS,
  ...DEVICE_VIEWS,
  ...RESTORE_VIEWS,
  ...WAITING_VIEWS,
  ...RACE_VIEWS,
};

export type SharedQuery = ParsedQuery<SharedViewContext>;

/** These views change with the clock, or with the machine's addresses. */
const TIMED_VIEWS = new Set([...Object.keys(RACE_VIEWS), 'hall', 'devices', 'invitation']);

/**
 * A watched query is answered again when this text changes. A racer's move changes it only for the view
 * that the wall watches, so that a phone's traffic does not grow with the race.
 */
export function revisionFor(server: ServerContext, { query: { view } }: SharedQuery): string {
  const state = server.state.latest();
  if (!state.ok) return state.problem;
  const { revision, now, race } = state.value;
  if (view === 'restore') return `${revision} ${server.restoreProgress}`;
  if (!TIMED_VIEWS.has(view)) return revision;
  return `${revision} ${Math.floor(now / 1000)} ${race?.phase} ${view === 'race' && race?.moveCount}`;
}

export function answerQuery(
  server: ServerContext,
  caller: DeviceCaller,
  { view, query }: SharedQuery,
): Outcome<unknown> {
  return withContext(server, caller, (context) => {
    const isShutOut = caller.role === 'guest' && isClosed(context.hall) && query.view !== 'hall';
    return isShutOut ? fail('closed') : view.answer(context, query);
  });
}

/** Does the slow parts of an answer ahead, each in a turn of its own. */
export async function prepareAnswer(
  server: ServerContext,
  caller: DeviceCaller,
  { view, query }: SharedQuery,
  turn: Turn,
): Promise<void> {
  if (!view.parts) return;
  const parts = await turn(() =>
    withContext(server, caller, (context) => ok(view.parts?.(context, query) ?? [])),
  );
  for (const part of parts.ok ? parts.value : []) await turn(part);
}

/** An error stops here, so that a damaged document fails only the views that read it. */
function withContext<Value>(
  server: ServerContext,
  caller: DeviceCaller,
  work: (context: SharedViewContext) => Outcome<Value>,
): Outcome<Value> {
  const state = server.state.latest();
  if (!state.ok) return state;
  try {
    return work({
      ...state.value,
      server,
      caller,
      awaited: () => awaitedScores(state.value),
      guestAddress: () => guestAddressIn(server, state.value),
    });
  } catch (error) {
    return fail(server.problemOfError(error));
  }
}
