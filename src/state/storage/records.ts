import { fail, ok, type Result } from '../../domain/result.ts';
import { readSaved, toSaved, type Format } from '../../domain/saved.ts';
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

export async function putRecord<Data>(
  records: Records,
  format: Format<Data>,
  data: Data,
): Promise<Data> {
  await records.put(format.key, toSaved(format, data));
  return data;
}

/** Turns a failed transaction into a problem that the screen can word. */
export function catchStorageErrors<Value>(
  transaction: Promise<Value>,
): Promise<Result<Value, StorageProblem>> {
  return transaction.then(ok, (error: unknown) => fail(storageProblem(error)));
}

export function loadRecord<Data>(
  database: Database,
  format: Format<Data>,
): Promise<Result<Data | undefined, StorageProblem>> {
  return catchStorageErrors(database.read((records) => getRecord(records, format)));
}
