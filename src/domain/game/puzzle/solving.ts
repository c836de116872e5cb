import { spell } from '../game.ts';
import type { Path } from '../grid.ts';
import { trace, type Goal, type TraceEvent, type Tracing } from '../tracing.ts';
import { DAILY_WORDS, KEY_PLACE, type Puzzle } from './deal.ts';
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

export function isKey({ place }: Pick<HiddenWord, 'place'>, { puzzle }: PuzzleView): boolean {
  return puzzle.riddle !== undefined && place === KEY_PLACE;
}

/** Whether the word's first cell is marked from the start. */
export function isMarked(word: HiddenWord, view: PuzzleView): boolean {
  return view.puzzle.isSecret && !isKey(word, view);
}

/** The cells of a word that hints have shown, with a marked first one. */
export function hintedCells(word: HiddenWord, view: PuzzleView): Path {
  const hints = hintsOn(word, view.progress);
  return word.path.slice(0, hints > 0 && isMarked(word, view) ? hints + 1 : hints);
}

/** The filler that has gone out: an eighth of it for each word beside the key word. */
export function cellsOut({ puzzle, progress }: PuzzleView): Path {
  const filler = puzzle.riddle?.filler ?? [];
  const found = placesOf('find', progress).filter((place) => place !== KEY_PLACE);
  return filler.slice(0, Math.round((filler.length * found.length) / DAILY_WORDS));
}

export function bonusesFound({ puzzle, progress }: PuzzleView): string[] {
  return placesOf('bonus', progress).flatMap((place) => puzzle.themeWords?.[place] ?? []);
}

/** A symbol for each word, in the order of finding: yellow after a hint. It gives nothing away. */
export function puzzleSymbols(view: PuzzleView): string {
  const hinted = placesOf('hint', view.progress);
  const symbols = placesOf('find', view.progress).map((place) => {
    if (isKey({ place }, view)) return '🔑';
    return hinted.includes(place) ? '🟨' : '🟩';
  });
  return symbols.join('') + '⭐'.repeat(placesOf('bonus', view.progress).length);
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

  const { tracing, checked } = trace(
    before,
    avoiding(cellsOut(before), event),
    goalOf(before, left),
  );
  const traced = { ...before, ...tracing };
  return checked ? check(traced, checked, now) : traced;
}

/** A drag passes over an empty cell without entering it, and a press on one drops the selection. */
function avoiding(empty: Path, event: TraceEvent): TraceEvent {
  if (event.type === 'enter') {
    return { ...event, cells: event.cells.filter((cell) => !empty.includes(cell)) };
  }
  return 'cell' in event && empty.includes(event.cell) ? { type: 'cancel' } : event;
}

function goalOf(view: PuzzleView, left: readonly HiddenWord[]): Goal {
  const grid = gridOf(view);
  return {
    isWord: (path) => left.some(({ word }) => word.join('') === spell(grid, path)),
    beginsWord: (path) => left.some(({ word }) => word.join('').startsWith(spell(grid, path))),
    maxTaps: Infinity,
    followsHint: view.news?.kind === 'hint',
  };
}

function check(game: PuzzleGame, path: Path, now: number): PuzzleGame {
  const grid = gridOf(game);
  const text = spell(grid, path);
  const word = grid.words.find((each) => each.word.join('') === text);
  if (word && wordsLeft(game).includes(word)) {
    return withMove(game, { kind: 'find', place: word.place, at: now }, { kind: 'find', word });
  }
  return { ...game, news: word ? { kind: 'repeat', word } : { kind: 'miss', path } };
}

/** Helps with the word that the player has begun to select, or else with the one hinted before. The key word is listed last. */
function hint(game: PuzzleGame, left: readonly HiddenWord[], now: number): PuzzleGame {
  const open = left.filter((word) => hintedCells(word, game).length < word.path.length);
  const word =
    open.find((each) => each.path[0] === game.selection[0] && !isKey(each, game)) ??
    open.find((each) => hintsOn(each, game.progress) > 0) ??
    open[0];
  if (!word) return game;
  return withMove(game, { kind: 'hint', place: word.place, at: now }, { kind: 'hint', word });
}

function withMove(game: PuzzleGame, move: PuzzleMove, news: News): PuzzleGame {
  const { progress } = game;
  return { ...game, progress: { ...progress, moves: [...progress.moves, move] }, news };
}
