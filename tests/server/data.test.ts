import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { addressesOf } from '../../src/server/sharing/addresses.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { explainFailure } from '../../src/server/database/failures.ts';
import { valueOf } from '../domain/outcome.ts';
import { damage, eventually, inDatabase, newFolder, newLocation, startHall } from './halls.ts';

const MONDAY = 'first-monday';

/** People have databases like these. Never edit a fixture: add a migration and a new one. */
async function deskAtFixture(name: string) {
  const { secret, tables } = JSON.parse(await readFile(`tests/fixtures/saved/${name}`, 'utf8'));
  const location = await newLocation();
  await inDatabase(location, async (db) => {
    for (const [table, rows] of Object.entries(tables)) {
      await db.insertInto(table).values(rows).execute();
    }
  });
  const time = { now: Date.UTC(2026, 2, 2, 18, 0, 10) };
  return (await startHall({ location, time })).guest(secret);
}

test('a database of version 2 still opens, with its restored ledger and its named devices', async () => {
  const desk = await deskAtFixture('server-v2.json');
  const [{ entry }] = (await desk.see({ view: 'history' })).lines;
  expect(entry).toMatchObject({ name: 'Zoë', value: 70 });
  expect((await desk.see({ view: 'devices' })).paired).toMatchObject([
    { role: 'owner', isThis: true },
    { role: 'staff', name: 'Bar phone', id: entry.device },
  ]);
  expect((await desk.see({ view: 'device-names' })).at(-1)?.name).toBe('Old tablet');
});

test('a database of version 1 still opens, with its scores, owners, waiting list and race', async () => {
  const desk = await deskAtFixture('server-v1.json');
  expect((await desk.see({ view: 'hall' })).isOwner).toBe(true);
  expect((await desk.see({ view: 'standings', board: MONDAY, limit: 5 })).rows).toMatchObject([
    { rank: 1, name: 'Zoë', value: 70 },
  ]);
  expect(await desk.see({ view: 'waiting' })).toMatchObject([
    { intent: { name: 'Bob', value: 5 } },
  ]);
  expect(await desk.see({ view: 'race', limit: 5 })).toMatchObject({
    phase: 'running',
    racers: [{ name: 'Bob', life: { level: 94 } }],
  });
});

