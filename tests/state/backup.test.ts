import { expect, test, vi } from 'vitest';
import { writeBackup } from '../../src/domain/backup.ts';
import { timedList, toOwnList } from '../../src/domain/game/ownLists.ts';
import { createBackupStore } from '../../src/state/backup/backup.ts';
import { createServices } from '../../src/state/services.ts';
import { valueOf } from '../domain/outcome.ts';
import { BACKUP } from '../domain/samples.ts';
import { deskAt } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';

const FILE = writeBackup(BACKUP);

async function openBackups() {
  const platform = testPlatform();
  const services = await createServices(platform);
  const state = createBackupStore(services).getState;
  async function restore(file: BlobPart) {
    await state().pick(new Blob([file]));
    if (state().picked) await state().restore();
    return state().report;
  }
  return { platform, services, state, restore, desk: deskAt(services.hall) };
}

test('a backup that is cut inside an accented letter is damaged, and no stranger', async () => {
  const { restore } = await openBackups();
  const bytes = Buffer.from(FILE);
  expect(await restore(bytes.subarray(0, bytes.indexOf('ë') + 1))).toEqual({
    kind: 'refused',
    problem: 'unreadable',
  });
});

test('a file that is no backup is refused unread', async () => {
  const { restore, platform } = await openBackups();
  const readText = vi.spyOn(platform.files, 'readText');
  expect(await restore(`[${'1,'.repeat(500)}1]`)).toEqual({
    kind: 'refused',
    problem: 'not-a-backup',
  });
  expect(readText).not.toHaveBeenCalled();
});

test('a restore leaves game results of a newer version alone, and says so', async () => {
  const { restore, platform, desk } = await openBackups();
  const newer = { version: 99, data: [] };
  await platform.database.write((records) => records.put('results', newer));
  expect(await restore(FILE)).toEqual({ kind: 'restored', isWhole: false });
  expect(await platform.database.read((records) => records.get('results'))).toEqual(newer);
  expect(await desk.ranking('first-monday')).toBe('Zoë 30');
});

test('a restore over a newer hall changes nothing at all', async () => {
  const { restore, platform } = await openBackups();
  await platform.database.write((records) => records.put('hall', { version: 99 }));
  expect(await restore(FILE)).toEqual({ kind: 'failed', problem: 'newer' });
  expect(platform.storage.getItem('arcade-night:preferences')).toBeNull();
});

test('a server’s backup replaces the hall and nothing else', async () => {
  const { restore, services } = await openBackups();
  services.preferences.getState().choose({ playerName: 'Ann' });
  expect(await restore(writeBackup({ ...BACKUP, parts: undefined }))).toEqual({
    kind: 'restored',
    isWhole: true,
  });
  expect(services.preferences.getState().playerName).toBe('Ann');
});

test('a backup holds what a full localStorage could not take', async () => {
  const { platform, services, state } = await openBackups();
  platform.storage.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  services.preferences.getState().choose({ playerName: 'Unsaved' });
  await state().backUp();
  expect(platform.files.download.mock.lastCall?.[1]).toContain('Unsaved');
  expect(services.localStore.getState().problems.get('preferences')).toBe('full');
});

test('a restore is undone with the browser’s other data, after a reload too, and that can be undone', async () => {
  const { restore, platform, services, desk } = await openBackups();
  await desk.score('first-monday', 'Ann', 5);
  services.preferences.getState().choose({ playerName: 'Ann' });
  await restore(FILE);
  await desk.score('first-monday', 'Bo', 1);
  expect(platform.files.download).not.toHaveBeenCalled();

  const reloaded = await createServices(platform);
  const { undoRestore } = createBackupStore(reloaded).getState();
  const last = async () => Object(valueOf(await reloaded.hall.read({ view: 'last-restore' })));
  const shown = async () => [
    await desk.ranking('first-monday'),
    reloaded.preferences.getState().playerName,
  ];
  const before = await shown();
  const { id, newerScores } = await last();
  await undoRestore(id);
  // A second press names a restore that is no longer the last.
  await undoRestore(id);
  expect([newerScores, ...(await shown())]).toEqual([1, 'Ann 5', 'Ann']);
  await undoRestore((await last()).id);
  expect(await shown()).toEqual(before);
});

test('the browser is asked to keep its storage once a word list is saved', async () => {
  const { platform, services } = await openBackups();
  const ask = vi.spyOn(platform.database, 'askToPersist');
  services.preferences.getState().choose({ sound: false });
  expect(ask).not.toHaveBeenCalled();
  services.preferences.getState().choose({ lists: [toOwnList(timedList(['cat']), 0)] });
  expect(ask).toHaveBeenCalled();
});

test('a hall that is too damaged to copy is replaced only after a second yes', async () => {
  const { restore, platform, state, desk } = await openBackups();
  await platform.database.write((records) => records.put('hall', { version: 1, data: 'noise' }));
  expect([await restore(FILE), state().cannotCopy]).toEqual([undefined, true]);
  expect(await platform.database.read((records) => records.get('hall'))).toBeDefined();
  await state().restore();
  expect(await desk.ranking('first-monday')).toBe('Zoë 30');
});
