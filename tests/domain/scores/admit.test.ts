import { expect, test } from 'vitest';
import { admit } from '../../../src/domain/scores/admit.ts';
import { changeHall, MOST_BOARDS, newHall } from '../../../src/domain/scores/hall.ts';
import { MOST_PLAYERS } from '../../../src/domain/scores/rules.ts';
import { amendmentsOf } from '../../../src/domain/scores/amendments.ts';
import { playersOf } from '../../../src/domain/scores/players.ts';
import { runAtOnce } from '../../../src/domain/steps.ts';
import { problemOf } from '../../../src/domain/result.ts';

const refusalOf = (state, intent) => problemOf(runAtOnce(admit(state, intent, 'id')));

test('a full board takes scores for its players, and no newcomer', () => {
  const hall = newHall('UTC');
  const players = playersOf(
    { spellings: new Map([['p7', { name: 'p7', first: 1 }]]) },
    amendmentsOf([]),
  );
  const placeOf = (player) => (player === 'p7' ? { value: 1 } : undefined);
  const full = { ...hall.boards[0], places: Array(MOST_PLAYERS), placeOf, rankFor: () => 1 };
  const state = { hall, players, boards: new Map([['all-time', full]]) };
  const refusals = ['p7', 'Ann'].map((name) =>
    refusalOf(state, { kind: 'score', board: 'all-time', name, value: 1 }),
  );
  expect(refusals).toEqual([undefined, 'board-full']);
});

test('a hall takes 200 boards and no more', () => {
  const newBoard = (id: number) =>
    ({ kind: 'new-board', board: `b${id}`, name: `B${id}`, rule: 'best' }) as const;
  const hall = Array.from({ length: MOST_BOARDS - 3 }, (_, id) => newBoard(id)).reduce(
    changeHall,
    newHall('UTC'),
  );
  expect(refusalOf({ hall }, newBoard(900))).toBeUndefined();
  expect(refusalOf({ hall: changeHall(hall, newBoard(900)) }, newBoard(901))).toBe(
    'too-many-boards',
  );
});
