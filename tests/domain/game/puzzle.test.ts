import { describe, expect, test } from 'vitest';
import { isoDate } from '../../../src/domain/calendar.ts';
import {
  FIRST_PUZZLE_DAY,
  FIRST_RIDDLE_DAY,
  puzzleNumber,
} from '../../../src/domain/game/daily.ts';
import { timedList } from '../../../src/domain/game/ownLists.ts';
import { themeOf, type PuzzleGrid } from '../../../src/domain/game/puzzle/deal.ts';
import {
  dailyPuzzleResult,
  progressIn,
  starsFor,
} from '../../../src/domain/game/puzzle/progress.ts';
import { riddleOf } from '../../../src/domain/game/puzzle/riddles.ts';
import {
  bonusesFound,
  cellsOut,
  hintedCells,
  isSolved,
  puzzleSymbols,
  solve,
  type PuzzleGame,
} from '../../../src/domain/game/puzzle/solving.ts';
import { hash } from '../../../src/domain/game/random.ts';
import { dailyStreaks } from '../../../src/domain/game/results.ts';
import { UNSELECTED } from '../../../src/domain/game/tracing.ts';
import { dealPuzzle } from '../../../src/state/game/puzzle.ts';
import { riddlesFor } from '../../../src/words/lists.ts';
import { valueOf } from '../outcome.ts';
import { blockedFor, shows, traces } from './bruteForce.ts';
import { deckFor, ENGLISH } from './games.ts';

const dealOwn = (words: readonly string[], options = {}, round = 0) =>
  dealPuzzle({ list: 'own', own: { ...timedList(words), ...options } }, { round });

function expectSound({ letters, words }: PuzzleGrid) {
  const cells = words.flatMap(({ path }) => path);
  expect(letters.filter(Boolean)).toHaveLength(100);
  expect(new Set(cells).size).toBe(cells.length);
  expect(cells.length).toBeLessThanOrEqual(60);
  for (const { word, path } of words) {
    const found = traces(letters, word);
    expect(found).toContainEqual(path);
    expect(found.flat().filter((cell) => !path.includes(cell))).toEqual([]);
  }
}

test('puzzles are numbered from 1 December 2026', () => {
  expect(isoDate(FIRST_PUZZLE_DAY)).toBe('2026-12-01');
  expect([-1, 0, 31].map((later) => puzzleNumber(FIRST_PUZZLE_DAY + later))).toEqual([
    undefined,
    1,
    32,
  ]);
});

describe.each([
  ['en', 1724629490],
  ['hu', 931590337],
  ['bn', 1867060333],
] as const)('the puzzles with a theme in %s', async (list, fingerprint) => {
  const days = Array.from({ length: 60 }, (_, index) => FIRST_PUZZLE_DAY + index * 61);
  const puzzles = await Promise.all(
    days.map((day) => dealPuzzle({ list, day }, { kind: 'theme' })),
  );
  const grids = puzzles.flatMap((puzzle) => valueOf(puzzle).grids);

  test('have eight words of one theme, each only on its own cells', async () => {
    for (const [index, grid] of grids.entries()) {
      const theme = await deckFor({ list, theme: themeOf(days[index] ?? 0) });
      const known = theme.words.map((word) => word.join(''));
      expect(grid.words.filter(({ shown }) => known.includes(shown))).toHaveLength(8);
      expectSound(grid);
    }
  });

  test('show no blocked word', async () => {
    const blocked = await blockedFor({ list, theme: 'all' });
    expect(blocked.filter((word) => grids.some(({ letters }) => shows(letters, word)))).toEqual([]);
  });

  // Saved progress and shared links depend on this. Never change these numbers.
  test('stay as they were released', () => {
    expect(hash(grids.flatMap(({ letters }) => letters).join(''))).toBe(fingerprint);
  });
});

