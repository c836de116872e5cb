import { createStore, type StoreApi } from 'zustand/vanilla';
import { dayOf } from '../../domain/calendar.ts';
import { makeDeck, type WordSource } from '../../domain/game/deck.ts';
import { sourceOf } from '../../domain/game/ownLists.ts';
import {
  dealOwnPuzzle,
  dealRiddlePuzzle,
  dealThemePuzzle,
  themeOf,
  type Puzzle,
} from '../../domain/game/puzzle/deal.ts';
import {
  dailyPuzzleResult,
  PUZZLES_FORMAT,
  type Progress,
  type PuzzleChoice,
} from '../../domain/game/puzzle/progress.ts';
import { riddleOf } from '../../domain/game/puzzle/riddles.ts';
import {
  isKey,
  isSolved,
  solve,
  wordsLeft,
  type PuzzleEvent,
  type PuzzleGame,
} from '../../domain/game/puzzle/solving.ts';
import { UNSELECTED } from '../../domain/game/tracing.ts';
import { fail, ok, type Result } from '../../domain/result.ts';
import { listsFor, riddlesFor } from '../../words/lists.ts';
import type { Cue, Stop } from '../ports.ts';
import type { Services } from '../services.ts';
import { loadProgress, restartPuzzle, saveProgress } from './progress.ts';

type PuzzleProblem = 'too-alike' | 'words-failed';

interface PuzzleState {
  /** Null until the puzzle has been dealt. */
  readonly game: PuzzleGame | null;
  readonly problem: PuzzleProblem | undefined;
  /** Deals the puzzle, and then follows what other tabs find in it. */
  readonly open: () => Stop;
  readonly send: (event: PuzzleEvent) => void;
  /** Begins an own list's puzzle again, on new grids. */
  readonly playAgain: () => void;
}

export type PuzzleStore = StoreApi<PuzzleState>;

export async function dealPuzzle(
  choice: PuzzleChoice,
  { round = 0, kind }: Partial<Progress> = {},
): Promise<Result<Puzzle, PuzzleProblem>> {
  const source: WordSource =
    choice.list === 'own'
      ? sourceOf(choice.own)
      : { list: choice.list, theme: themeOf(choice.day) };
  const riddles = choice.list === 'own' || kind === 'theme' ? [] : riddlesFor(choice.list);
  const [lists, sets] = await Promise.all([listsFor(source), riddles]).catch(() => []);
  if (!lists || !sets) return fail('words-failed');
  if (choice.list === 'own') {
    const puzzle = dealOwnPuzzle(makeDeck(source, lists), choice.own.straight, round);
    return puzzle ? ok(puzzle) : fail('too-alike');
  }

  const { list, day } = choice;
  const riddle = riddleOf(sets, day);
  if (!riddle) return ok(dealThemePuzzle(makeDeck(source, lists), list, day));
  const deck = makeDeck({ list: 'own', words: [...riddle.words, riddle.key] }, lists);
  return ok(dealRiddlePuzzle(deck, riddle.text, list, day));
}

export function createPuzzleStore(
  { localStore, results, preferences, platform }: Services,
  choice: PuzzleChoice,
): PuzzleStore {
  const { clock, speaker } = platform;
  const saved = (): Progress => loadProgress(localStore, choice);

  function show(game: PuzzleGame): void {
    store.setState({ game });
    if (choice.list === 'own' || !isSolved(game)) return;
    void results.getState().record(dailyPuzzleResult(choice.list, choice.day, game.progress));
  }

  async function showSaved(): Promise<void> {
    const { game } = store.getState();
    const { round } = saved();
    const dealt =
      game?.progress.round === round ? ok(game.puzzle) : await dealPuzzle(choice, saved());
    if (!dealt.ok) return store.setState({ problem: dealt.problem });
    show({ ...UNSELECTED, puzzle: dealt.value, progress: saved(), news: null });
  }

  function send(event: PuzzleEvent): void {
    const { game } = store.getState();
    if (!game) return;
    const next = solve(game, event, clock.now());
    if (next.progress === game.progress) return store.setState({ game: next });
    // The move is made again on the saved progress, so that another tab's finds are kept.
    const progress = saved();
    if (progress.round !== game.progress.round) return void showSaved();
    const merged = solve({ ...game, progress }, event, clock.now());
    saveProgress(localStore, merged.progress);
    show(merged);
  }

  const store = createStore<PuzzleState>(() => ({
    game: null,
    problem: undefined,
    open() {
      const isOnItsDay = choice.list !== 'own' && dayOf(clock.now()) <= choice.day;
      if (isOnItsDay && !saved().openedAt) {
        saveProgress(localStore, { ...saved(), openedAt: clock.now() });
      }
      void showSaved();
      return localStore.getState().onChange(PUZZLES_FORMAT, () => void showSaved());
    },
    send,
    playAgain() {
      if (choice.list === 'own') restartPuzzle(localStore, choice.own);
      void showSaved();
    },
  }));

  store.subscribe(({ game }, before) => {
    const cue = game && game.news !== before.game?.news ? cueOf(game) : undefined;
    if (!cue || !preferences.getState().sound) return;
    speaker.wake();
    speaker.play(cue);
  });
  return store;
}

/** A wrong trace costs nothing, so it makes no sound. */
function cueOf(game: PuzzleGame): Cue | undefined {
  if (game.news?.kind !== 'find') return undefined;
  if (wordsLeft(game).length === 0) return 'done';
  return isKey(game.news.word, game) ? 'medal' : 'find';
}
