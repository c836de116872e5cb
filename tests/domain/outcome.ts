import type { Result } from '../../src/domain/result.ts';
import { readLedger } from '../../src/ledger/readBackup.ts';

/** The value of a result that must be a good one. */
export function valueOf<Value>(result: Result<Value, unknown>): Value {
  if (result.ok) return result.value;
  throw new Error(`Refused: ${JSON.stringify(result.problem)}`);
}

/** The value or the problem, so that one table can hold both. */
export function outcome<Value, Problem>(result: Result<Value, Problem>): Value | Problem {
  return result.ok ? result.value : result.problem;
}

export const readWholeLedger = (raw: unknown) =>
  readLedger({ entries: Array.isArray(raw) ? raw : [null] }, { now: 0, timeZone: 'UTC' });
