import { once } from 'node:events';
import { readdir, readFile, rm } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { outcome, readWholeLedger, valueOf } from '../domain/outcome.ts';
import { readBackup } from '../../src/ledger/readBackup.ts';
import { damage, eventually, newFolder, startHall } from './halls.ts';

const MONDAY = 'first-monday';

const ledgerOf = (length: number, name = 'Old') =>
  Array.from({ length }, (_, index) => ({
    id: `old-${index}`,
    at: 0,
    day: 0,
    device: 'desk',
    kind: 'score' as const,
    board: MONDAY,
    player: 'old',
    name,
    value: 1,
  }));

const onSqlite = async (options = {}) =>
  startHall({ location: { folder: await newFolder() }, ...options });

const filesOf = async ({ location }, kind: string) =>
  (await readdir(join(location.folder, 'backups'))).filter((name) => name.includes(kind));

/** The names of the scores in each file of one kind. */
async function keptBy(hall, kind: 'backup' | 'replaced' | 'damaged') {
  const namesIn = async (file: string) => {
    const text = await readFile(join(hall.location.folder, 'backups', file), 'utf8');
    return valueOf(readBackup(text, 'UTC')).entries.flatMap((entry) => Object(entry).name ?? []);
  };
  return Promise.all((await filesOf(hall, kind)).map(namesIn));
}

/** Begins a restore, and gives a way to send its body. */
function beginUpload(address: string, secret: string) {
  const headers = { Authorization: `Bearer ${secret}`, Expect: '100-continue' };
  const upload = request(`${address}api/ledger`, { method: 'PUT', headers });
  return async (body: string) => outcome(await json((await once(upload.end(body), 'response'))[0]));
}

test('the day’s backup has the whole evening after a clean stop', async () => {
  let hall = await onSqlite();
  for (const name of ['Ann', 'Bob']) {
    await (await hall.browser('attendant')).score(MONDAY, name, 1);
    await hall.close();
    hall = await hall.another();
  }
  expect([await keptBy(hall, 'backup'), await keptBy(hall, 'replaced')]).toEqual([
    [['Ann', 'Bob']],
    [],
  ]);
});

test('the day’s backup follows the hall in whichever database holds it, and restores elsewhere', async () => {
  const dataFolder = await newFolder();
  const first = await startHall({ dataFolder });
  await (await first.browser('attendant')).score(MONDAY, 'Ann', 1);
  await first.close();
  const second = await startHall({ location: first.location, dataFolder });
  await (await second.browser('attendant')).score(MONDAY, 'Bob', 2);
  await second.close();

  const files = await readdir(join(dataFolder, 'backups'));
  const [name, ...others] = files.filter((file) => file.endsWith('.json'));
  expect([name, others]).toEqual([expect.stringContaining('-backup-'), []]);
  const backup = readBackup(await readFile(join(dataFolder, 'backups', name), 'utf8'), 'UTC');
  const desk = await (await startHall()).browser('attendant');
  valueOf(await desk.connection.restore(valueOf(backup).entries));
  expect(await desk.ranking(MONDAY)).toBe('Bob 2, Ann 1');
  expect([first.errors, second.errors]).toEqual([[], []]);
});

test('the last 14 days are kept, and a day of 1970 is not thrown away as the oldest', async () => {
  const first = await onSqlite();
  await (await first.browser('attendant')).score(MONDAY, 'Ann', 1);
  await first.close();
  const days = Array.from({ length: 15 }, (_, day) => Date.UTC(2026, 2, 3 + day, 12));
  for (const now of [...days, Date.UTC(1970, 0, 1, 12)]) {
    await (await startHall({ location: first.location, time: { now } })).close();
  }
  expect((await filesOf(first, 'backup')).map((name) => name.slice(-7, -5)).join()).toBe(
    '01,05,06,07,08,09,10,11,12,13,14,15,16,17',
  );
});

test('a hall that is begun afresh does not overwrite the day’s backup of the lost one', async () => {
  const lost = await onSqlite();
  await (await lost.browser('attendant')).score(MONDAY, 'Lost', 1);
  await lost.close();
  await rm(join(lost.location.folder, 'hall.sqlite'));
  const fresh = await lost.another();
  await (await fresh.browser('attendant')).score(MONDAY, 'Fresh', 1);
  await fresh.close();
  expect([await keptBy(fresh, 'backup'), await keptBy(fresh, 'replaced')]).toEqual([
    [['Fresh']],
    [['Lost']],
  ]);
});

