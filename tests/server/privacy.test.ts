import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deskAt } from '../support/desk.ts';
import { newFolder, startHall } from './halls.ts';

test('a guest who posts a word search learns nothing of a hidden total', async () => {
  const hall = await startHall();
  const [owner, guest] = [await hall.attendant(), hall.guest()];
  await deskAt(owner).score('all-time', 'Carol', 777_000);
  await deskAt(owner).change({ kind: 'board-settings', board: 'all-time', hidden: true });
  const post = (id: string, value: number) =>
    guest.ask({
      type: 'append',
      id,
      role: 'guest',
      intent: { kind: 'game', name: 'Carol', value, playedAt: 0 },
    });
  expect([await post('a', 100), await post('b', Number.MAX_SAFE_INTEGER)]).toEqual([
    'waiting',
    'waiting',
  ]);
  await owner.ask({ type: 'accept', id: (await owner.see({ view: 'waiting' }))[0].id });
  expect(await guest.see({ view: 'sent' })).toMatchObject([
    { status: 'saved', result: null },
    { result: null },
  ]);
});

test('a league does not name the device that made it', async () => {
  const hall = await startHall();
  const desk = deskAt(await hall.attendant());
  await desk.newBoard('comet', 'best');
  await desk.newLeague('cup', ['comet']);
  const page = await hall.guest().see({ view: 'league', league: 'cup', limit: 1 });
  expect(Object.keys(Object(page).league).toSorted().join()).toBe(
    'boards,boardsThatCount,days,hidden,id,name,points',
  );
});

test('a deleted name is in none of SQLite’s files', async () => {
  const folder = await newFolder();
  const hall = await startHall({ location: { folder } });
  const owner = await hall.attendant();
  const pupils = Array.from({ length: 200 }, () => ({
    name: 'Secret pupil',
    found: [],
    stuck: null,
  }));
  await owner.ask({
    type: 'add-lesson-reports',
    reports: [{ race: 'r', listName: '', startedAt: 0, words: [], pupils }],
  });
  async function isInFiles() {
    await hall.database.eraseDeleted();
    const names = (await readdir(folder)).filter((name) => name.startsWith('hall.sqlite'));
    return Buffer.concat(
      await Promise.all(names.map((name) => readFile(join(folder, name)))),
    ).includes('Secret pupil');
  }
  expect(await isInFiles()).toBe(true);
  await owner.ask({ type: 'delete-lesson-report', race: 'r' });
  expect(await isInFiles()).toBe(false);
});
