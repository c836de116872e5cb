import {
  POINTS_A_WORD,
  RESULTS_FORMAT,
  withResult,
  type GameResult,
} from '../../domain/game/results.ts';
import { ok, type Result } from '../../domain/result.ts';
import { changeHall, type HallProblem } from './hallRecords.ts';
import type { Platform } from '../ports.ts';
import { putRecord, catchStorageErrors } from '../storage/records.ts';
import { getResults } from '../game/results.ts';

/**
 * Puts a game's points on the score board, and answers with the name that they went under.
 * The result is marked in the same transaction, so no double click or second tab counts it twice.
 */
export function postResult(
  { database, clock }: Platform,
  result: GameResult,
  name: string,
): Promise<Result<string, HallProblem>> {
  return catchStorageErrors(
    database.write(async (records): Promise<Result<string, HallProblem>> => {
      const results = withResult(await getResults(records), result);
      const earlier = results.find(({ id }) => id === result.id)?.postedAs;
      if (earlier) return ok(earlier);

      const points = result.words * POINTS_A_WORD;
      const changed = await changeHall(records, { kind: 'game', name, points }, clock.now());
      if (!changed.ok) return changed;
      const marked = results.map((each) =>
        each.id === result.id ? { ...each, postedAs: name } : each,
      );
      await putRecord(records, RESULTS_FORMAT, marked);
      return ok(name);
    }),
  );
}