test('every score that is typed during a restore is in the kept copy or the new hall, or waits for a choice', async () => {
  const hall = await onSqlite();
  const [owner, desk] = [await hall.attendant(), await hall.browser('attendant')];
  await desk.score(MONDAY, 'Before', 1);
  const [typed, progress] = [['Before'], [] as number[]];
  const state = { isDone: false };
  const restoring = owner
    .restore(ledgerOf(6000), { onProgress: (share) => progress.push(share) })
    .finally(() => (state.isDone = true));
  while (!state.isDone) {
    typed.push(`During ${typed.length}`);
    await desk.score(MONDAY, typed.at(-1), 1);
  }
  valueOf(await restoring);

  const [kept] = await keptBy(hall, 'replaced');
  const after = valueOf(await owner.entries())
    .slice(6000)
    .map((entry) => Object(entry).name);
  const waiting = desk.outbox().scores.map(({ intent }) => intent.name);
  expect([...kept, ...waiting, ...after]).toEqual(typed);
  expect(progress.filter((share) => share < 1).length).toBeGreaterThan(1);
});

test('another process follows one restore after another', async () => {
  const hall = await startHall();
  const [owner, wall] = [await hall.attendant(), (await hall.another()).guest()];
  const page = wall.follow({ view: 'standings', board: MONDAY, limit: 5 });
  for (const name of ['One', 'Two', 'Three']) {
    valueOf(await owner.restore(ledgerOf(3, name)));
    await eventually(() => page()?.rows).toMatchObject([{ name, value: 3 }]);
  }
  expect(hall.errors).toEqual([]);
});

test('a device that is unpaired during its upload restores nothing', async () => {
  const hall = await startHall();
  const [owner, other] = [await hall.attendant(), await hall.attendant()];
  valueOf(await owner.restore(ledgerOf(1)));
  const finish = beginUpload(hall.address, other.secret);
  const { paired } = await owner.see({ view: 'devices' });
  await owner.ask({ type: 'remove-device', device: paired.find(({ isThis }) => !isThis)?.id });
  expect([await finish('[]'), valueOf(await owner.entries())]).toEqual([
    'not-allowed',
    ledgerOf(1),
  ]);
});

test('an upload that goes wrong at its very end changes nothing', async () => {
  const hall = await startHall();
  const owner = await hall.attendant();
  valueOf(await owner.restore(ledgerOf(1)));
  const text = JSON.stringify(ledgerOf(1500));
  for (const body of [text.slice(0, -1), text.replace('old-1499', 'old-0'), `${text}]`, '{}', '']) {
    expect(await beginUpload(hall.address, owner.secret)(body), body.slice(-9)).toBe('malformed');
  }
  expect([valueOf(await owner.entries()), hall.errors]).toEqual([ledgerOf(1), []]);
});

test('a restore is refused if the hall has gained an entry since the caller’s copy', async () => {
  const owner = await (await startHall()).attendant();
  valueOf(await owner.restore(ledgerOf(2), { replaces: 0 }));
  expect(outcome(await owner.restore([], { replaces: 1 }))).toBe('overtaken');
  expect(valueOf(await owner.entries())).toHaveLength(2);
});

test('a damaged hall is backed up beside the last sound backup, and is kept by a restore', async () => {
  const first = await onSqlite();
  const desk = await first.browser('attendant');
  for (const name of ['Ann', 'Bob']) await desk.score(MONDAY, name, 1);
  await first.close();
  await damage(first.location, '"Ann"', '');
  for (let day = 2; day < 18; day += 1) {
    await (
      await startHall({ location: first.location, time: { now: Date.UTC(2026, 2, day, 18) } })
    ).close();
  }
  expect(await keptBy(first, 'backup')).toEqual([['Ann', 'Bob']]);
  expect(await keptBy(first, 'damaged')).toEqual(Array.from({ length: 14 }, () => ['Bob']));

  const owner = await (await first.another()).attendant();
  valueOf(await owner.restore(ledgerOf(1)));
  valueOf(await owner.restore(ledgerOf(2), { withoutCopy: true }));
  expect(await keptBy(first, 'replaced')).toEqual([['Bob']]);
});

test('a restore keeps the pairings and the waiting scores whose boards it has, and closes the race', async () => {
  const hall = await startHall();
  const [desk, guest] = [await hall.browser('attendant'), await hall.browser('guest')];
  await desk.newBoard('pin', 'best');
  await guest.score(MONDAY, 'Ann', 5);
  hall.skip(1);
  await guest.score('pin', 'Ann', 5);
  const source = { list: 'en', theme: 'all' };
  await desk.connection.send({ type: 'open-race', race: 'r', mode: { kind: 'classic' }, source });

  valueOf(await desk.connection.restore([]));
  const sent = valueOf(await guest.connection.read({ view: 'sent' }));
  expect(sent.map(({ status }) => status)).toEqual(['declined', 'waiting']);
  expect(valueOf(await desk.connection.read({ view: 'race', limit: 1 }))).toBeNull();
  expect((await desk.hall()).role).toBe('attendant');
});

test('a ledger of the earlier release is migrated as it is restored', async () => {
  const owner = await (await startHall()).attendant();
  const { data } = JSON.parse(
    await readFile('tests/fixtures/saved/used-hall-v2-backup.json', 'utf8'),
  );
  valueOf(await owner.restore(data.entries));
  const restored = valueOf(await owner.entries());
  expect(restored).toEqual(valueOf(readWholeLedger(data.entries)));
  expect(restored).not.toEqual(data.entries);
});
