import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  actionBetween,
  actionSchema,
  applyAction,
  replayActions,
  type Action,
} from '../../../src/domain/game/actions.ts';
import { movesOf, play, startGame, startLesson } from './games.ts';

test.each([
  ['a timed game', startGame(), 'F@20 M@26 F@29 F@35'],
  ['a lesson', await startLesson(['cat', 'ice cream']), 'H@1 M@2 F@300 H@301 F@400'],
])('%s is replayed from its paths and times', (_, start, script) => {
  const actions: Action[] = [];
  const played = movesOf(script).reduce((before, move) => {
    const after = play(before, move);
    actions.push(...[actionBetween(before, after) ?? []].flat());
    return after;
  }, start);
  expect(v.parse(v.array(actionSchema), actions)).toEqual(actions);
  expect(played.moves).toEqual(movesOf(script));
  expect(replayActions(start.setup, start.deck, actions)).toEqual(played);
});

const game = play(startGame(), { kind: 'miss', at: 5000 });
const { path } = game.board;
const elsewhere = (cell: number) =>
  game.board.letters.findLastIndex(
    (letter, other) => letter === game.board.letters[cell] && other !== cell,
  );

test.each([
  ['the right letters that are not neighbours', path.map(elsewhere), 6000],
  ['a cell used twice', [0, 1, 0], 6000],
  ['a step around the edge', [9, 10], 6000],
  ['a cell off the board', [100], 6000],
  ['no cells', [], 6000],
  ['a time before the last move', path, 4999],
  ['a time after the end', path, 95_000],
])('an action with %s does not count', (_, cells, at) => {
  expect(applyAction(game, { kind: 'trace', path: cells, at }).moves).toEqual(game.moves);
});
