import { setTimeout } from 'node:timers/promises';
import { storageProblem } from '../../domain/storageProblem.ts';

type Failure = 'full' | 'damaged' | 'newer' | 'gone' | 'in-use' | 'locked' | 'no-sqlite' | 'other';

/** A failure that has no error code of its own. */
export class DatabaseFailure extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

/** These are the error codes of Node, SQLite and PostgreSQL. */
const CODES: [RegExp, Failure][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100)/, 'full'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB|XX00[12])/, 'damaged'],
  [/^SQLITE_BUSY/, 'in-use'],
  [/^55P03/, 'locked'],
];

export function failureOf(error: unknown): Failure {
  if (error instanceof DatabaseFailure) return error.failure;
  const { code = '' }: { code?: string } = Object(error);
  const problem = storageProblem(error);
  if (problem === 'newer') return problem;
  if (problem === 'unreadable') return 'damaged';
  return CODES.find(([pattern]) => pattern.test(code))?.[1] ?? 'other';
}

/** With these, a write waits for about six seconds, which is less than its sender does. */
const MAX_TRIES_FOR_LOCK = 40;
const BETWEEN_TRIES_MS = 100;

/** Waits, and resolves to true, if another process has the write lock and it is worth another try. */
export async function waitForLock(error: unknown, tries: number): Promise<boolean> {
  return (
    failureOf(error) === 'locked' &&
    tries < MAX_TRIES_FOR_LOCK &&
    setTimeout(BETWEEN_TRIES_MS, true)
  );
}

/** Explains a failure to whoever runs the command. `place` says where the data is stored. */
export function explainFailure(error: unknown, place: string): string {
  const { message, code }: { message?: string; code?: string } = Object(error);
  switch (failureOf(error)) {
    case 'full':
      return `The disk is full, so nothing more can be saved in ${place}. Earlier scores are safe. Free some space.`;
    case 'damaged':
      return `The data in ${place} is damaged, and has been left as it is. Move the database aside (in a data folder, the hall.sqlite files and not the backups), start again and restore a backup.`;
    case 'newer':
      return `The data in ${place} comes from a newer version of Arcade Night, and has been left as it is. Run that version.`;
    case 'gone':
      return `The data in ${place} has been deleted or moved, so nothing more can be saved. Put it back, or use Back up under Settings before you stop the command, then start again and restore.`;
    case 'in-use':
      return `The data in ${place} is in use by another program, probably Arcade Night. Stop that one, or choose another --data folder.`;
    case 'locked':
      return `Another process is holding the write lock of ${place}. Changes have to wait until it lets go.`;
    case 'no-sqlite':
      return `SQLite has no build for this computer (${process.platform}, ${process.arch}). Keep the hall in PostgreSQL instead, with --database.`;
    case 'other':
      return `The database in ${place} cannot be reached or used: ${message || code}`;
  }
}
