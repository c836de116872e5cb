import { expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../src/domain/backup.ts';
import { outcome } from './outcome.ts';
import { BACKUP } from './samples.ts';

const FILE = writeBackup(BACKUP);

test('a backup gives back all that was saved', () => {
  expect(outcome(readBackup(FILE))).toEqual(BACKUP);
});

test.each([
  ['a score list', 'name,score\nAnn,5', 'not-a-backup'],
  ['another app’s data', '{"version":1,"data":{}}', 'not-a-backup'],
  ['a backup that was cut short', FILE.slice(0, -10), 'unreadable'],
  ['a backup without its hall', FILE.replace('"hall"', '"lobby"'), 'unreadable'],
  ['a backup with a fractional score', FILE.replace('[30,', '[30.5,'), 'unreadable'],
  ['a backup with a score missing', FILE.replace('[30,', '['), 'unreadable'],
  ['a backup with a name twice', FILE.replace('"Bob"', '"Ann"'), 'unreadable'],
  ['a backup with one bad setting', FILE.replace('"sound":true', '"sound":1'), 'unreadable'],
  ['a newer backup', FILE.replace('"version":1', '"version":2'), 'newer'],
  [
    'a backup with a newer part',
    FILE.replace('"game":{"version":2', '"game":{"version":3'),
    'newer',
  ],
])('%s is refused whole', (_, text, problem) => {
  expect(outcome(readBackup(text))).toBe(problem);
});
