import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { applyPatch, openingBoard } from '../../src/migrations/version2/replay.ts';
import { connectToOwnHall } from '../../src/state/scores/ownHall.ts';
import { readWholeLedger, valueOf } from '../domain/outcome.ts';
import { readBackup } from '../../src/ledger/readBackup.ts';
import { deskAt } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';
import { describeUsedHall, SHOWN } from './usedHall.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/saved/${name}`, 'utf8');
const newBrowser = () => ({ ...testPlatform({ now: SHOWN.madeAt }), timeZone: 'UTC' });

async function restored(entries) {
  const desk = deskAt(connectToOwnHall(newBrowser()));
  valueOf(await desk.connection.restore(entries));
  return desk;
}

describe('a used version 2 backup', () =>
  describeUsedHall(() =>
    restored(valueOf(readBackup(fixture('used-hall-v2-backup.json'), 'UTC')).entries),
  ));

describe('the same hall in a version 3 backup', () =>
  describeUsedHall(() =>
    restored(valueOf(readBackup(fixture('used-hall-v3-backup.json'), 'UTC')).entries),
  ));

test('a version 4 backup opens with its crowned season, its settings and every part', async () => {
  const text = fixture('backup-v4.json');
  const { entries, parts = new Map() } = valueOf(readBackup(text, 'UTC'));
  const desk = await restored(entries);
  expect(await desk.hall()).toMatchObject({ name: 'The Tilt', note: 'Wi-Fi: Tilt' });
  expect(await desk.ranking('comet')).toBe('Bo 900, Ann 500, Cy 150');
  expect(await desk.ranking('golf')).toBe('Bo 31, Ann 40, Cy 45');
  expect(await desk.league('s')).toMatchObject({ status: 'finished', leaders: [{ name: 'Bo' }] });

  const { saved, entries: written } = JSON.parse(text).data;
  expect(entries).toEqual(written);
  expect([...parts.keys()].map(({ key }) => key)).toEqual(['preferences', 'puzzles', 'pizza']);
  for (const [{ key }, data] of parts) expect(data).toMatchObject(saved[key].data);
});

/** A browser whose database is as versions 2 and 3 made it. */
async function browserWith(stores) {
  const platform = newBrowser();
  const database = await openDB('arcade-night', 2, {
    upgrade(fresh) {
      for (const store of Object.keys(stores)) {
        fresh.createObjectStore(store, store === 'entries' ? { keyPath: 'seq' } : {});
      }
    },
  });
  for (const [store, records] of Object.entries(stores)) {
    for (const { key, value } of Object(records)) {
      await database.put(store, value, store === 'entries' ? undefined : key);
    }
  }
  database.close();
  return platform;
}

describe.each([2, 3])('a used version %d browser', (version) => {
  const stores = () => JSON.parse(fixture(`used-hall-v${version}-browser.json`));

  test('can still be read and backed up when there is no room to move it', async () => {
    const platform = await browserWith(stores());
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    const desk = deskAt(connectToOwnHall(platform));
    expect([await desk.ranking('comet'), await desk.score('comet', 'Ann', 1)]).toEqual([
      SHOWN.boards.comet,
      'full',
    ]);
    expect(valueOf(await desk.connection.entries())).toHaveLength(stores().entries.length);
    put.mockRestore();
    expect([await desk.score('comet', 'Ann', 1), await desk.ranking('comet')]).toEqual([
      'saved',
      SHOWN.boards.comet,
    ]);
  });

  test('opens without an import that has lost its rows, and says so', async () => {
    const { rows, ...others } = stores();
    const desk = deskAt(
      connectToOwnHall(await browserWith({ ...others, rows: rows.slice(0, -1) })),
    );
    expect([(await desk.hall()).damagedEntries, await desk.ranking('lap')]).toEqual([
      1,
      SHOWN.boards.lap,
    ]);
  });

  describeUsedHall(async () => {
    const platform = await browserWith(stores());
    // Two tabs open it at once, and it is migrated once.
    const [desk] = await Promise.all(
      [1, 2].map(async () => {
        const tab = deskAt(connectToOwnHall(platform));
        await tab.hall();
        return tab;
      }),
    );
    return desk;
  });
});

test('any ledger of version 2 keeps the values and the order of its boards, also after each Undo', async () => {
  const name = fc.constantFrom('Ann', 'Bo', 'Cy', 'Di');
  const value = fc.integer({ min: 1, max: 4 });
  const merge = fc.constantFrom('best', 'add', 'replace');
  const rows = fc.uniqueArray(name, { minLength: 1, maxLength: 3 });
  const anyPatch = fc.oneof(
    { weight: 4, arbitrary: fc.record({ kind: fc.constant('score'), name, value }) },
    fc.record({ kind: fc.constantFrom('replace', 'remove'), name, value, was: value }),
    fc
      .record({ kind: fc.constantFrom('rename', 'merge'), name, to: name, merge })
      .filter((each) => each.name !== each.to),
    fc.record({ kind: fc.constant('bonus'), players: value }),
    fc.record({
      kind: fc.constant('rows'),
      names: rows,
      players: value,
      merge,
      clear: fc.boolean(),
    }),
  );
  const anyStep = fc.record({ patch: anyPatch, isUndone: fc.nat(7).map((n) => n === 0), value });

  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('total', 'best', 'fastest'),
      fc.array(anyStep, { minLength: 10, maxLength: 25 }),
      async (rule, steps) => {
        const stamp = (id, day = 20_500) => ({ id, at: 0, day, device: 'browser' });
        const entries: object[] = [
          { ...stamp('made'), kind: 'new-board', board: 'pin', name: 'Pin', rule },
        ];
        const old = openingBoard('pin');
        const shown = [''];
        for (const [index, { patch, isUndone, value: first }] of steps.entries()) {
          if (patch.kind === 'bonus' && rule !== 'total') continue;
          const entry = {
            ...patch,
            ...stamp(`e${index}`, 20_500 + (index >> 2)),
            board: 'pin',
            values: patch.names?.map((_, row) => first + row),
          };
          if (patch.kind === 'merge' && rule !== 'total') entry.merge = 'best';
          entries.push(
            entry,
            ...(isUndone ? [{ ...stamp(`v${index}`), kind: 'void', entry: entry.id }] : []),
          );
          if (isUndone) continue;
          applyPatch(old, rule, entry, 0);
          const ranked = [...old.scores].toSorted(([, a], [, b]) =>
            rule === 'fastest' ? a - b : b - a,
          );
          shown.push(ranked.map((row) => row.join(' ')).join(', '));
        }

        const desk = await restored(valueOf(readWholeLedger(entries)));
        for (const ranking of shown.toReversed().slice(0, 4)) {
          expect(await desk.ranking('pin')).toBe(ranking);
          await desk.undo();
        }
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 60) },
  );
});
