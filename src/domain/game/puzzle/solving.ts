import { spell } from '../game.ts';
import type { Path } from '../grid.ts';
import { endingsOf, trace, type Goal, type TraceEvent, type Tracing } from '../tracing.ts';
import type { Puzzle } from './deal.ts';
import type { HiddenWord, PuzzleGrid } from './layout.ts';
import { placesOf, type Progress, type PuzzleMove } from './progress.ts';

/** A puzzle in play. */
export interface Solving extends Tracing {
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
export type Shown = Omit<Solving, keyof Tracing>;

const NO_GRID: PuzzleGrid = { letters: [], words: [] };

export function gridOf({ puzzle, progress }: Shown): PuzzleGrid {
  return puzzle.grids[progress.page] ?? puzzle.grids[0] ?? NO_GRID;
}

/** The words of the grid on screen that are still to be found. */
export function wordsLeft(shown: Shown): HiddenWord[] {
  const found = placesOf('find', shown.progress);
  return gridOf(shown).words.filter(({ place }) => !found.includes(place));
}

export function isSolved(shown: Shown): boolean {
  const isLastGrid = shown.progress.page >= shown.puzzle.grids.length - 1;
  return isLastGrid && wordsLeft(shown).length === 0;
}

export function hintsOn({ place }: HiddenWord, progress: Progress): number {
  return placesOf('hint', progress).filter((each) => each === place).length;
}

/** The cells of a word that hints have shown. A secret word's first cell is marked from the start. */
export function hintedCells(word: HiddenWord, { puzzle, progress }: Shown): Path {
  const hints = hintsOn(word, progress);
  return word.path.slice(0, hints > 0 && puzzle.isSecret ? hints + 1 : hints);
}

export function bonusesFound({ puzzle, progress }: Shown): string[] {
  return placesOf('bonus', progress).flatMap((place) => puzzle.bonusWords[place] ?? []);
}

/** A square for each word, in the order of finding: yellow after a hint. It gives nothing away. */
export function puzzleSquares(progress: Progress): string {
  const hinted = placesOf('hint', progress);
  const squares = placesOf('find', progress).map((place) => (hinted.includes(place) ? '🟨' : '🟩'));
  return squares.join('') + '⭐'.repeat(placesOf('bonus', progress).length);
}

export function solve(before: Solving, event: PuzzleEvent, now: number): Solving {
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
    mostTaps: Infinity,
  };
}

function check(solving: Solving, path: Path, now: number): Solving {
  const grid = gridOf(solving);
  const text = spell(grid, path);
  const word = grid.words.find((each) => each.word.join('') === text);
  if (word && wordsLeft(solving).includes(word)) {
    return withMove(solving, { kind: 'find', place: word.place, at: now }, { kind: 'find', word });
  }
  if (word) return { ...solving, news: { kind: 'repeat', word } };
  if (bonusesFound(solving).includes(text)) return { ...solving, news: { kind: 'bonus', text } };
  return takeBonus(solving, [path], now) ?? { ...solving, news: { kind: 'miss', path } };
}

function takeBonus(solving: Solving, paths: readonly Path[], now: number): Solving | undefined {
  const { bonusWords } = solving.puzzle;
  const grid = gridOf(solving);
  const known = [...bonusesFound(solving), ...grid.words.map(({ word }) => word.join(''))];
  const text = paths
    .map((path) => spell(grid, path))
    .find((each) => bonusWords.includes(each) && !known.includes(each));
  if (text === undefined) return undefined;
  const move: PuzzleMove = { kind: 'bonus', place: bonusWords.indexOf(text), at: now };
  return withMove(solving, move, { kind: 'bonus', text });
}

/** Helps with the word that the player has begun to select, or else with the one hinted before. */
function hint(solving: Solving, left: readonly HiddenWord[], now: number): Solving {
  const open = left.filter((word) => hintedCells(word, solving).length < word.path.length);
  const word =
    open.find(({ path }) => path[0] === solving.selection[0]) ??
    open.find((each) => hintsOn(each, solving.progress) > 0) ??
    open[0];
  if (!word) return solving;
  return withMove(solving, { kind: 'hint', place: word.place, at: now }, { kind: 'hint', word });
}

function withMove(solving: Solving, move: PuzzleMove, news: News): Solving {
  const { progress } = solving;
  return { ...solving, progress: { ...progress, moves: [...progress.moves, move] }, news };
}
