import { readBackupInSteps } from '../../src/domain/backup.ts';
import { runAtOnce } from '../../src/domain/steps.ts';

export const readBackup = (text: string, timeZone: string) =>
  runAtOnce(readBackupInSteps(text, timeZone, () => {}));
