import { expect, test } from 'vitest';
import { addPlayer, updateScore } from '../../../src/domain/scores/scoreBoard.ts';
import { rank } from '../../../src/domain/scores/ranking.ts';

const board = new Map(Object.entries({ Ann: 5, Zoë: 20, Bob: 20, Cy: 30 }));

const listed = ({ rows }) => rows.map((it) => `${it.rank} ${it.name}`).join(', ');

test.each([
  ['ties share a rank', board, '1 Cy, 2 Zoë, 2 Bob, 4 Ann'],
  ['the last to reach a score is last', updateScore(board, 'Ann', 15), '1 Cy, 2 Zoë, 2 Bob, 2 Ann'],
  ['an unchanged score keeps its place', addPlayer(board, 'Zoë', 20), '1 Cy, 2 Zoë, 2 Bob, 4 Ann'],
])('%s', (_, scores, ranking) => {
  expect(listed(rank(scores, 'total'))).toBe(ranking);
});

test.each([
  [' ZOE ', '2 Zoë'],
  ['o', '2 Zoë, 2 Bob'],
  ['.*', ''],
])('a search for "%s" finds "%s"', (query, found) => {
  expect(listed(rank(board, 'total', { search: query }))).toBe(found);
});

test('a page that begins inside a tie keeps its ranks, and the lowest time is first', () => {
  expect(listed(rank(board, 'best', { offset: 2, limit: 1 }))).toBe('2 Bob');
  expect(listed(rank(board, 'fastest', { limit: 2 }))).toBe('1 Ann, 2 Zoë');
});
