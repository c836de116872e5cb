import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backupInParts, writeBackup } from '../../src/domain/backup.ts';
import { PREFERENCES_FORMAT } from '../../src/domain/preferences.ts';
import { readBackup } from '../../src/ledger/readBackup.ts';
import { outcome, valueOf } from './outcome.ts';
import { BACKUP } from './samples.ts';

const FILE = writeBackup(BACKUP);
const VERSION_1 = readFileSync('tests/fixtures/saved/backup-v1-used.json', 'utf8');
const [SCORE] = BACKUP.entries;

const read = (text: string) => outcome(readBackup(text, 'UTC'));
const withEntries = (...entries) => writeBackup({ ...BACKUP, entries });
const withPart = (format, data) => writeBackup({ ...BACKUP, parts: new Map([[format, data]]) });

test.each([
  ['as it was written', FILE],
  ['indented by an editor', JSON.stringify(JSON.parse(FILE), null, 2).replaceAll('\n', '\r\n')],
])('a backup %s gives back all that was saved', (_, text) => {
  expect(read(text)).toEqual(BACKUP);
});

test('a backup that is written in several parts is read whole', () => {
  const entries = Array.from({ length: 20_000 }, (_, id) => ({ ...SCORE, id: `s${id}` }));
  expect([...backupInParts({ ...BACKUP, entries })].length).toBeGreaterThan(3);
  expect(read(withEntries(...entries))).toEqual({ ...BACKUP, entries });
});

test('a backup keeps a damaged entry, and what refers to it', () => {
  const { at, day, device } = SCORE;
  const entries = [
    { id: 'damaged-1', at, day, device, kind: 'damaged', text: '{"id":"lo' },
    { id: 'undo', at, day, device, kind: 'void', entry: 'lost' },
  ];
  expect(read(withEntries(...entries))).toEqual({ ...BACKUP, entries });
  expect(read(withEntries(...entries, { ...entries[1], id: 'lost', entry: 'undo' }))).toBe(
    'unreadable',
  );
});

test('a backup of version 2 still opens', () => {
  const backup = valueOf(
    readBackup(readFileSync('tests/fixtures/saved/backup-v2.json', 'utf8'), 'UTC'),
  );
  expect([backup.entries.length, backup.parts?.size]).toEqual([23, 4]);
});

test.each([
  ['a score list', 'name,score\nAnn,5', 'not-a-backup'],
  ['another app’s data', '{"version":1,"data":{}}', 'not-a-backup'],
  ['a backup that was cut short', FILE.slice(0, -10), 'unreadable'],
  ['a backup with one changed digit', FILE.replace('"value":30', '"value":80'), 'unreadable'],
  ['a backup without its checksum', FILE.replace('checksum', 'other'), 'unreadable'],
  ['a fractional score', withEntries({ ...SCORE, value: 0.5 }), 'unreadable'],
  [
    'rows of unequal length',
    withEntries({ ...SCORE, kind: 'scores', players: ['a'], names: ['A'], values: [], count: 1 }),
    'unreadable',
  ],
  ['an entry twice', withEntries(SCORE, SCORE), 'unreadable'],
  ['a void of nothing', withEntries({ ...SCORE, kind: 'void', entry: 'other' }), 'unreadable'],
  ['a bad setting', withPart(PREFERENCES_FORMAT, { sound: 1 }), 'unreadable'],
  ['a blank name', withEntries({ ...SCORE, name: ' ' }), 'bad-name'],
  ['a name that hides a formula', withEntries({ ...SCORE, name: '\t=1+1' }), 'bad-name'],
  ['the same in version 1', VERSION_1.replace('"Vex"', '"\\t=1+1"'), 'bad-name'],
  ['version 1 with a name twice', VERSION_1.replace('"Vex"', '"Rook"'), 'unreadable'],
  ['version 1 without its hall', VERSION_1.replace('"hall"', '"lobby"'), 'unreadable'],
  ['a newer backup', FILE.replace('"version":4', '"version":5'), 'newer'],
  ['a newer kind of entry', withEntries({ ...SCORE, kind: 'handicap' }), 'newer'],
  ['a newer part', withPart({ ...PREFERENCES_FORMAT, version: 99 }, {}), 'newer'],
])('%s is refused whole', (_, text, problem) => {
  expect(read(text)).toBe(problem);
});

test('a backup in which an earlier release wrote two opening entries still opens', () => {
  const changes = [{ kind: 'hall-settings', timeZone: 'UTC' }];
  const opening = {
    id: 'opening',
    at: 0,
    day: 0,
    device: 'desk',
    kind: 'batch',
    cause: 'opening',
    changes,
  };
  expect(read(withEntries(opening, SCORE, opening))).toMatchObject({ entries: { length: 3 } });
});