describe.each([
  ['en', 381, 60, 3532121267],
  ['hu', 192, 30, 8429921],
  ['bn', 98, 30, 1193651944],
] as const)('the puzzles with a riddle in %s', async (list, count, daysApart, fingerprint) => {
  const sets = await riddlesFor(list);
  const riddleOn = (index: number) =>
    riddleOf(sets, FIRST_RIDDLE_DAY + index) ?? expect.unreachable();
  const answersOn = (index: number) => [...riddleOn(index).words, riddleOn(index).key];
  const deal = async (index: number) =>
    valueOf(await dealPuzzle({ list, day: FIRST_RIDDLE_DAY + index })).grids[0];
  const indexes = Array.from({ length: count }, (_, index) => index);

  test('begin on the day on which the themes end', () => {
    expect(sets.at(-1)?.from).toBe(isoDate(FIRST_RIDDLE_DAY));
  });

  test('have each riddle once, with none of its answers in it', () => {
    expect(new Set(indexes.map((index) => riddleOn(index).text)).size).toBe(count);
    for (const index of indexes) {
      const inRiddle = riddleOn(index)
        .text.toLowerCase()
        .split(/[^\p{L}\p{M}]+/u);
      expect(answersOn(index).filter((word) => inRiddle.includes(word))).toEqual([]);
    }
  });

  test(`have no word twice within ${daysApart} days, even as they come round again`, () => {
    const lastSeen = new Map<string, number>();
    for (let index = 0; index < count + daysApart; index += 1) {
      for (const word of answersOn(index)) {
        expect(index - (lastSeen.get(word) ?? -Infinity), word).toBeGreaterThan(daysApart);
        lastSeen.set(word, index);
      }
    }
  });

  test('are all dealt, with nine words on their own cells and no blocked one', async () => {
    const blocked = await blockedFor({ list, theme: 'all' });
    let letters = '';
    for (const index of indexes) {
      const grid = await deal(index);
      expect(grid.words, riddleOn(index).text).toHaveLength(9);
      expectSound(grid);
      expect(blocked.filter((word) => shows(grid.letters, word))).toEqual([]);
      letters += grid.letters.join('');
    }
    // Saved progress and shared links depend on this. Never change these numbers.
    expect(hash(letters)).toBe(fingerprint);
  });

  test('come round again on new grids', async () => {
    expect(riddleOn(count)).toEqual(riddleOn(0));
    expect((await deal(count)).letters).not.toEqual((await deal(0)).letters);
  });
});

test('puzzles that are added later change no day before them', () => {
  const first = { from: '2027-01-01', lines: 'A | a | a\nB | b | b' };
  const week = (...sets) =>
    [-1, 0, 1, 2, 3, 4, 5]
      .map((day) => riddleOf(sets, FIRST_RIDDLE_DAY + day)?.text ?? '-')
      .join('');
  expect([week(first), week({ from: '2027-01-04', lines: 'C | c | c' }, first)]).toEqual([
    '-ABABAB',
    '-ABACAB',
  ]);
});

test('no hint earns three stars, up to three earn two, and more earn one', () => {
  expect([0, 1, 3, 4].map(starsFor)).toEqual([3, 2, 2, 1]);
});

