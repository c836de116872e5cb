import { expect, test } from 'vitest';
import {
  addPlayer,
  applyMondayBonus,
  createScoreBoard,
  removePlayer,
  updateScore,
} from '../../../src/domain/scores/scoreBoard.ts';

const board = new Map(Object.entries({ Ann: 10, Bob: 20 }));

test('a new board holds The Best Ever', () => {
  expect([...createScoreBoard()]).toEqual([['The Best Ever', 1_000_000]]);
});

test.each([
  ['adds a player', () => addPlayer(board, 'Cy', -5), { Ann: 10, Bob: 20, Cy: -5 }],
  ['replaces a score', () => addPlayer(board, 'Ann', 5), { Ann: 5, Bob: 20 }],
  ['tells names apart by case', () => addPlayer(board, 'ann', 5), { Ann: 10, Bob: 20, ann: 5 }],
  ['removes a player', () => removePlayer(board, 'Ann'), { Bob: 20 }],
  ['adds points', () => updateScore(board, 'Ann', 5), { Ann: 15, Bob: 20 }],
  ['gives everyone the Monday bonus', () => applyMondayBonus(board), { Ann: 110, Bob: 120 }],
])('%s, on a copy', (_, change, after) => {
  expect(Object.fromEntries(change())).toEqual(after);
  expect(Object.fromEntries(board)).toEqual({ Ann: 10, Bob: 20 });
});

test.each(['Cy', '__proto__', 'constructor'])('%s is absent until added', (name) => {
  expect(removePlayer(board, name)).toBe(board);
  expect(updateScore(board, name, 5)).toBe(board);
  expect(updateScore(addPlayer(board, name, 1), name, 5).get(name)).toBe(6);
});

test.each([1.5, NaN, Infinity, 2 ** 53])('%d is no score', (score) => {
  expect(() => addPlayer(board, 'Ann', score)).toThrow(RangeError);
  expect(() => updateScore(board, 'Ann', score)).toThrow(RangeError);
  expect(() => updateScore(board, 'Nobody', score)).toThrow(RangeError);
});

test('a score cannot leave the safe range', () => {
  const full = addPlayer(board, 'Max', Number.MAX_SAFE_INTEGER);
  expect(() => updateScore(full, 'Max', 1)).toThrow(RangeError);
  expect(() => applyMondayBonus(full)).toThrow(RangeError);
});
