import { describe, expect, test } from 'vitest';
import { advance, lifeLevel } from '../../../src/domain/game/game.ts';
import { emojiRow, foundWords } from '../../../src/domain/game/recap.ts';
import { resultOf } from '../../../src/domain/game/results.ts';
import { fromSavedGame, toSavedGame } from '../../../src/domain/game/savedGame.ts';
import { drag, movesOf, play, startGame, startLesson, trace } from './games.ts';

/** A game ten seconds in, whose word is planted along the top row and also runs down the side. */
function gameWith(word: string) {
  const letters = Array.from({ length: 100 }, () => 'X');
  const path = word.split('').map((letter, cell) => {
    letters[cell] = letters[cell * 10] = letter;
    return cell;
  });
  return {
    ...startGame(),
    time: 10_000,
    grid: { word: word.split(''), letters, path, shown: word, clue: '' },
  };
}

const tap = (game, cell) => advance(game, { type: 'tap', cell }, game.time);
const send = (game, type, time = game.time) => advance(game, { type }, time);
const hint = (game) => send(game, 'hint');

describe('a release', () => {
  test.each([
    ['the planted path', 'FROG', [0, 1, 2, 3], 'find', 100],
    ['another path with the same letters', 'FROG', [0, 10, 20, 30], 'find', 100],
    ['a drag that strayed and went on', 'FROG', [0, 1, 12, 2, 12, 2, 3], 'find', 100],
    ['a palindrome backwards', 'KAYAK', [4, 3, 2, 1, 0], 'find', 100],
    ['the word backwards', 'FROG', [3, 2, 1, 0], 'miss', 85],
    ['one cell too far', 'FROG', [0, 1, 2, 3, 4], 'miss', 85],
    ['one cell', 'FROG', [0], 'miss', 85],
  ])('judges %s', (_, word, path, verdict, life) => {
    const game = trace(gameWith(word), path);
    expect([game.verdict?.kind, lifeLevel(game), game.selection]).toEqual([verdict, life, []]);
  });

  test('brings a new grid after a find, and keeps the grid after a miss', () => {
    const game = startGame();
    expect(play(game, { kind: 'find', at: 1 }).grid.word).not.toEqual(game.grid.word);
    expect(play(game, { kind: 'miss', at: 1 }).grid).toBe(game.grid);
  });

  test('checks once, and only after a press', () => {
    expect(send(startGame(), 'release').moves).toEqual([]);
    expect(send(trace(startGame(), [0, 1]), 'release').moves).toHaveLength(1);
  });

  test.each(['cancel', 'pause'])('costs nothing after %s', (type) => {
    const game = send(send(send(drag(gameWith('FROG'), [0, 1]), type), 'resume'), 'release');
    expect([game.selection, game.moves, lifeLevel(game)]).toEqual([[], [], 90]);
  });

  test('does nothing if life ran out during the drag', () => {
    const game = send(drag(gameWith('FROG'), [0, 1, 2, 3]), 'release', 100_000);
    expect(game).toMatchObject({ phase: 'over', selection: [], moves: [] });
  });
});

test.each([
  ['are checked at the length of the word', [0, 1, 2, 3], 'find', 100],
  ['can miss', [0, 1, 2, 12], 'miss', 85],
  ['start afresh at no cost', [0, 1, 2, 55], undefined, 90],
  ['can be taken back', [0, 1, 11, 11, 2, 3], 'find', 100],
])('taps %s', (_, cells, verdict, life) => {
  const game = cells.reduce(tap, gameWith('FROG'));
  expect([game.verdict?.kind, lifeLevel(game)]).toEqual([verdict, life]);
});

test('dealing ahead gives the grids that a find would have dealt', () => {
  const find = (game) => play(game, { kind: 'find', at: game.time + 1 });
  const ahead = send(startGame(), 'deal-ahead');
  expect(find(ahead).grid).toBe(ahead.upcoming);
  expect(find(find(ahead))).toEqual(find(find(startGame())));
});

