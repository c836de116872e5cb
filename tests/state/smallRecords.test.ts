import { expect, test } from 'vitest';
import { LAST_BACKUP_FORMAT } from '../../src/domain/backup.ts';
import { readSaved, type Format } from '../../src/domain/saved.ts';
import { DECLINES_FORMAT } from '../../src/domain/sharing/trust.ts';
import { REPLACED_FORMAT } from '../../src/state/backup/parts.ts';
import { PENDING_FORMAT } from '../../src/state/race/moveSender.ts';
import { FORM_FORMAT } from '../../src/state/scores/entryForm.ts';
import { SHARED_FORMAT } from '../../src/state/scores/hallConnection.ts';
import { OWN_PLAYER_FORMAT } from '../../src/state/scores/ownPlayer.ts';
import { PAGES_FORMAT, SECRET_FORMAT } from '../../src/state/sharing/sharedHall.ts';
import { IMPORTING_FORMAT } from '../../src/state/spreadsheets/importer.ts';
import { valueOf } from '../domain/outcome.ts';
import RECORDS from '../fixtures/saved/small-records.json';

const FORMATS: Format<unknown>[] = [
  LAST_BACKUP_FORMAT,
  DECLINES_FORMAT,
  REPLACED_FORMAT,
  PENDING_FORMAT,
  FORM_FORMAT,
  SHARED_FORMAT,
  OWN_PLAYER_FORMAT,
  PAGES_FORMAT,
  SECRET_FORMAT,
  IMPORTING_FORMAT,
];

test.each(FORMATS)('every version of $key has a fixture that opens', (format) => {
  const records = RECORDS.filter(({ key }) => key === format.key);
  expect(records).toHaveLength(format.version);
  for (const { version, data, opensAs = data } of records) {
    expect(valueOf(readSaved(format, { version, data }))).toEqual(opensAs);
  }
});
