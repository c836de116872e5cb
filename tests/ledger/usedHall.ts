import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Desk } from '../support/desk.ts';

/** Version 2 itself wrote the hall's fixtures, and this record of what it showed. Never edit them. */
export const SHOWN = JSON.parse(
  readFileSync('tests/fixtures/saved/used-hall-v2-shown.json', 'utf8'),
);

/** Only spellings may unify. */
const ignoringCase = (boards) => JSON.stringify(boards, null, 1).toLowerCase();

async function boardsOf(desk: Desk, ids: string[]) {
  const boards = {};
  for (const id of ids) boards[id] = await desk.ranking(id);
  return boards;
}

/** What must hold of a hall with edits, renames, merges, imports and a race, wherever it was stored. */
export function describeUsedHall(open: () => Promise<Desk>) {
  test('opens with the values and order of every board, and every line of history', async () => {
    const desk = await open();
    expect(await boardsOf(desk, Object.keys(SHOWN.boards))).toEqual(SHOWN.boards);
    const history = [];
    for (let before: number | undefined, isFirst = true; isFirst || before; isFirst = false) {
      const { lines, next } = await desk.history({ before });
      history.push(...lines.map(({ entry, undoneAt }) => [entry.id, undoneAt]));
      before = next ?? undefined;
    }
    // Version 2 showed these scores as standing, though their players had been removed or their boards replaced.
    const removed = ['e13', 'e28', 'e33'];
    expect(history).toEqual(
      SHOWN.history.map(([id, at]) => [id, removed.includes(id) ? expect.any(Number) : at]),
    );
  });

  test('has its periods put right, and its players’ scores follow their renames', async () => {
    const desk = await open();
    const today = [];
    for (const board of ['comet', 'hoops', 'lap', 'pong', 'race-en']) {
      today.push(await desk.ranking(board, 'today'));
    }
    expect(today).toEqual([
      'Bo 500, Gus 300, Ann 100, Di 80',
      'Ann 110, Bo 45',
      'Bo 57000',
      '',
      'Ann 2, Gus 0',
    ]);
    expect(await desk.scoresOf('Michael')).toMatchObject([{ value: 700, stands: true }]);
    expect(await desk.scoresOf('Cheat')).toMatchObject([{ value: 99_999, stands: false }]);
  });

  test('gives at each Redo and Undo the boards that version 2 gave', async () => {
    const desk = await open();
    for (const direction of ['redo', 'undo'] as const) {
      for (const [step, boards] of SHOWN[direction].entries()) {
        expect(await desk[direction](), `${direction} ${step}`).toBe('saved');
        expect(ignoringCase(await boardsOf(desk, Object.keys(boards)))).toBe(ignoringCase(boards));
      }
    }
  });
}
