import { spell } from '../game.ts';
import type { Path } from '../grid.ts';
import { endingsOf, trace, type Goal, type TraceEvent, type Tracing } from '../tracing.ts';
import type { Puzzle } from './deal.ts';
import type { HiddenWord, PuzzleGrid } from './layout.ts';
import { placesOf, type Progress, type PuzzleMove } from './progress.ts';

/** A puzzle in play. */
export interface PuzzleGame extends Tracing {
  readonly puzzle: Puzzle;
  readonly progress: Progress;
  /** The outcome of the latest trace or hint, which the screen reports. */
  readonly news: News | null;
}

export type News =
  | { readonly kind: 'find' | 'hint' | 'repeat'; readonly word: HiddenWord }
  | { readonly kind: 'bonus'; readonly text: string }
  | { readonly kind: 'miss'; readonly path: Path };

export type PuzzleEvent = TraceEvent | { readonly type: 'hint' } | { readonly type: 'next-grid' };

/** A puzzle in play without its selection, which changes with every pointer move. */
export type PuzzleView = Omit<PuzzleGame, keyof Tracing>;

const NO_GRID: PuzzleGrid = { letters: [], words: [] };

export function gridOf({ puzzle, progress }: PuzzleView): PuzzleGrid {
  return puzzle.grids[progress.page] ?? puzzle.grids[0] ?? NO_GRID;
}

/** The words of the grid on screen that are still to be found. */
export function wordsLeft(view: PuzzleView): HiddenWord[] {
  const found = placesOf('find', view.progress);
  return gridOf(view).words.filter(({ place }) => !found.includes(place));
}

export function isSolved(view: PuzzleView): boolean {
  const isLastGrid = view.progress.page >= view.puzzle.grids.length - 1;
  return isLastGrid && wordsLeft(view).length === 0;
}

export function hintsOn({ place }: HiddenWord, progress: Progress): number {
  return placesOf('hint', progress).filter((each) => each === place).length;
}

/** The cells of a word that hints have shown. A secret word's first cell is marked from the start. */
export function hintedCells(word: HiddenWord, { puzzle, progress }: PuzzleView): Path {
  const hints = hintsOn(word, progress);
  return word.path.slice(0, hints > 0 && puzzle.isSecret ? hints + 1 : hints);
}

export function bonusesFound({ puzzle, progress }: PuzzleView): string[] {
  return placesOf('bonus', progress).flatMap((place) => puzzle.bonusWords[place] ?? []);
}

/** A square for each word, in the order of finding: yellow after a hint. It gives nothing away. */
export function puzzleSquares(progress: Progress): string {
  const hinted = placesOf('hint', progress);
  const squares = placesOf('find', progress).map((place) => (hinted.includes(place) ? '🟨' : '🟩'));
  return squares.join('') + '⭐'.repeat(placesOf('bonus', progress).length);
}

export function solve(before: PuzzleGame, event: PuzzleEvent, now: number): PuzzleGame {
  const left = wordsLeft(before);
  if (event.type === 'next-grid') {
    if (left.length > 0 || isSolved(before)) return before;
    const progress = { ...before.progress, page: before.progress.page + 1 };
    return { ...before, progress, news: null };
  }
  if (left.length === 0) return before;
  if (event.type === 'hint') return hint(before, left, now);

  const { tracing, checked } = trace(before, event, goalOf(gridOf(before), left));
  const traced = { ...before, ...tracing };
  if (checked) return check(traced, checked, now);
  // A tapped bonus leaves the selection standing, since it may be the start of a hidden word.
  const isTap = event.type === 'tap' || event.type === 'lift';
  return (isTap && takeBonus(traced, endingsOf(traced.selection), now)) || traced;
}

function goalOf(grid: PuzzleGrid, left: readonly HiddenWord[]): Goal {
  return {
    isWord: (path) => left.some(({ word }) => word.join('') === spell(grid, path)),
    beginsWord: (path) => left.some(({ word }) => word.join('').startsWith(spell(grid, path))),
    maxTaps: Infinity,
  };
}

function check(game: PuzzleGame, path: Path, now: number): PuzzleGame {
  const grid = gridOf(game);
  const text = spell(grid, path);
  const word = grid.words.find((each) => each.word.join('') === text);
  if (word && wordsLeft(game).includes(word)) {
    return withMove(game, { kind: 'find', place: word.place, at: now }, { kind: 'find', word });
  }
  if (word) return { ...game, news: { kind: 'repeat', word } };
  if (bonusesFound(game).includes(text)) return { ...game, news: { kind: 'bonus', text } };
  return takeBonus(game, [path], now) ?? { ...game, news: { kind: 'miss', path } };
}

function takeBonus(game: PuzzleGame, paths: readonly Path[], now: number): PuzzleGame | undefined {
  const { bonusWords } = game.puzzle;
  const grid = gridOf(game);
  const known = [...bonusesFound(game), ...grid.words.map(({ word }) => word.join(''))];
  const text = paths
    .map((path) => spell(grid, path))
    .find((each) => bonusWords.includes(each) && !known.includes(each));
  if (text === undefined) return undefined;
  const move: PuzzleMove = { kind: 'bonus', place: bonusWords.indexOf(text), at: now };
  return withMove(game, move, { kind: 'bonus', text });
}

/** Helps with the word that the player has begun to select, or else with the one hinted before. */
function hint(game: PuzzleGame, left: readonly HiddenWord[], now: number): PuzzleGame {
  const open = left.filter((word) => hintedCells(word, game).length < word.path.length);
  const word =
    open.find(({ path }) => path[0] === game.selection[0]) ??
    open.find((each) => hintsOn(each, game.progress) > 0) ??
    open[0];
  if (!word) return game;
  return withMove(game, { kind: 'hint', place: word.place, at: now }, { kind: 'hint', word });
}

function withMove(game: PuzzleGame, move: PuzzleMove, news: News): PuzzleGame {
  const { progress } = game;
  return { ...game, progress: { ...progress, moves: [...progress.moves, move] }, news };
}
