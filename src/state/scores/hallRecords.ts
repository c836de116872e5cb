import { fail, ok, type Result } from '../../domain/result.ts';
import type { Change, Refusal } from '../../domain/scores/changes.ts';
import { newHall, type Hall } from '../../domain/scores/hall.ts';
import { applyChange, latestChange, undoLatest } from '../../domain/scores/history.ts';
import {
  fromSavedHall,
  HALL_FORMAT,
  reversalFormat,
  toSavedHall,
} from '../../domain/scores/savedHall.ts';
import type { RecordReader, Records } from '../ports.ts';
import { getRecord, putRecord, tryRecord } from '../storage/records.ts';
import type { StorageProblem } from '../storage/storageProblem.ts';

// Each of these reads, applies a rule and writes inside the caller's one transaction. Nothing is
// ever written from a tab's memory, so two tabs cannot erase each other's work.

export type HallProblem = Refusal | StorageProblem;

export async function getHall(records: RecordReader): Promise<Hall> {
  const saved = await getRecord(records, HALL_FORMAT);
  return saved ? fromSavedHall(saved) : newHall();
}

export async function changeHall(
  records: Records,
  change: Change,
  at: number,
): Promise<Result<Hall, Refusal>> {
  const applied = applyChange(await getHall(records), change, at);
  if (!applied.ok) return applied;
  const { hall, entry, reversal, forgotten } = applied.value;
  await putRecord(records, HALL_FORMAT, toSavedHall(hall));
  await putRecord(records, reversalFormat(entry.id), reversal);
  await Promise.all(forgotten.map(({ id }) => records.delete(reversalFormat(id).key)));
  return ok(hall);
}

/** `entryId` is the change that was on screen, so that Undo never takes back one that was not. */
export async function undoInHall(
  records: Records,
  entryId: number,
  at: number,
): Promise<Result<Hall, Refusal>> {
  const before = await getHall(records);
  if (latestChange(before)?.id !== entryId) return fail('overtaken');
  const format = reversalFormat(entryId);
  const reversal = await tryRecord(records, format);
  if (!reversal.ok) return fail('cannot-undo');

  const hall = undoLatest(before, reversal.value, at);
  if (!hall.ok) return hall;
  await putRecord(records, HALL_FORMAT, toSavedHall(hall.value));
  await records.delete(format.key);
  return hall;
}