test('a paused game neither drains nor listens', () => {
  const paused = send(gameWith('FROG'), 'pause');
  expect(trace(paused, [0, 1, 2, 3], 500_000)).toBe(paused);
});

test('a clock that runs backwards gives no life back', () => {
  expect(lifeLevel(send(gameWith('FROG'), 'tick', 5000))).toBe(90);
});

test('found words are listed with the time that each took', () => {
  const game = movesOf('F@4 M@5 F@7').reduce(play, startGame());
  expect(foundWords(game)).toEqual([
    { word: startGame().grid.word.join(''), took: 4000, hints: 0, misses: 0 },
    {
      word: play(startGame(), { kind: 'find', at: 1 }).grid.word.join(''),
      took: 3000,
      hints: 0,
      misses: 1,
    },
  ]);
});

test.each([
  ['a running game comes back paused', 80_000, 'paused'],
  ['a finished game stays finished', 200_000, 'over'],
])('%s', (_, now, phase) => {
  const game = send(movesOf('F@4 F@78.997').reduce(play, startGame()), 'tick', now);
  expect(fromSavedGame(toSavedGame(game, 0, 0), game.deck)).toEqual({
    ...game,
    phase,
    verdict: null,
  });
});

describe('practice', () => {
  const practice = startGame({ kind: 'practice' });
  const { path } = practice.grid;

  test('has no drain, no cost and no result, and ends when asked', () => {
    const game = movesOf('M@1 F@500').reduce(play, practice);
    expect([game.phase, game.life.words, lifeLevel(game)]).toEqual(['running', 1, 100]);
    expect(send(game, 'finish').phase).toBe('over');
    expect(resultOf(game)).toBeUndefined();
  });

  test('hints show one more letter each, up to the whole word', () => {
    expect(hint(hint(practice)).hinted).toBe(2);
    expect(hint(drag(practice, path.slice(0, 3))).hinted).toBe(4);
    expect([...path, ...path].reduce(hint, practice).hinted).toBe(path.length);
    expect(trace(hint(practice), path).hinted).toBe(0);
  });

  test('has hints, which a timed game has not', () => {
    expect(send(startGame(), 'hint').hinted).toBe(0);
  });
});

describe('a finger', () => {
  /** Each stroke comes down on its first cell, slides over the rest, and lifts. */
  const stroke = (game, [cell, ...cells]) =>
    (
      [
        { type: 'touch', cell },
        { type: 'enter', cells },
        { type: 'lift', cell },
      ] as const
    ).reduce((next, event) => advance(next, event, next.time), game);

  test.each([
    ['taps at no cost', [[0], [1], [55]], [55], []],
    ['taps the last cell to take it back', [[0], [1], [1]], [0], []],
    ['taps a whole word', [[0], [1], [2], [3]], [], ['find']],
    ['drags a whole word', [[0, 1, 2, 3]], [], ['find']],
    ['drags on from the last tapped cell', [[0], [1], [1, 2, 3]], [], ['find']],
    ['drags on from a cell beside it', [[0], [1], [2, 3]], [], ['find']],
    ['drags afresh from anywhere else', [[55], [56], [0, 1, 2, 3]], [], ['find']],
    ['drags a word after a stray tap beside it', [[10], [0, 1, 2, 3]], [], ['find']],
    ['taps a word after a stray tap beside it', [[10], [0], [1], [2], [3]], [], ['find']],
    ['misses with a drag that begins a cell early', [[11], [10, 0, 1, 2, 3]], [], ['miss']],
    ['misses with a drag that falls short', [[0, 1]], [], ['miss']],
  ])('%s', (_, strokes, selection, verdicts) => {
    const game = strokes.reduce(stroke, gameWith('FROG'));
    expect([game.selection, game.moves.map(({ kind }) => kind)]).toEqual([selection, verdicts]);
  });

  test.each([
    ['LLAMA', [44, 45, 46, 56, 55]],
    ['FROG', [44, 45, 55, 54]],
    ['AAAH', [44, 45, 55, 54]],
    ['OX', [44, 45]],
  ])('finds %s after a stray tap on any cell nearby', (word, path) => {
    const game = gameWith(word);
    for (const filler of new Set(['Z', ...word.split('')])) {
      const letters = Array.from({ length: 100 }, (_, cell) => word[path.indexOf(cell)] ?? filler);
      const grid = { word: word.split(''), letters, path, shown: word, clue: '' };
      const [first = 0, ...rest] = path;
      const ways = [[path], path.map((cell) => [cell]), [[first], rest]];
      for (const stray of [33, 34, 35, 36, 43, 44, 45, 46, 47, 53, 54, 55, 56, 57, 64, 65, 66]) {
        for (const way of stray === first ? [[path]] : ways) {
          const { moves } = [[stray], ...way].reduce(stroke, { ...game, grid });
          expect([stray, way, moves[0]?.kind]).toEqual([stray, way, 'find']);
        }
      }
    }
  });

  test('that rests on the grid gives way to a pen, which keeps its taps', () => {
    const resting = advance(stroke(gameWith('FROG'), [0]), { type: 'touch', cell: 88 }, 10_000);
    expect(stroke(resting, [1, 2, 3]).verdict?.kind).toBe('find');
  });

  test('that lifts after Escape does nothing', () => {
    const escaped = send(advance(gameWith('FROG'), { type: 'touch', cell: 0 }, 10_000), 'cancel');
    expect(advance(escaped, { type: 'lift', cell: 0 }, 10_000)).toEqual(escaped);
  });
});