describe('an own list', () => {
  test.each([
    [12, [6, 6]],
    [10, [10]],
    [1, [1]],
  ])('of %i short words is shared out as %j', async (length, sizes) => {
    const words = 'cat dog hen pig cow fox owl bee ant elk yak emu'.split(' ').slice(0, length);
    const { grids } = valueOf(await dealOwn(words));
    expect(grids.map((grid) => grid.words.length)).toEqual(sizes);
    grids.forEach(expectSound);
  });

  test.each([
    ['500 words', async () => (await deckFor(ENGLISH)).written.slice(0, 500)],
    ['rhymes', async () => 'cat bat hat mat rat sat pat fat vat tat'.split(' ')],
    [
      'the longest words',
      async () => ['uncharacteristically', 'internationalisation', 'counterrevolutionary', 'it'],
    ],
    ['words with a rude part', async () => ['grape', 'class', 'peacock', 'title']],
    ['one doubled letter', async () => ['qq']],
  ])('of %s has each word once', async (_, wordsOf) => {
    const words = await wordsOf();
    const { grids } = valueOf(await dealOwn(words, { small: true }));
    expect(grids.flatMap((grid) => grid.words.map(({ shown }) => shown)).toSorted()).toEqual(
      words.toSorted(),
    );
    expect(grids.filter((grid) => grid.words.length > 10)).toEqual([]);
    grids.forEach(expectSound);
  });

  test.each([[['fish', 'goldfish']], [['star', 'rats']], [['ice cream', 'icecream']]])(
    'keeps %j on different grids',
    async (words) => expect(valueOf(await dealOwn(words)).grids).toHaveLength(2),
  );

  test('can run straight, to the right and down only', async () => {
    const { grids } = valueOf(
      await dealOwn(['playground', 'grass', 'swing', 'slide', 'ball'], { straight: true }),
    );
    for (const { path } of grids.flatMap(({ words }) => words)) {
      const strides = new Set(path.slice(1).map((cell, index) => cell - (path[index] ?? 0)));
      expect([[1], [10]]).toContainEqual([...strides]);
    }
    grids.forEach(expectSound);
  });

  test('with straight words bends the one that no row holds', async () => {
    const { grids } = valueOf(await dealOwn(['occasionally', 'cat'], { straight: true }));
    expect(grids.flatMap(({ words }) => words)).toHaveLength(2);
    grids.forEach(expectSound);
  });

  test('lies differently in each round', async () => {
    const [first, again, next] = await Promise.all(
      [0, 0, 1].map((round) => dealOwn(['cat'], {}, round)),
    );
    expect(again).toEqual(first);
    expect(next).not.toEqual(first);
  });

  test('of look-alike words is refused, and does not hang', async () => {
    const words = Array.from({ length: 500 }, (_, index) =>
      index.toString(2).padStart(20, '0').replaceAll('0', 'a').replaceAll('1', 'b'),
    );
    expect(await dealOwn(words)).toEqual({ ok: false, problem: 'too-alike' });
  });
});

