import {
  RESULTS_FORMAT,
  withResult,
  type GameResult,
  type Results,
} from '../../domain/game/results.ts';
import { ok, type Result } from '../../domain/result.ts';
import type { Database, RecordReader } from '../ports.ts';
import { getRecord, putRecord, catchStorageErrors } from '../storage/records.ts';
import type { StorageProblem } from '../storage/storageProblem.ts';

export type ResultsAnswer = Result<Results, StorageProblem>;

export async function getResults(records: RecordReader): Promise<Results> {
  return (await getRecord(records, RESULTS_FORMAT)) ?? [];
}

export function loadResults(database: Database): Promise<ResultsAnswer> {
  return catchStorageErrors(database.read(async (records) => ok(await getResults(records))));
}

export function recordResult(database: Database, result: GameResult): Promise<ResultsAnswer> {
  return catchStorageErrors(
    database.write(async (records) => {
      const before = await getResults(records);
      const results = withResult(before, result);
      if (results !== before) await putRecord(records, RESULTS_FORMAT, results);
      return ok(results);
    }),
  );
}