test('the emoji row tells quick from slow finds, and those after a miss', () => {
  const game = movesOf('F@5.999 F@11.999 M@12 F@13 F@14').reduce(play, startGame());
  expect(emojiRow(foundWords(game))).toBe('🟩🟨🟥🟩⬛');
});

describe('a lesson', () => {
  const WORDS = ['couldn’t', 'ice cream', 'Well-known'];

  test('has each word once, never drains, and ends with the last find', async () => {
    const almost = movesOf('H@1 M@2 F@500 F@600 H@601 H@602').reduce(
      play,
      await startLesson(WORDS),
    );
    expect([almost.phase, lifeLevel(almost)]).toEqual(['running', 100]);

    const done = play(almost, { kind: 'find', at: 900_000 });
    const found = foundWords(done);
    expect(found.map(({ word }) => word).toSorted()).toEqual([
      'COULDN’T',
      'ICE CREAM',
      'WELL-KNOWN',
    ]);
    expect(found.map(({ hints, misses }) => [hints, misses])).toEqual([
      [1, 1],
      [0, 0],
      [2, 0],
    ]);
    expect(done.phase).toBe('over');
    expect(resultOf(done)).toMatchObject({ mode: 'lesson', time: 900_000, hints: 3, misses: 1 });
  });

  test.each([
    ['ice cream', false, 'ICE CREAM', 'ICECREAM'],
    ['Couldn’t', true, 'Couldn’t', 'couldnt'],
    ['WELL-KNOWN', true, 'well-known', 'wellknown'],
  ])('shows %s as written, and hides only its letters', async (word, small, shown, hidden) => {
    const { grid } = await startLesson([word], small);
    expect([grid.shown, grid.path.map((cell) => grid.letters[cell]).join('')]).toEqual([
      shown,
      hidden,
    ]);
  });

  test.each([
    ['kır', 'kır'],
    ['Maße', 'maße'],
    ['ΣΚΎΛΟΣ', 'σκύλος'],
    ['İzmir', 'izmir'],
  ])('in small letters hides %s as %s', async (word, hidden) => {
    const { grid } = await startLesson([word], 'direct');
    expect(grid.path.map((cell) => grid.letters[cell])).toEqual(hidden.split(''));
  });

  test('from a link of version 2 keeps the grid that it made by way of capitals', async () => {
    expect((await startLesson(['Maße'], true)).grid.word.join('')).toBe('masse');
  });

  test('keeps the hints of its present word through a reload', async () => {
    const game = movesOf('H@1 F@2 H@3 H@4').reduce(play, await startLesson(WORDS));
    expect(fromSavedGame(toSavedGame(game, 0, 0), game.deck).hinted).toBe(2);
  });
});
