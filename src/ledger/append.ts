import { fail, ok, type Result } from '../domain/result.ts';
import { admit, boardsFor, type ChangeIntent, type HallState } from '../domain/scores/admit.ts';
import {
  changesOf,
  isHallChange,
  type Body,
  type Entry,
  type Stamp,
} from '../domain/scores/entries.ts';
import { findBoard } from '../domain/scores/hall.ts';
import type { Intent, Refusal } from '../domain/scores/intents.ts';
import { hallDay } from '../domain/scores/periods.ts';
import type { Standings } from '../domain/scores/standings.ts';
import { runWithPauses } from '../domain/steps.ts';
import { extend } from './head.ts';
import { definesBoardWithScores, isListed } from './history.ts';
import type { Snapshot } from './snapshot.ts';
import type { WriteTransaction } from './keeper.ts';

/** Imports stop at half of the largest backup, which leaves room for years of single scores. */
const MOST_BYTES_BY_IMPORT = 256 * 1024 * 1024;

export type NewEntry = Omit<Stamp, 'day'> & { readonly intent: Intent };

/** Runs inside the caller's transaction, so nothing can come between the check and the entry. */
export async function append(
  { writer, snapshot }: WriteTransaction,
  { intent, ...made }: NewEntry,
): Promise<Result<'saved', Refusal>> {
  const ledger = await snapshot();
  if (await ledger.line(made.id)) return ok('saved');
  const stamp = { ...made, day: hallDay(made.at, ledger.hall.timeZone) };
  const targets = intent.kind === 'void' ? await targetsOf(ledger, intent.entry) : [];
  // Waiting for a read lets others run and, unlike a timer, keeps the transaction open.
  const pause = (): Promise<unknown> => writer.head();
  const body =
    intent.kind === 'void'
      ? await admitVoid(ledger, targets)
      : await runWithPauses(admit(await hallStateFor(ledger, intent), intent, stamp.id), pause);
  if (!body.ok) return body;

  const entry = { ...stamp, ...body.value };
  if (await definesBoardWithScores(ledger, entry)) return fail('has-scores');
  const entries = ledger.head.length === 0 ? [opening(stamp, ledger), entry] : [entry];
  const epoch = ledger.head.epoch || stamp.id;
  const { head, recordOf } = extend({ ...ledger.head, epoch }, targets);
  const records = entries.map(recordOf);
  if (intent.kind === 'import' && head.bytes > MOST_BYTES_BY_IMPORT) return fail('hall-full');

  if ('sheets' in intent) await pause();
  await writer.add(records);
  await writer.putHead(head);
  return ok('saved');
}

export async function hallStateFor(ledger: Snapshot, intent: ChangeIntent): Promise<HallState> {
  const standings = new Map<string, Readonly<Standings>>();
  for (const id of boardsFor(ledger.hall, intent)) {
    const board = findBoard(ledger.hall, id);
    if (board) standings.set(id, await ledger.standings(board));
  }
  return { hall: ledger.hall, standings };
}

/** Fixes the time zone, which is the hall's from then on and no longer a device's. */
function opening({ at, day, device }: Stamp, { hall: { timeZone } }: Snapshot): Entry {
  const changes = [{ kind: 'hall-settings', timeZone } as const];
  return { id: 'opening', at, day, device, kind: 'batch', cause: 'opening', changes };
}

/** The change that a void is about, followed for a Redo by the void that undid it. */
async function targetsOf(ledger: Snapshot, id: string): Promise<Entry[]> {
  const target = await ledger.line(id);
  if (!target) return [];
  return target.kind === 'void' ? [...(await targetsOf(ledger, target.entry)), target] : [target];
}

async function admitVoid(
  ledger: Snapshot,
  targets: readonly Entry[],
): Promise<Result<Body, Refusal>> {
  const [change, undo, ...more] = targets;
  if (!change || !isListed(change) || change.kind === 'note' || more.length > 0) {
    return fail('overtaken');
  }
  const target = undo ?? change;
  if (ledger.undone.has(target.id)) return fail('overtaken');
  if (await definesBoardWithScores(ledger, change)) return fail('has-scores');

  const changes = changesOf(change);
  const isOrphan =
    !changes.some(isHallChange) &&
    changes.some((each) => 'board' in each && !findBoard(ledger.hall, each.board));
  return isOrphan ? fail('board-gone') : ok({ kind: 'void', entry: target.id });
}
