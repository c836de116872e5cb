import { dealBoard, dealWord, type Deck } from './deck.ts';
import type { Cell, Path } from './grid.ts';
import type { Board } from './hider.ts';
import { afterMove, endsAt, levelAt, NEW_LIFE, replay, type Life, type Move } from './life.ts';
import { enterCell, tapCell } from './selection.ts';
import { isTimed, type Setup } from './setup.ts';

export interface Game {
  readonly phase: 'running' | 'paused' | 'over';
  readonly setup: Setup;
  readonly deck: Deck;
  readonly moves: readonly Move[];
  /** Milliseconds of play so far. */
  readonly time: number;
  readonly life: Life;
  readonly board: Board;
  /** The board after this one, if it has been dealt ahead to make the find quick. */
  readonly upcoming: Board | null;
  readonly selection: Path;
  /** How many letters of the planted path a practice hint has shown. */
  readonly hinted: number;
  /** The latest move since play began or resumed, for the screen to answer. */
  readonly verdict: Verdict | null;
}

export type Verdict = 'find' | 'miss' | 'lone-cell';

export type GameEvent =
  | { readonly type: 'press' | 'tap'; readonly cell: Cell }
  | { readonly type: 'enter'; readonly cells: Path }
  | { readonly type: 'release' | 'cancel' | 'hint' | 'pause' | 'resume' | 'finish' }
  | { readonly type: 'tick' | 'deal-ahead' };

/** A game as it stands, paused, after some moves. A new game is one with none. */
export function restoreGame(setup: Setup, deck: Deck, moves: readonly Move[], time: number): Game {
  const life = isTimed(setup) ? replay(moves) : moves.reduce(afterPracticeMove, NEW_LIFE);
  const board = dealBoard(deck, setup.seed, life.words);
  const rest = { upcoming: null, selection: [], hinted: 0, verdict: null };
  return settle({ phase: 'paused', setup, deck, moves, time, life, board, ...rest }, time);
}

/** The game after an event at `time`, in milliseconds of play. The drain is settled first. */
export function advance(game: Game, event: GameEvent, time: number): Game {
  if (game.phase === 'over') return game;
  if (event.type === 'finish') return { ...game, phase: 'over', selection: [] };
  if (game.phase === 'paused') {
    return event.type === 'resume' ? { ...game, phase: 'running' } : game;
  }

  const settled = settle(game, Math.max(game.time, time));
  return settled.phase === 'over' ? settled : apply(settled, event);
}

export function lifeLevel(game: Game, time = game.time): number {
  return isTimed(game.setup) ? levelAt(game.life, time) : game.life.level;
}

/** Rounded up, so that it reads 0 only once the game is over. */
export function wholeLife(game: Game, time = game.time): number {
  return Math.ceil(lifeLevel(game, time));
}

export function spell(board: Board, path: Path): string {
  return path.map((cell) => board.letters[cell]).join('');
}

/** Each word that was found, with the milliseconds that it took. */
export function foundWords({ moves, deck, setup }: Game): { word: string; took: number }[] {
  const finds = moves.filter((move) => move.kind === 'find');
  return finds.map(({ at }, index) => ({
    word: dealWord(deck, setup.seed, index).join(''),
    took: at - (finds[index - 1]?.at ?? 0),
  }));
}

function settle(game: Game, time: number): Game {
  const end = isTimed(game.setup) ? endsAt(game.life) : Infinity;
  return time < end ? { ...game, time } : { ...game, phase: 'over', time: end, selection: [] };
}

function apply(game: Game, event: GameEvent): Game {
  switch (event.type) {
    case 'press':
      return { ...game, selection: [event.cell] };
    case 'enter':
      return { ...game, selection: event.cells.reduce(enterCell, game.selection) };
    case 'tap': {
      const tapped = { ...game, selection: tapCell(game.selection, event.cell) };
      return tapped.selection.length === game.board.word.length ? check(tapped) : tapped;
    }
    case 'release':
      return game.selection.length > 0 ? check(game) : game;
    case 'cancel':
      return { ...game, selection: [] };
    case 'pause':
      return { ...game, phase: 'paused', selection: [], verdict: null };
    case 'hint':
      return isTimed(game.setup) ? game : { ...game, hinted: nextHint(game) };
    case 'deal-ahead':
      return { ...game, upcoming: nextBoard(game) };
    default:
      return game;
  }
}

/** The letters are judged, not the path: many boards hold the word a second time by chance. */
function check(game: Game): Game {
  const { board, selection, setup, time } = game;
  const found = spell(board, selection) === board.word.join('');
  const move: Move = { kind: found ? 'find' : 'miss', at: time };
  const life = (isTimed(setup) ? afterMove : afterPracticeMove)(game.life, move);
  const moved = { ...game, moves: [...game.moves, move], life, selection: [] };

  if (!found) {
    return settle({ ...moved, verdict: selection.length === 1 ? 'lone-cell' : 'miss' }, time);
  }
  return { ...moved, board: nextBoard(game), upcoming: null, hinted: 0, verdict: 'find' };
}

function nextBoard({ upcoming, deck, setup, life }: Game): Board {
  return upcoming ?? dealBoard(deck, setup.seed, life.words + 1);
}

/** One letter beyond what hints have shown, or what the player has rightly selected. */
function nextHint({ board, selection, hinted }: Game): number {
  const traced = board.path.findIndex((cell, index) => cell !== selection[index]);
  return Math.min(Math.max(hinted, traced) + 1, board.path.length);
}

function afterPracticeMove(life: Life, move: Move): Life {
  return move.kind === 'find' ? { ...life, words: life.words + 1 } : life;
}
