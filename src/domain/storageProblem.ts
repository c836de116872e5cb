import type { Result } from './result.ts';
import type { SavedProblem } from './saved.ts';

export const STORAGE_PROBLEMS = ['unreadable', 'newer', 'full', 'blocked', 'failed'] as const;

export type StorageProblem = (typeof STORAGE_PROBLEMS)[number];

export function isStorageProblem(problem: string): problem is StorageProblem {
  return STORAGE_PROBLEMS.some((known) => known === problem);
}

/** Thrown inside a transaction to abandon it. */
class UnusableData extends Error {
  declare readonly problem: SavedProblem;

  constructor(problem: SavedProblem) {
    super(`Saved data is ${problem}`);
    this.problem = problem;
  }
}

export function storageProblem(error: unknown): StorageProblem {
  if (error instanceof UnusableData) return error.problem;
  switch (error instanceof Error || error instanceof DOMException ? error.name : '') {
    case 'QuotaExceededError':
      return 'full';
    case 'SecurityError':
    case 'NotAllowedError':
      return 'blocked';
    case 'VersionError':
      return 'newer';
    default:
      return 'failed';
  }
}

/** Gives the value of saved data, or throws, which abandons the transaction before it can overwrite anything. */
export function unwrap<Value>(saved: Result<Value, SavedProblem>): Value {
  if (!saved.ok) throw new UnusableData(saved.problem);
  return saved.value;
}

/** For `catch`: lets damaged data count as absent, and throws any other error on. */
export function ignoreUnreadable(error: unknown): undefined {
  if (storageProblem(error) !== 'unreadable') throw error;
}
