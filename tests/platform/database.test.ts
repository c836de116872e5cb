import { expect, test } from 'vitest';
import { createDatabase } from '../../src/platform/database.ts';
import { testPlatform } from '../support/platform.ts';

test('a first visit reads nothing, and then sees what another tab saves', async () => {
  const { database } = testPlatform();
  const read = () => database.read((records) => records.get('key'));
  expect(await read()).toBeUndefined();

  await createDatabase().write((records) => records.put('key', 'saved'));
  expect(await read()).toBe('saved');
});
