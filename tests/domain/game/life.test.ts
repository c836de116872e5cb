import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, lifeLevel } from '../../../src/domain/game/game.ts';
import { drainRate, endsAt, levelAt, replay } from '../../../src/domain/game/life.ts';
import { movesOf, play, startGame } from './games.ts';

const EVERY_TWO_SECONDS = Array.from({ length: 40 }, (_, n) => `F@${2 * n + 2}`).join(' ');

describe.each([
  ['no move', '', 0, 100],
  ['one find', 'F@4', 1, 79],
  ['finds and a miss', 'F@20 M@26 F@29 F@35', 3, 76.5],
  ['a miss that costs more than is left', 'M@97', 0, 97],
  ['a miss that costs all that is left', 'M@95', 0, 95],
  ['a find just too late', 'F@4 F@79.005', 1, 79],
  ['a find at the very moment when life ends', 'F@4 F@79', 1, 79],
  ['a first find at the very moment when life ends', 'F@100', 0, 100],
  ['a find just in time', 'F@4 F@78.997', 2, 84.9994],
  ['a find every two seconds', EVERY_TWO_SECONDS, 28, 57.935],
])('%s', (_, script, words, seconds) => {
  test(`replays to ${words} words and ${seconds} s`, () => {
    const life = replay(movesOf(script));
    expect(life.words).toBe(words);
    expect(endsAt(life) / 1000).toBeCloseTo(seconds, 3);
  });

  test('ends the same way when played on the grid', () => {
    const game = advance(movesOf(script).reduce(play, startGame()), { type: 'tick' }, 200_000);
    expect([game.phase, game.life.words, lifeLevel(game)]).toEqual([
      'over',
      words,
      expect.closeTo(0),
    ]);
    expect(game.time / 1000).toBeCloseTo(seconds, 3);
  });
});

test('each word adds a third of a percent a second to the drain', () => {
  expect([0, 1, 3, 30].map(drainRate)).toEqual([1, 4 / 3, 2, 11]);
});

test('a ghost shows only the moves made so far', () => {
  expect(levelAt(replay(movesOf('F@20 M@26'), 23_000), 23_000)).toBeCloseTo(86);
});

const anyTime = fc.nat(110_000);
const anyMoves = fc
  .array(fc.record({ kind: fc.constantFrom('find', 'miss'), at: anyTime }))
  .map((moves) => moves.toSorted((a, b) => a.at - b.at));

test('life stays within 0 to 100', () => {
  fc.assert(
    fc.property(anyMoves, anyTime, (moves, time) => {
      const level = levelAt(replay(moves, time), time);
      expect(level).toBeGreaterThanOrEqual(0);
      expect(level).toBeLessThanOrEqual(100);
    }),
  );
});

test('the frame rate changes nothing', () => {
  fc.assert(
    fc.property(anyMoves, fc.integer({ min: 7, max: 5000 }), (moves, frame) => {
      let game = startGame();
      const runUntil = (end: number) => {
        for (let time = game.time; time < end; time += frame) {
          game = advance(game, { type: 'tick' }, time);
        }
      };
      for (const move of moves) {
        runUntil(move.at);
        game = play(game, move);
      }
      runUntil(220_000);
      expect([game.life, game.time]).toEqual([replay(moves), endsAt(replay(moves))]);
    }),
    { numRuns: 25 },
  );
});
