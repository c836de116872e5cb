import { fail, ok, type Result } from '../../domain/result.ts';
import { readSaved, toSaved, type Format, type SavedProblem } from '../../domain/saved.ts';
import { storageProblem, unwrap, type StorageProblem } from '../../domain/storageProblem.ts';
import type { Database, RecordReader, Records } from '../ports.ts';

/** Throws for damaged or newer data, which abandons the transaction before it can overwrite it. */
export async function getRecord<Data>(
  records: RecordReader,
  format: Format<Data>,
): Promise<Data | undefined> {
  const raw = await records.get(format.key);
  return raw === undefined ? undefined : unwrap(readSaved(format, raw));
}

/** For a caller that can go on without the record. A missing one counts as unreadable. */
export async function tryRecord<Data>(
  records: RecordReader,
  format: Format<Data>,
): Promise<Result<Data, SavedProblem>> {
  return readSaved(format, await records.get(format.key));
}

export async function putRecord<Data>(
  records: Records,
  format: Format<Data>,
  data: Data,
): Promise<void> {
  await records.put(format.key, toSaved(format, data));
}

/** Turns a failed transaction into a problem that the screen can word. */
export function catchStorageErrors<Value, Problem = never>(
  transaction: Promise<Result<Value, Problem>>,
): Promise<Result<Value, Problem | StorageProblem>> {
  return transaction.catch((error: unknown) => fail(storageProblem(error)));
}

export function discardRecord(
  database: Database,
  format: Format<unknown>,
): Promise<Result<void, StorageProblem>> {
  return catchStorageErrors(
    database.write(async (records) => ok(await records.delete(format.key))),
  );
}
