import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { lifeLevel } from '../../src/domain/game/game.ts';
import { PIZZA_FORMAT } from '../../src/domain/pizza/savedPlan.ts';
import { createBackupStore } from '../../src/state/backup/backup.ts';
import { createImportStore } from '../../src/state/spreadsheets/importer.ts';
import { loadResults } from '../../src/state/game/results.ts';
import { createServices } from '../../src/state/services.ts';
import { valueOf } from '../domain/outcome.ts';
import { testPlatform } from '../support/platform.ts';

// People have data in these formats. Never edit the fixture: add a migration and a new one.
const BACKUP = readFileSync('tests/fixtures/saved/backup-v1.json', 'utf8');

async function fromStorage() {
  const platform = testPlatform();
  for (const [key, record] of Object.entries(JSON.parse(BACKUP).data.saved)) {
    if (['preferences', 'game', 'pizza'].includes(key)) {
      platform.storage.setItem(`arcade-night:${key}`, JSON.stringify(record));
    } else {
      await platform.database.write((records) => records.put(key, record));
    }
  }
  return createServices(platform);
}

async function fromBackup() {
  const services = await createServices(testPlatform());
  const { pick, restore } = createBackupStore(services).getState();
  await pick(new Blob([BACKUP]));
  await restore();
  return services;
}

describe.each([
  ['storage', fromStorage],
  ['a backup', fromBackup],
])('version 1 in %s', (_, open) => {
  test('keeps its paused game, results, settings and pizza plan', async () => {
    const services = await open();
    const { game } = services.game.getState();
    expect(game && [game.phase, lifeLevel(game), game.grid.word.join('')]).toEqual([
      'paused',
      77,
      'SALT',
    ]);
    expect(valueOf(await loadResults(services.platform.database))).toMatchObject([
      { mode: 'daily', words: 3, postedAs: 'Nova' },
    ]);
    expect(services.preferences.getState()).toMatchObject({
      language: 'hu',
      lists: [{ words: ['CAT', 'ŐZIKE'] }],
      tapLetters: true,
      sound: false,
    });
    expect(services.localStore.getState().load(PIZZA_FORMAT)?.[0]?.plan).toMatchObject({
      units: 'us',
      entries: {
        pizzas: { text: '8' },
        side: { text: '4', typedIn: 'us' },
        haveCans: { text: '2' },
      },
    });
  });
});

test('the dates of the last backup and of an unfinished import still open', async () => {
  const platform = testPlatform();
  platform.storage.setItem('arcade-night:importing', '{"version":1,"data":1000}');
  await platform.database.write((records) =>
    records.put('last-backup', { version: 1, data: 2000 }),
  );
  const services = await createServices(platform);
  expect(createImportStore(services).getState().cutShort).toEqual({ at: 1000, id: null });
  const backups = createBackupStore(services);
  backups.getState().open();
  await vi.waitFor(() => expect(backups.getState().lastAt).toBe(2000));
});