test('the database holds no secret and no link', async () => {
  const hall = await startHall();
  const [{ secret }, code] = [await hall.attendant(), await hall.invite()];
  const stored = JSON.stringify(
    await inDatabase(hall.location, (db) => db.selectFrom('documents').selectAll().execute()),
  );
  expect([stored.includes('pairedAt'), stored.includes(secret), stored.includes(code)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a database of a newer version is refused in plain words', async () => {
  const location = await newLocation();
  await inDatabase(location, (db) =>
    sql`insert into kysely_migration values ('999-future', '2099')`.execute(db),
  );
  expect(await startHall({ location }).catch((error) => explainFailure(error, 'here'))).toMatch(
    /newer version.*left as it is/,
  );
});

test.each([
  ['is no database', (bytes: Buffer) => bytes.fill('noise ')],
  ['has a page of noise', (bytes: Buffer) => bytes.fill(255, 3 * 4096, 5 * 4096)],
  ['is cut short', (bytes: Buffer) => bytes.subarray(0, 10_000)],
])('a file that %s is refused in plain words, and left as it is', async (_, spoil) => {
  const [first, location] = [{ folder: await newFolder() }, { folder: await newFolder() }];
  await inDatabase(first, (db) => sql`pragma wal_checkpoint`.execute(db));
  const file = join(location.folder, 'hall.sqlite');
  const damaged = spoil(await readFile(join(first.folder, 'hall.sqlite')));
  await writeFile(file, damaged);
  expect(await startHall({ location }).catch((error) => explainFailure(error, 'here'))).toMatch(
    /damaged.*left as it is/,
  );
  expect((await readFile(file)).equals(damaged)).toBe(true);
});

test('SQLite’s file is refused while another has it open, and opens once that one has stopped', async () => {
  const location = { folder: await newFolder() };
  const first = await openDatabase(location);
  expect(await openDatabase(location).catch((error) => explainFailure(error, 'here'))).toMatch(
    /in use by another program/,
  );
  await first.close();
  await (await openDatabase(location)).close();
});

test('nothing is acknowledged while the data folder is gone, and the hall can still be backed up', async () => {
  const [folder, elsewhere] = [await newFolder(), await newFolder()];
  const hall = await startHall({ location: { folder } });
  const desk = await hall.browser('attendant');
  await rename(folder, join(elsewhere, 'moved'));
  expect(await desk.score(MONDAY, 'Ann', 1)).toBe('outbox');
  await rename(join(elsewhere, 'moved'), folder);
  expect(await desk.score(MONDAY, 'Bob', 2)).toBe('sent');

  await rm(folder, { recursive: true });
  expect(await desk.score(MONDAY, 'Cy', 3)).toBe('outbox');
  expect(explainFailure(hall.errors.at(-1), 'here')).toMatch(/deleted or moved.*Back up/);
  expect(valueOf(await desk.connection.entries())).toHaveLength(3);
});

test('a write that fails halfway is not acknowledged, and leaves nothing behind', async () => {
  const hall = await startHall();
  const desk = await hall.browser('attendant');
  await desk.score(MONDAY, 'Ann', 1);
  vi.spyOn(hall.database, 'isGone').mockImplementationOnce(() => {
    throw new Error('Just before the commit');
  });
  expect([await desk.score(MONDAY, 'Ann', 10), await desk.ranking(MONDAY)]).toEqual([
    'outbox',
    'Ann 1',
  ]);
  expect([hall.errors.length, valueOf(await desk.connection.entries()).length]).toEqual([1, 2]);
});

test('guests get the address of a real network first', () => {
  const card = (address: string, mac = '3c:00:00:00:00:01') => [
    { address, mac, family: 'IPv4' as const, internal: address === '127.0.0.1' },
  ];
  const interfaces = {
    lo: card('127.0.0.1'),
    docker0: card('172.17.0.1'),
    'vEthernet (WSL)': card('192.168.80.1'),
    corp0: card('10.8.0.2', '00:00:00:00:00:00'),
    'Ethernet 2': card('192.168.56.1'),
    'Local Area Connection* 2': card('192.168.137.1'),
    eth1: card('169.254.3.3'),
    wlan0: card('10.0.0.5'),
  };
  const addresses = addressesOf('0.0.0.0', 80, interfaces);
  expect([addresses[0], addresses.at(-1)]).toEqual(['http://10.0.0.5:80/', 'http://127.0.0.1:80/']);
});

test('a damaged document fails only the watch that reads it', async () => {
  const hall = await startHall();
  const desk = await hall.browser('attendant');
  await inDatabase(hall.location, (db) =>
    db
      .insertInto('documents')
      .values({ key: 'lesson-report', revision: 'a', value: 'noise' })
      .execute(),
  );
  const report = (await hall.attendant()).follow({ view: 'lesson-report' });
  const wall = hall.guest().follow({ view: 'standings', board: MONDAY, limit: 5 });
  await eventually(report).toBe('server-failed');
  await desk.score(MONDAY, 'Bob', 2);
  await eventually(wall).toMatchObject({ rows: [{ name: 'Bob' }] });
  expect(wall.listener).not.toHaveBeenCalledWith('server-failed');
});

test('a damaged entry may have been a ban, so guests see nothing until the owner has acknowledged it', async () => {
  const first = await startHall();
  const desk = await first.browser('attendant');
  await desk.score(MONDAY, 'Rude', 1);
  await desk.ban('Rude');
  await first.close();
  await damage(first.location, '"name":"Rude"}', '"na');

  const hall = await first.another();
  const [owner, guest] = [await hall.attendant(), hall.guest()];
  const wall = guest.follow({ view: 'standings', board: MONDAY, limit: 5 });
  const intent = { kind: 'score', board: MONDAY, name: 'Ann', value: 1 };
  await eventually(wall).toBe('closed');
  expect(await guest.ask({ type: 'append', role: 'guest', id: 'a', intent })).toBe('closed');
  expect(await guest.see({ view: 'hall' })).toMatchObject({ boards: [], damagedEntries: 1 });

  const acknowledge = {
    type: 'append',
    role: 'attendant',
    id: 'b',
    intent: { kind: 'hall-settings', damageSeen: 1 },
  };
  expect([await (await hall.staff(owner)).ask(acknowledge), await owner.ask(acknowledge)]).toEqual([
    'not-allowed',
    'saved',
  ]);
  await eventually(wall).toMatchObject({ rows: [{ name: 'Rude' }] });
});

test.runIf(process.env.TEST_POSTGRES)(
  'while another process hangs with the write lock, reads go on and a write waits for it',
  async () => {
    const hall = await startHall();
    const [desk, guest] = [await hall.attendant(), hall.guest()];
    const intent = { kind: 'score', board: MONDAY, name: 'Ann', value: 1 };
    let writes: Promise<unknown>[] = [];
    await inDatabase(hall.location, (db) =>
      db.transaction().execute(async (other) => {
        await other.updateTable('writer_lock').set({ turn: 1 }).execute();
        writes = [
          desk.ask({ type: 'append', role: 'attendant', id: 'a', intent }),
          guest.ask({ type: 'append', role: 'guest', id: 'b', intent }),
        ];
        for (const reader of [desk, guest, desk]) {
          expect((await reader.see({ view: 'standings', board: MONDAY, limit: 1 })).rows).toEqual(
            [],
          );
        }
      }),
    );
    expect([await Promise.all(writes), hall.errors]).toEqual([['saved', 'waiting'], []]);
  },
);

test('with the clock in 1970, late scores are stored so that everything can still be read', async () => {
  const hall = await startHall({ time: { now: 5000 } });
  const desk = await hall.attendant();
  const late = {
    type: 'append',
    age: 60_000,
    intent: { kind: 'score', board: MONDAY, name: 'Ann', value: 1 },
  };
  await desk.ask({ ...late, id: 'a', role: 'attendant' });
  await hall.guest().ask({ ...late, id: 'b', role: 'guest' });
  await desk.ask({ type: 'accept', id: (await desk.see({ view: 'waiting' }))[0].id });

  expect((await desk.see({ view: 'standings', board: MONDAY, limit: 1 })).rows).toMatchObject([
    { value: 2 },
  ]);
  expect((await desk.see({ view: 'history' })).lines).toHaveLength(2);
  expect([valueOf(await desk.entries()).length, hall.errors]).toEqual([2, []]);
});
