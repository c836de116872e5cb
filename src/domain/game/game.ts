import { dealGrid, type DealtGrid, type Deck } from './deck.ts';
import type { Path } from './grid.ts';
import type { Grid } from './hider.ts';
import { afterMove, countOf, endsAt, levelAt, NEW_LIFE, type Life, type Move } from './life.ts';
import { isLesson, isTimed } from './modes.ts';
import type { Setup } from './setup.ts';
import { trace, UNSELECTED, type TraceEvent, type Tracing } from './tracing.ts';

export interface Game extends Tracing {
  readonly phase: 'running' | 'paused' | 'over';
  readonly setup: Setup;
  readonly deck: Deck;
  readonly moves: readonly Move[];
  /** Milliseconds of play so far. */
  readonly time: number;
  readonly life: Life;
  readonly grid: DealtGrid;
  /** The grid after this one, if it has been dealt ahead to make the find quick. */
  readonly upcoming: DealtGrid | null;
  /** How many letters of the planted path hints have shown. */
  readonly hinted: number;
  /** The outcome of the latest selection since play began or resumed, which the screen reports. */
  readonly verdict: Verdict | null;
}

interface Verdict {
  readonly kind: 'find' | 'miss';
  readonly path: Path;
  /** Its place in `moves`. */
  readonly move: number;
}

export type GameEvent =
  | TraceEvent
  | { readonly type: 'hint' | 'pause' | 'resume' | 'tick' | 'deal-ahead' }
  | { readonly type: 'finish' };

/** A new game runs at once, with no countdown. */
export function newGame(setup: Setup, deck: Deck): Game {
  return { ...restoreGame(setup, deck, [], 0), phase: 'running' };
}

/** A game as it stands, paused, after some moves. */
export function restoreGame(setup: Setup, deck: Deck, moves: readonly Move[], time: number): Game {
  const life = moves.reduce((before, move) => afterPlayed(setup, before, move), NEW_LIFE);
  const grid = dealGrid(deck, setup.seed, life.words);
  const onThisGrid = moves.slice(moves.findLastIndex(({ kind }) => kind === 'find') + 1);
  const hinted = countOf('hint', onThisGrid);
  const rest = { ...UNSELECTED, upcoming: null, hinted, verdict: null };
  return drainUntil({ phase: 'paused', setup, deck, moves, time, life, grid, ...rest }, time);
}

/** The game after an event at `time`, in milliseconds of play. The drain is settled first. */
export function advance(game: Game, event: GameEvent, time: number): Game {
  if (game.phase === 'over') return game;
  if (event.type === 'finish') return { ...game, ...UNSELECTED, phase: 'over' };
  if (game.phase === 'paused') {
    return event.type === 'resume' ? { ...game, phase: 'running' } : game;
  }

  const drained = drainUntil(game, Math.max(game.time, time));
  if (drained.phase === 'over') return drained;
  switch (event.type) {
    case 'pause':
      return { ...drained, ...UNSELECTED, phase: 'paused', verdict: null };
    case 'hint':
      return isTimed(game.setup) ? drained : hint(drained);
    case 'deal-ahead':
      return { ...drained, upcoming: nextGrid(drained) };
    case 'tick':
    case 'resume':
      return drained;
    default:
      return select(drained, event);
  }
}

export function lifeLevel(game: Game, time = game.time): number {
  return isTimed(game.setup) ? levelAt(game.life, time) : game.life.level;
}

/** The life rounded up, so that it reads 0 only once the game is over. */
export function wholeLife(game: Game, time = game.time): number {
  return Math.ceil(lifeLevel(game, time));
}

/** The letters along a path. */
export function spell(grid: Pick<Grid, 'letters'>, path: Path): string {
  return path.map((cell) => grid.letters[cell]).join('');
}

/** When the game ends if no further move is made. */
export function endOf(
  setup: Pick<Setup, 'mode'>,
  listLength: number,
  life: Life,
  moves: readonly Move[],
): number {
  if (isTimed(setup)) return endsAt(life);
  const isDone = isLesson(setup) && life.words >= listLength;
  return isDone ? (moves.at(-1)?.at ?? 0) : Infinity;
}

function drainUntil(game: Game, time: number): Game {
  const end = endOf(game.setup, game.deck.words.length, game.life, game.moves);
  return time < end ? { ...game, time } : { ...game, ...UNSELECTED, phase: 'over', time: end };
}

function select(game: Game, event: TraceEvent): Game {
  const { grid } = game;
  const { tracing, checked } = trace(game, event, {
    isWord: (path) => judge(grid, path) === 'find',
    beginsWord: (path) => grid.word.join('').startsWith(spell(grid, path)),
    maxTaps: grid.word.length,
    followsHint: game.moves.at(-1)?.kind === 'hint',
  });
  return checked ? check(game, checked) : { ...game, ...tracing };
}

/** The letters are judged, not the path: many grids hold the word a second time by chance. */
export function judge(grid: Grid, path: Path): Verdict['kind'] {
  return spell(grid, path) === grid.word.join('') ? 'find' : 'miss';
}

function check(game: Game, path: Path): Game {
  const { grid, setup, moves, time } = game;
  const kind = judge(grid, path);
  const move: Move = { kind, at: time };
  const life = afterPlayed(setup, game.life, move);
  const verdict: Verdict = { kind, path, move: moves.length };
  const dealt = kind === 'find' && { grid: nextGrid(game), upcoming: null, hinted: 0 };
  return drainUntil(
    { ...game, ...UNSELECTED, ...dealt, moves: [...moves, move], life, verdict },
    time,
  );
}

function nextGrid({ upcoming, deck, setup, life }: Game): DealtGrid {
  return upcoming ?? dealGrid(deck, setup.seed, life.words + 1);
}

/** Shows one letter beyond what hints have shown, or what the player has rightly selected. */
function hint(game: Game): Game {
  const { grid, selection, hinted, moves, time } = game;
  if (hinted >= grid.path.length) return game;
  const traced = grid.path.findIndex((cell, index) => cell !== selection[index]);
  return {
    ...game,
    hinted: Math.max(hinted, traced) + 1,
    moves: [...moves, { kind: 'hint', at: time }],
  };
}

/** Life after a move. In a game with no clock the level stays full, and only the words count up. */
export function afterPlayed(setup: Pick<Setup, 'mode'>, life: Life, move: Move): Life {
  if (isTimed(setup)) return afterMove(life, move);
  return move.kind === 'find' ? { ...life, words: life.words + 1 } : life;
}
