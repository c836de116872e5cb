import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { connectToOwnHall } from '../../src/state/scores/ownHall.ts';
import { outcome, valueOf } from '../domain/outcome.ts';
import { readBackup } from '../../src/ledger/readBackup.ts';
import { deskAt, type Desk } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';

// Version 1 itself wrote these. Never edit a fixture: add a migration and a new one.
const fixture = (name: string) => readFileSync(`tests/fixtures/saved/${name}`, 'utf8');
const RECORDS = JSON.parse(fixture('database-v1.json'));

const ALL_TIME =
  "The Best Ever 1000000, রহিম 900, Vex 900, Nova Quill 500, Rook 500, Ada 100, D'Arcy 70, Zoë 70, D’Arcy 30";
const MONDAY = 'Ada 220, Pix 220';

async function browserWith(records) {
  const platform = { ...testPlatform(), timeZone: 'UTC' };
  const database = await openDB('arcade-night', 1, {
    upgrade: (fresh) => void fresh.createObjectStore('records'),
  });
  for (const [key, record] of Object.entries(records)) await database.put('records', record, key);
  database.close();
  return platform;
}

const fromDatabase = async (records = RECORDS) =>
  deskAt(connectToOwnHall(await browserWith(records)));

async function fromBackup(name = 'backup-v1-used.json') {
  const desk = deskAt(connectToOwnHall(testPlatform()));
  await desk.connection.restore(valueOf(readBackup(fixture(name), 'UTC')).entries);
  return desk;
}

const boards = async (desk: Desk) => [
  await desk.ranking('all-time'),
  await desk.ranking(await desk.monday()),
];

describe.each([
  ['database', () => fromDatabase()],
  ['backup', () => fromBackup()],
])('a used version 1 %s', (_, open) => {
  test('opens with its ties, its bonus and every line of history', async () => {
    const desk = await open();
    expect(await boards(desk)).toEqual([ALL_TIME, MONDAY]);
    expect(await desk.change({ kind: 'bonus', board: await desk.monday(), again: false })).toBe(
      'bonus-repeated',
    );
    const { lines } = await desk.history();
    const old = RECORDS.hall.data.history;
    expect(lines.map(({ entry, undoneAt }) => [entry.at, undoneAt])).toEqual(
      old.map(({ at, undoneAt }) => [at, undoneAt]),
    );
  });

  test('can be undone to the empty hall, and redone to what it was', async () => {
    const desk = await open();
    let steps = 0;
    while ((await desk.undo()) === 'saved') steps += 1;
    expect([steps, ...(await boards(desk))]).toEqual([23, 'The Best Ever 1000000', '']);
    while ((await desk.redo()) === 'saved') steps -= 1;
    expect([steps, ...(await boards(desk))]).toEqual([0, ALL_TIME, MONDAY]);
  });

  test('keeps apart the players that it held apart', async () => {
    const desk = await open();
    await desk.score('all-time', 'D’Arcy', 1);
    expect(await desk.ranking('all-time')).toContain("D'Arcy 70, Zoë 70, D’Arcy 31");
  });
});

test('each Undo gives the board that version 1 gave', async () => {
  const desk = await fromBackup('backup-v1.json');
  const mondays: string[] = [];
  while ((await desk.undo()) === 'saved') mondays.push(await desk.ranking(await desk.monday()));
  expect(mondays).toEqual([
    'Zoë Tern 170, Rook 170, মেঘ 114',
    'Zoë Tern 70, Rook 70, মেঘ 14',
    'Zoë Tern 70, Rook 70, Vex 9, মেঘ 5',
    'Zoë 70, Rook 70, Vex 9, মেঘ 5',
    'Zoë 70, Rook 50, Vex 9, মেঘ 5',
    '',
    'Moss 1',
    '',
  ]);
});

test('a damaged reversal leaves older lines as text, and jams nothing', async () => {
  const desk = await fromDatabase({ ...RECORDS, 'reversal:22': 'noise' });
  expect(await boards(desk)).toEqual([ALL_TIME, MONDAY]);
  expect((await desk.history()).lines).toHaveLength(25);
  expect([await desk.undo(), await desk.undo(), await desk.undo()]).toEqual([
    'saved',
    'saved',
    'nothing',
  ]);
});

test('two tabs that open it at once move it once', async () => {
  const platform = await browserWith(RECORDS);
  const tabs = [1, 2].map(() => deskAt(connectToOwnHall(platform)));
  await Promise.all(tabs.map((tab) => tab.score('all-time', 'Ada', 1)));
  expect(await tabs[0].ranking('all-time')).toContain('Ada 102');
});

test.each([
  ['damaged', { version: 1, data: 'half written' }, 'unreadable'],
  ['newer', { version: 2, data: 'from the future' }, 'newer'],
])('a %s version 1 hall is reported, and left as it is', async (_, hall, problem) => {
  const platform = await browserWith({ hall });
  const desk = deskAt(connectToOwnHall(platform));
  expect(outcome(await desk.connection.read({ view: 'hall' }))).toBe(problem);
  expect(await desk.score('all-time', 'Ann', 1)).toBe(problem);
  expect(await platform.database.read((records) => records.get('hall'))).toEqual(hall);
});
