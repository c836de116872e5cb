import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import type { HallConnection } from '../../src/protocol/connection.ts';
import { readWholeLedger, valueOf } from '../domain/outcome.ts';
import { deskAt } from '../support/desk.ts';
import { describeLeagues } from './leagueContract.ts';
import { describePlayers } from './playerContract.ts';
import { describeScores } from './scoreContract.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** Monday 2 March 2026, 18:00 UTC. */
export const MONDAY_EVENING = Date.UTC(2026, 2, 2, 18);

type Open = () => Promise<{ connection: HallConnection; skip: (milliseconds: number) => void }>;

/** What every ledger does. `open` gives an empty hall in UTC, at `MONDAY_EVENING`. */
export function describeLedger(name: string, open: Open) {
  async function openDesk() {
    const { connection, skip } = await open();
    return { ...deskAt(connection), skip };
  }

  describe(name, () => {
    describeScores(openDesk);
    describePlayers(openDesk);
    describeLeagues(openDesk);

    test.each([
      ['total', 'Ann 150, Bob 60'],
      ['best', 'Ann 70, Bob 60'],
      ['fastest', 'Ann 30, Bob 60'],
    ] as const)('a %s board ranks 50, 70 and 30 against 60 as %s', async (rule, ranking) => {
      const desk = await openDesk();
      await desk.newBoard('pin', rule);
      await desk.score('pin', 'Bob', 60);
      for (const value of [50, 70, 30]) await desk.score('pin', 'Ann', value);
      expect(await desk.ranking('pin')).toBe(ranking);
      expect(await desk.ranking('all-time')).toBe('The Best Ever 1000000');
      expect((await desk.history({ player: 'ann' })).lines).toHaveLength(3);
    });

    test('an entry that is sent twice counts once', async () => {
      const desk = await openDesk();
      const sendings = [1, 2].map(() => desk.score('first-monday', 'Ann', 5, 'same'));
      expect(await Promise.all(sendings)).toEqual(['saved', 'saved']);
      expect(await desk.ranking('first-monday')).toBe('Ann 5');
    });

    test('letter case, apostrophes and invisible joiners make no second player', async () => {
      const desk = await openDesk();
      for (const spelling of ["D'Arcy", 'D’Arcy', "d'ar\u200Dcy"]) {
        await desk.score('first-monday', spelling, 1);
      }
      expect(await desk.ranking('first-monday')).toBe("D'Arcy 3");
    });

    test('a period leaves out older scores, and a day ends at 05:00 in the hall', async () => {
      const desk = await openDesk();
      await desk.newBoard('pin', 'best');
      await desk.score('pin', 'Ann', 900);
      desk.skip(11 * HOUR - 1);
      await desk.score('pin', 'Bob', 500);
      expect(await desk.ranking('pin', 'today')).toBe('Ann 900, Bob 500');
      desk.skip(1);
      await desk.score('pin', 'Ann', 100);
      expect(await desk.ranking('pin', 'today')).toBe('Ann 100');
      expect(await desk.ranking('pin', 'month')).toBe('Ann 900, Bob 500');
      desk.skip(30 * DAY);
      expect(await desk.ranking('pin', 'month')).toBe('');
      expect(await desk.ranking('pin', 'all')).toBe('Ann 900, Bob 500');
    });

    test('Undo and Redo walk the changes, and a new change ends Redo', async () => {
      const desk = await openDesk();
      for (const value of [1, 10, 100]) await desk.score('first-monday', 'Ann', value);
      await desk.undo();
      await desk.undo();
      await desk.redo();
      expect(await desk.ranking('first-monday')).toBe('Ann 11');
      await desk.score('first-monday', 'Ann', 1000);
      expect(await desk.redo()).toBe('nothing');
      await desk.undo();
      await desk.undo();
      expect(await desk.ranking('first-monday')).toBe('Ann 1');
    });

    test('any one score can be taken back, once', async () => {
      const desk = await openDesk();
      await desk.newBoard('pin', 'best');
      await desk.score('pin', 'Ann', 50);
      await desk.score('pin', 'Ann', 9000, 'typo');
      await desk.score('pin', 'Ann', 90);
      expect(await desk.change({ kind: 'void', entry: 'typo' })).toBe('saved');
      expect(await desk.change({ kind: 'void', entry: 'typo' })).toBe('overtaken');
      expect(await desk.ranking('pin')).toBe('Ann 90');
    });

    test('a board with scores keeps its rule, and its making cannot be taken back', async () => {
      const desk = await openDesk();
      await desk.change({ kind: 'new-board', board: 'pin', name: 'Pinball', rule: 'best' }, 'made');
      await desk.score('pin', 'Ann', 50);
      expect(await desk.change({ kind: 'board-settings', board: 'pin', rule: 'total' })).toBe(
        'has-scores',
      );
      expect(await desk.change({ kind: 'void', entry: 'made' })).toBe('has-scores');
      await desk.undo();
      expect(await desk.undo()).toBe('saved');
      expect((await desk.hall()).boards).toHaveLength(2);
    });

    test('a score cannot be redone onto a board that has been taken back', async () => {
      const desk = await openDesk();
      await desk.newBoard('pin', 'best');
      await desk.score('pin', 'Ann', 50, 'score');
      await desk.change({ kind: 'void', entry: 'score' }, 'undoing');
      await desk.undo();
      expect(await desk.change({ kind: 'void', entry: 'undoing' })).toBe('board-gone');
    });

    test.each([
      [{}, '1 Cy, 2 Zoë, 2 Bob, 4 Ann'],
      [{ offset: 2, limit: 1 }, '2 Bob'],
      [{ search: ' ZOE ' }, '2 Zoë'],
      [{ search: 'o' }, '2 Zoë, 2 Bob'],
      [{ search: '.*' }, ''],
    ])('ties share a rank, which stays true on the page %j: "%s"', async (page, listed) => {
      const desk = await openDesk();
      await desk.importRows('first-monday', { Ann: 5, Zoë: 20, Bob: 20, Cy: 30 });
      const query = { view: 'standings', board: 'first-monday', limit: 9, ...page } as const;
      const { rows } = valueOf(await desk.connection.read(query));
      expect(rows.map((row) => `${row.rank} ${row.name}`).join(', ')).toBe(listed);
    });

    test('a page past the end of a board that has shrunk is its last page', async () => {
      const { connection } = await openDesk();
      const page = valueOf(
        await connection.read({ view: 'standings', board: 'all-time', limit: 25, offset: 25 }),
      );
      expect([page.offset, page.rows.length]).toEqual([0, 1]);
    });

    test('boards are renamed, moved and hidden, and no two share a name', async () => {
      const desk = await openDesk();
      await desk.newBoard('pin', 'best');
      await desk.newBoard('rally', 'fastest');
      expect(await desk.change({ kind: 'board-settings', board: 'rally', name: 'PIN' })).toBe(
        'board-name-taken',
      );
      await desk.change({ kind: 'board-settings', board: 'rally', name: 'Rally', hidden: true });
      await desk.change({ kind: 'move-board', board: 'rally', place: 0 });
      expect((await desk.hall()).boards[0]).toMatchObject({ name: 'Rally', hidden: true });
    });

    test('a second bonus on one Monday asks first, whatever the clock says', async () => {
      const desk = await openDesk();
      const bonus = { kind: 'bonus', board: 'first-monday', again: false } as const;
      expect(await desk.change(bonus)).toBe('nobody-there');
      await desk.score('first-monday', 'Ann', 5);
      await desk.change(bonus);
      desk.skip(DAY);
      expect(await desk.change(bonus)).toBe('bonus-repeated');
      await desk.change({ ...bonus, again: true });
      expect(await desk.ranking('first-monday')).toBe('Ann 205');
    });

    test('a Monday is filed under its first score, once, and still takes a score typed for it', async () => {
      const desk = await openDesk();
      await desk.score('first-monday', 'Ann', 5);
      desk.skip(7 * DAY);
      await desk.change({ kind: 'file-monday', board: 'first-monday' });
      expect(await desk.change({ kind: 'file-monday', board: 'first-monday' })).toBe('overtaken');
      await desk.score('first-monday', 'Bob', 1);
      expect(await desk.pastMondays()).toMatchObject([{ day: Date.UTC(2026, 2, 2) / DAY }]);
      expect(await desk.ranking('first-monday')).toBe('Ann 5, Bob 1');
      expect(await desk.ranking(await desk.monday())).toBe('');
    });

    test('a game goes to Monday’s board only if it was played on a Monday', async () => {
      const desk = await openDesk();
      desk.skip(DAY);
      await desk.change({ kind: 'game', name: 'Ann', value: 300, playedAt: MONDAY_EVENING });
      await desk.change({ kind: 'game', name: 'Ann', value: 100, playedAt: MONDAY_EVENING + DAY });
      expect(await desk.ranking('first-monday')).toBe('Ann 300');
      expect(await desk.ranking('all-time')).toBe('The Best Ever 1000000, Ann 400');
    });

    test('an import is one change, and the history does not load its rows', async () => {
      const desk = await openDesk();
      const rows = { names: ['Ann', 'Bob'], values: [2, 1] };
      const sheets = [
        { board: 'all-time', ...rows },
        { board: 'pin', create: { name: 'Pinball', rule: 'best' }, ...rows },
      ] as const;
      const intent = {
        kind: 'import',
        add: false,
        day: null,
        clear: true,
        sheets: [...sheets],
      } as const;
      await desk.change(intent);
      expect([await desk.ranking('all-time'), await desk.ranking('pin')]).toEqual([
        'Ann 2, Bob 1',
        'Ann 2, Bob 1',
      ]);
      expect(await desk.change(intent)).toBe('unchanged');
      expect(JSON.stringify(await desk.history())).not.toContain('Bob');
      await desk.undo();
      expect(await desk.ranking('all-time')).toBe('The Best Ever 1000000');
      expect((await desk.hall()).boards).toHaveLength(2);
    });

    test('the history comes in pages that miss and repeat nothing', async () => {
      const desk = await openDesk();
      for (let value = 1; value <= 62; value += 1) {
        await desk.score(value % 2 ? 'all-time' : 'first-monday', 'Ann', value, `s${value}`);
      }
      const first = await desk.history({ board: 'all-time' });
      const second = await desk.history({ board: 'all-time', before: first.next });
      expect([...first.lines, ...second.lines].map(({ entry }) => entry.id)).toEqual(
        Array.from({ length: 31 }, (_, index) => `s${61 - 2 * index}`),
      );
      expect(second.next).toBeNull();
    });

    test('a watch has heard of a change when it is saved, and hears nothing of other boards', async () => {
      const desk = await openDesk();
      const listener = vi.fn();
      const stop = desk.connection.watch(
        { view: 'standings', board: 'first-monday', limit: 5 },
        listener,
      );
      await vi.waitFor(() => expect(listener).toHaveBeenCalledTimes(1));
      await desk.score('all-time', 'Bob', 1);
      await desk.score('first-monday', 'Ann', 5);
      expect(listener).toHaveBeenCalledTimes(2);
      expect(listener.mock.lastCall?.[0].value.rows).toMatchObject([
        { rank: 1, name: 'Ann', value: 5 },
      ]);
      stop();
      await desk.score('first-monday', 'Ann', 5);
      expect(listener).toHaveBeenCalledTimes(2);
    });

    test('a ledger of many pages is restored, replayed and read whole', async () => {
      const desk = await openDesk();
      const score = {
        at: 0,
        day: 0,
        device: 'desk',
        kind: 'score',
        board: 'first-monday',
        player: 'ann',
        name: 'Ann',
        value: 1,
      } as const;
      await desk.connection.restore(
        Array.from({ length: 10_001 }, (_, id) => ({ ...score, id: `s${id}` })),
      );
      expect(await desk.ranking('first-monday')).toBe('Ann 10001');
      expect(valueOf(await desk.connection.entries())).toHaveLength(10_001);
    });

    // People have ledgers like this one. Never edit the fixture: a kind of entry keeps its meaning.
    test('a restored ledger of every kind of entry has the standings that it always had', async () => {
      const fixture = JSON.parse(readFileSync('tests/fixtures/saved/ledger-v1.json', 'utf8'));
      const entries = valueOf(readWholeLedger(fixture.entries));
      const desk = await openDesk();
      await desk.score('all-time', 'Gone', 1);
      await desk.ranking('all-time');
      valueOf(await desk.connection.restore(entries));

      expect({ ...(await desk.hall()), pastMondays: await desk.pastMondays() }).toMatchObject(
        fixture.hall,
      );
      for (const [board, ranking] of Object.entries(fixture.standings)) {
        expect(await desk.ranking(board)).toBe(ranking);
      }
      expect(valueOf(await desk.connection.entries())).toEqual(entries);
    });
  });
}
