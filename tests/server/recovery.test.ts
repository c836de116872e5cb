import { rm } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { createBackupStore } from '../../src/state/backup/backup.ts';
import { outcome, valueOf } from '../domain/outcome.ts';
import records from '../fixtures/saved/records-v4.json';
import { deskAt } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';
import { eventually, newFolder, startHall } from './halls.ts';
import { LESSON, openRunning, send } from './race/races.ts';

const MONDAY = 'first-monday';
const score = (name: string) => ({ kind: 'score', board: MONDAY, name, value: 5 });
const waitingAt = async (desk) =>
  (await desk.see({ view: 'waiting' })).map(({ intent }) => intent.name);

test('an undone restore brings back the hall and its waiting scores', async () => {
  const hall = await startHall();
  const owner = await hall.attendant();
  const desk = deskAt(owner);
  await desk.newBoard('comet', 'best');
  await desk.score('comet', 'Ann', 9);
  await hall
    .guest()
    .ask({ type: 'append', id: 'a', role: 'guest', intent: { ...score('Bo'), board: 'comet' } });
  valueOf(await owner.restore([]));
  await desk.score(MONDAY, 'Newer', 1);
  const last = Object(await owner.see({ view: 'last-restore' }));
  expect([last.newerScores, await waitingAt(owner)]).toEqual([1, []]);

  const staff = await hall.staff(owner);
  expect(outcome(await staff.undoRestore(last.id))).toBe('not-allowed');
  valueOf(await owner.undoRestore(last.id));
  expect(outcome(await owner.undoRestore(last.id))).toBe('overtaken');
  expect([await desk.ranking('comet'), await waitingAt(owner)]).toEqual(['Ann 9', ['Bo']]);
});

/** A hall with one score and a backup of it, whose server is then replaced by an empty one. */
async function lostHall() {
  const dataFolder = await newFolder();
  const lost = await startHall({ dataFolder });
  const [desk, phone] = [await lost.browser('attendant'), await lost.browser('guest')];
  await desk.score(MONDAY, 'Ann', 1);
  await eventually(async () => (await phone.hall()).id).not.toBe('');
  await phone.post(score('Guest'));
  await lost.close();
  await desk.post(score('Desk'));
  const standIn = await startHall({ dataFolder, port: Number(new URL(lost.address).port) });
  await eventually(() => desk.socket.pair('x').then(outcome)).toBe('bad-link');
  valueOf(await desk.socket.pair(await standIn.invite()));
  await eventually(async () => (await desk.hall()).role).toBe('attendant');
  return { desk, phone, owner: await standIn.attendant() };
}

test('scores that wait are kept from a stand-in hall, and go out when the server’s backup is restored', async () => {
  const { desk, phone, owner } = await lostHall();
  await eventually(() => phone.outbox().scores).toMatchObject([{ refusal: 'other-hall' }]);
  await eventually(() => desk.outbox().scores).toMatchObject([{ refusal: 'other-hall' }]);
  expect(valueOf(await owner.entries())).toEqual([]);

  const files = valueOf(await owner.backups());
  expect(files).toMatchObject([{ kind: 'backup', scores: 1 }]);
  const backups = createBackupStore(desk.services).getState;
  await backups().pickFromServer(files[0].name);
  await backups().restore();
  await eventually(() => desk.ranking(MONDAY)).toBe('Desk 5, Ann 1');
  await eventually(() => waitingAt(owner)).toEqual(['Guest']);
  expect(outcome(await owner.backup('..%2Fhall.sqlite'))).toBe('overtaken');
});

test('a score for another hall goes to this one only when that is asked for', async () => {
  const { desk } = await lostHall();
  await eventually(() => desk.outbox().scores).toMatchObject([{ refusal: 'other-hall' }]);
  const [{ id }] = desk.outbox().scores;
  await desk.outbox().retry(id);
  expect(await desk.ranking(MONDAY)).toBe('');
  await desk.outbox().sendToThisHall(id);
  expect(await desk.ranking(MONDAY)).toBe('Desk 5');
});

test('a backup brings back the lesson reports', async () => {
  const { hall, desk, phones, find, finish } = await openRunning(['Ann'], LESSON);
  await send(phones[0], 0, find(0, 1000));
  await finish();
  const reports = await desk.see({ view: 'lesson-reports' });
  const { services, platform } = await hall.browser('attendant');
  const backups = createBackupStore(services).getState;
  await backups().backUp();
  await desk.ask({ type: 'delete-lesson-report', race: reports[0].race });
  await backups().pick(new Blob([platform.files.download.mock.lastCall[1]]));
  await backups().restore();
  expect(await desk.see({ view: 'lesson-reports' })).toEqual(reports);
});

test('the desk hears that the data folder has been deleted, and can still back up', async () => {
  const folder = await newFolder();
  const owner = await (await startHall({ location: { folder } })).attendant();
  await deskAt(owner).score(MONDAY, 'Ann', 1);
  const storage = owner.follow({ view: 'storage' });
  await rm(folder, { recursive: true });
  await eventually(storage).toEqual({ isDataGone: true });
  expect(valueOf(await owner.entries())).toMatchObject([{ name: 'Ann' }]);
});

test('an outbox of version 2 sends again the guest’s score that the hall lacks', async () => {
  const platform = testPlatform();
  await platform.database.write((saved) => saved.put('outbox', records.outbox));
  const { outbox } = await (await startHall()).browser('guest', platform);
  await eventually(() => outbox().scores).toMatchObject([
    { id: 's1', refusal: 'other-hall' },
    { id: 's2', refusal: 'other-hall' },
  ]);
});