describe('game', () => {
  const chicken = {
    place: 0,
    word: 'CHICKEN'.split(''),
    path: [0, 1, 2, 3, 4, 5, 6],
    shown: 'CHICKEN',
    clue: '',
  };
  const owl = { place: 1, word: 'OWL'.split(''), path: [20, 21, 22], shown: 'OWL', clue: '' };
  const letters = 'CHICKENXXXXXXXXXXXXXOWL'.padEnd(100, 'X').split('');
  const puzzle = {
    grids: [{ letters, words: [chicken, owl] }],
    isSecret: true,
    themeWords: ['CHICKEN', 'OWL', 'CHICK'],
  };
  const fresh: PuzzleGame = {
    ...UNSELECTED,
    puzzle,
    progress: progressIn([], { list: 'en', day: FIRST_PUZZLE_DAY }),
    news: null,
  };

  const send = (game, event) => solve(game, event, 0);
  const tap = (game, cells) => cells.map((cell) => ({ type: 'tap', cell })).reduce(send, game);
  const drag = (game, [cell, ...cells]: number[]) =>
    [{ type: 'press', cell }, { type: 'enter', cells }, { type: 'release' }].reduce(send, game);
  const hint = (game) => send(game, { type: 'hint' });

  test('a wrong trace costs nothing, and a word counts once', () => {
    expect(drag(fresh, [22, 21, 20])).toMatchObject({
      progress: fresh.progress,
      news: { kind: 'miss' },
    });
    const twice = drag(drag(fresh, owl.path), owl.path);
    expect([twice.progress.moves.length, twice.news?.kind, isSolved(twice)]).toEqual([
      1,
      'repeat',
      false,
    ]);
  });

  test('taps are checked after each one, whatever stray ones came first', () => {
    expect(tap(fresh, [31, 30, ...owl.path]).news).toEqual({ kind: 'find', word: owl });
  });

  test('a bonus that an earlier release saved stays in the result', () => {
    const progress = { ...fresh.progress, moves: [{ kind: 'bonus', place: 2, at: 0 } as const] };
    const solved = drag(hint(drag({ ...fresh, progress }, chicken.path)), owl.path);
    expect([bonusesFound(solved), puzzleSymbols(solved)]).toEqual([['CHICK'], '🟩🟨⭐']);
  });

  test('after a hint, a word is accepted whether its taps begin again or carry on', () => {
    const hinted = hint(tap(fresh, [20]));
    const touch = (game, cell) => send(send(game, { type: 'touch', cell }), { type: 'lift', cell });
    const games = [tap(hinted, owl.path), tap(hinted, [21, 22]), owl.path.reduce(touch, hinted)];
    expect(games.map(({ news }) => news.kind)).toEqual(['find', 'find', 'find']);
  });

  describe('with a riddle', async () => {
    const dealt = valueOf(await dealPuzzle({ list: 'en', day: FIRST_RIDDLE_DAY }));
    const riddle = { ...fresh, puzzle: dealt };
    const paths = dealt.grids[0].words.map(({ path }) => path);
    const [eight, key] = [paths.slice(0, 8), paths[8]];

    test('each of the eight words puts out an eighth of the filler, which cannot be traced', () => {
      const filler = 100 - paths.flat().length;
      let game = riddle;
      for (const [index, path] of eight.entries()) {
        game = drag(game, path);
        expect(Math.abs(cellsOut(game).length - (filler * (index + 1)) / 8)).toBeLessThanOrEqual(
          0.5,
        );
      }
      expect(new Set([...cellsOut(game), ...paths.flat()]).size).toBe(100);
      for (const cell of cellsOut(game)) {
        const fromBeside = send(tap(game, [cell + 1]), { type: 'enter', cells: [cell] });
        expect([...tap(game, [cell]).selection, ...fromBeside.selection]).not.toContain(cell);
      }
      expect([isSolved(game), isSolved(drag(game, key))]).toEqual([false, true]);
    });

    test('the key word can be found first, and puts nothing out', () => {
      const game = drag(riddle, key);
      expect([cellsOut(game), puzzleSymbols(drag(game, eight[0]))]).toEqual([[], '🔑🟩']);
    });

    test('hints reach the key word last, and begin with its first letter', () => {
      const keyWord = dealt.grids[0].words[8];
      expect(hintedCells(keyWord, hint(tap(riddle, [key[0]])))).toEqual([]);
      expect(hintedCells(keyWord, hint(eight.reduce(drag, riddle)))).toEqual([key[0]]);
    });
  });

  test('hints show the next letter of one word, or of the word that was begun', () => {
    expect(hintedCells(chicken, hint(hint(fresh)))).toEqual([0, 1, 2]);
    expect(hintedCells(owl, hint(tap(fresh, [20])))).toEqual([20, 21]);
    expect(Array.from({ length: 20 }).reduce<PuzzleGame>(hint, fresh).progress.moves).toHaveLength(
      8,
    );
  });
});

test.each([
  ['on its day', '12-02T09:00', '12-02T09:10', 1],
  ['across midnight', '12-02T23:55', '12-03T00:10', 1],
  ['a day late', '12-03T00:05', '12-03T00:10', 0],
  ['long after it was begun', '12-02T23:55', '12-03T09:00', 0],
])('a puzzle solved %s', (_, from, to, streak) => {
  const day = FIRST_PUZZLE_DAY + 1;
  const moves = [from, to].map((time, place) => ({
    kind: 'find' as const,
    place,
    at: Date.parse(`2026-${time}`),
  }));
  const result = dailyPuzzleResult('en', day, { ...progressIn([], { list: 'en', day }), moves });
  expect(dailyStreaks([result], day + 1).current).toBe(streak);
});
