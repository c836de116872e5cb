import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealGrid } from '../../../src/domain/game/deck.ts';
import { advance, type GameEvent } from '../../../src/domain/game/game.ts';
import { lessonToCsv } from '../../../src/domain/race/lessonCsv.ts';
import { afterMoves, judgeClaim, MAX_MOVES, NO_PROGRESS } from '../../../src/domain/race/moves.ts';
import { MAX_RACERS, openRace } from '../../../src/domain/race/race.ts';
import { join } from '../../../src/domain/race/seats.ts';
import { outcome, valueOf } from '../outcome.ts';
import { startGame } from '../game/games.ts';

const FIRST = startGame();
const { source, seed } = FIRST.setup;
const RACE = {
  ...openRace({ id: 'r', host: 'desk', mode: { kind: 'classic' }, source, seed }, undefined, 0),
  startsAt: 0,
};
const grids = {
  length: FIRST.deck.words.length,
  grid: (index: number) => dealGrid(FIRST.deck, seed, index),
};

test('the server’s replay of a phone’s paths is the phone’s own game', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat(20_000)), { maxLength: 15 }), (tries) => {
      let [game, progress, at] = [FIRST, NO_PROGRESS, 0];
      for (const [isRight, pause] of tries) {
        at += pause;
        const path = game.grid.path.slice(isRight ? 0 : 1);
        const events: GameEvent[] = [
          { type: 'press', cell: path[0] },
          { type: 'enter', cells: path.slice(1) },
          { type: 'release' },
        ];
        for (const event of events) game = advance(game, event, at);
        const judged = judgeClaim(RACE, grids, progress, { kind: 'path', at, path }, at);
        if (judged) progress = afterMoves(RACE, progress, [judged]);
      }
      expect([progress.moves, progress.life]).toEqual([game.moves, game.life]);
    }),
    { numRuns: 30 },
  );
});

test('a pupil’s moves stop counting at the limit', () => {
  const lesson = { ...RACE, mode: { kind: 'lesson', cover: false } } as const;
  const hint = { kind: 'hint', at: 0 } as const;
  const next = (made: number) => {
    const progress = afterMoves(
      lesson,
      NO_PROGRESS,
      Array.from({ length: made }, () => hint),
    );
    return judgeClaim(lesson, grids, progress, hint, 0);
  };
  expect([next(MAX_MOVES - 1), next(MAX_MOVES)]).toEqual([hint, undefined]);
});

test('a race takes 200 players and no more', () => {
  const joining = (race, index: number) =>
    join(race, { name: `P${index}`, device: `d${index}` }, false, -1);
  const full = Array.from({ length: MAX_RACERS }).reduce(
    (race, _, index) => valueOf(joining(race, index)),
    RACE,
  );
  expect(outcome(joining(full, MAX_RACERS))).toBe('race-full');
});

test('a seat is kept for the next race, unless it has been away for half an hour', () => {
  const before = valueOf(join(RACE, { name: 'Ann', device: 'phone' }, false, 0));
  expect([29, 30].map((minutes) => openRace(RACE, before, minutes * 60_000).seats.length)).toEqual([
    1, 0,
  ]);
});

test('a lesson’s CSV has a row for each pupil and word, and a name stays text', () => {
  const found = [{ took: 2500, hints: 1, misses: 0 }];
  const pupils = [{ name: '=Ann', found, stuck: { took: 9000, hints: 2, misses: 12 } }];
  const wording = { columns: ['N', 'W', 'S', 'H', 'M', 'F'], yes: 'y', no: 'n' };
  expect(lessonToCsv({ words: ['CAT', 'OWL', 'EMU'], pupils }, wording, ',').split('\r\n')).toEqual(
    [
      '\uFEFFN;W;S;H;M;F',
      '\'=Ann;CAT;"2,5";1;0;y',
      '\'=Ann;OWL;"9,0";2;12;n',
      "'=Ann;EMU;;;;n",
      '',
    ],
  );
});
