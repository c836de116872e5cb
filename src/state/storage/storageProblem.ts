import type { SavedProblem } from '../../domain/saved.ts';

/** The browser would not do as asked. These say nothing against the data itself. */
const OUTAGES = ['full', 'blocked', 'failed'] as const;

const STORAGE_PROBLEMS = ['unreadable', 'newer', ...OUTAGES] as const;

export type StorageProblem = (typeof STORAGE_PROBLEMS)[number];

export function isStorageProblem(problem: string): problem is StorageProblem {
  return STORAGE_PROBLEMS.some((known) => known === problem);
}

export function isOutage(problem: string): boolean {
  return OUTAGES.some((known) => known === problem);
}

/** Thrown inside a transaction to abandon it. */
export class UnusableData extends Error {
  readonly problem: SavedProblem;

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
