import { storageProblem } from '../../domain/storageProblem.ts';

export type Failure = 'full' | 'damaged' | 'newer' | 'other';

/** These are the error codes of Node, SQLite and PostgreSQL. */
const FULL = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100)/;
const DAMAGED = /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX00[12])/;

export function failureOf(error: unknown): Failure {
  const { code = '' }: { code?: string } = Object(error);
  const problem = storageProblem(error);
  if (problem === 'newer') return problem;
  if (problem === 'unreadable' || DAMAGED.test(code)) return 'damaged';
  return FULL.test(code) ? 'full' : 'other';
}

/** Explains a failure to whoever runs the command. `place` says where the data is stored. */
export function explainFailure(error: unknown, place: string): string {
  const { message, code }: { message?: string; code?: string } = Object(error);
  switch (failureOf(error)) {
    case 'full':
      return `The disk is full, so nothing more can be saved in ${place}. Earlier scores are whole. Free some space.`;
    case 'damaged':
      return `The data in ${place} is damaged, and has been left as it is. Move it aside, start again and restore a backup.`;
    case 'newer':
      return `The data in ${place} comes from a newer version of Arcade Night, and has been left as it is. Run that version.`;
    case 'other':
      return `The database in ${place} cannot be reached or used: ${message || code}`;
  }
}
