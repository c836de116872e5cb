import { fail, ok, type Result } from '../domain/result.ts';
import { roleFor } from '../domain/scores/access.ts';
import { admit } from '../domain/scores/admit.ts';
import { undoneBy } from '../domain/scores/amendments.ts';
import {
  isReversal,
  readEntry,
  type Body,
  type Entry,
  type Stamp,
} from '../domain/scores/entries.ts';
import type { Intent, IntentOf, RaceResults, Refusal } from '../domain/scores/intents.ts';
import { hallDay } from '../domain/scores/periods.ts';
import { indexNames } from '../domain/scores/roster.ts';
import { isAtLeast, type Role } from '../domain/sharing/roles.ts';
import { runWithPauses } from '../domain/steps.ts';
import { hallStateFor } from './hallState.ts';
import { extend, type EntryRecord } from './head.ts';
import { isListed } from './history.ts';
import { judgeOutcome } from './judgeOutcome.ts';
import type { WriteTransaction } from './keeper.ts';
import type { Outcome } from './outcome.ts';
import type { Snapshot } from './snapshot.ts';

/** Imports stop at half of the largest backup, which leaves room for years of single scores. */
const MOST_BYTES_BY_IMPORT = 256 * 1024 * 1024;

export interface NewEntry extends Omit<Stamp, 'day'> {
  readonly intent: Intent | RaceResults;
  /** The role of whoever makes the change. */
  readonly role: Role;
}

/**
 * Checks an intent and appends it, inside the caller's transaction. A refusal can come after the entry has
 * been written, so the caller must return it, which rolls back. Only new scores and boards are refused before.
 */
export async function append(
  transaction: WriteTransaction,
  { intent, role, ...made }: NewEntry,
): Promise<Outcome<'saved'>> {
  const { writer, snapshot } = transaction;
  const ledger = await snapshot();
  if (await ledger.find.summary(made.id)) return ok('saved');
  // A late score's age can reach back past 1970 on a clock that was never set.
  const at = Math.max(0, made.at);
  const stamp = { ...made, at, day: hallDay(at, ledger.hall.timeZone) };

  const { pause } = ledger.find;
  if (intent.kind === 'import') {
    await runWithPauses(indexNames((await ledger.players()).roster), pause);
  }

  const isReversing =
    intent.kind === 'void' || intent.kind === 'take-back' || intent.kind === 'put-back';
  const targets = isReversing
    ? (await ledger.find.chain(intent.entry)).map(({ entry }) => entry)
    : [];
  const body = isReversing
    ? await admitReversal(ledger, intent, targets)
    : await runWithPauses(admit(await hallStateFor(ledger, intent, at), intent, stamp.id), pause);
  if (!body.ok) return body;

  const entry = { ...stamp, ...body.value };
  const isOfOneScore = [entry, ...targets].some((each) => 'row' in each && each.row);
  if (!isAtLeast(role, isOfOneScore ? 'staff' : roleFor(targets.at(-1) ?? entry))) {
    return fail('not-allowed');
  }
  if (!readEntry(entry).ok) return fail('malformed');

  const entries = ledger.head.length === 0 ? [opening(stamp, ledger), entry] : [entry];
  const { head, recordOf } = extend(
    { ...ledger.head, epoch: ledger.head.epoch || stamp.id },
    targets.toReversed(),
  );
  const records: EntryRecord[] = [];
  for (const each of entries) records.push(await runWithPauses(recordOf(each), pause));
  if (intent.kind === 'import' && head.bytes > MOST_BYTES_BY_IMPORT) return fail('hall-full');

  const before = { hall: ledger.hall, players: await ledger.players() };
  await writer.add(records);
  await writer.putHead(head);
  const refusal = await judgeOutcome(snapshot, before, [entry, ...targets]);
  return refusal ? fail(refusal) : ok('saved');
}

/** Fixes the time zone, which is the hall's from then on and no longer a device's. */
function opening({ at, day, device }: Stamp, { hall: { timeZone } }: Snapshot): Entry {
  const changes = [{ kind: 'hall-settings', timeZone } as const];
  return { id: 'opening', at, day, device, kind: 'batch', cause: 'opening', changes };
}

/** `targets` holds the entry to reverse, followed by whatever that reverses. */
async function admitReversal(
  { amendments, find }: Snapshot,
  intent: IntentOf<'void' | 'take-back' | 'put-back'>,
  [target, next]: readonly Entry[],
): Promise<Result<Body, Refusal>> {
  if (!target || target.kind === 'note') return fail('overtaken');
  const isUndone = undoneBy(amendments, target.id) !== undefined;

  if (intent.kind === 'void') {
    const change = target.kind === 'void' ? next : target;
    return change && isListed(change) && !isUndone
      ? ok({ kind: 'void', entry: target.id })
      : fail('overtaken');
  }
  const { kind, entry, index } = intent;
  const score =
    (index !== undefined || target.kind === 'score') && (await find.score(entry, index));
  if (index !== undefined) {
    if (!score || score.stands === (kind === 'put-back')) return fail('overtaken');
    const { board, firstPlayer: player, name, value } = score;
    return ok({ kind, entry, row: { index, board, player, name, value } });
  }
  // A single score may also have gone with its player or its board, and can be put back from there too.
  const isDone = kind === 'take-back' ? isUndone : score ? score.stands : !isUndone;
  return isDone || isReversal(target) || !isListed(target)
    ? fail('overtaken')
    : ok({ kind, entry });
}
