import type { SharedList } from '../../domain/game/ownLists.ts';
import {
  placesOf,
  progressIn,
  PUZZLES_FORMAT,
  withProgress,
  type Progress,
  type PuzzleChoice,
} from '../../domain/game/puzzle/progress.ts';
import type { LocalStore } from '../storage/localStore.ts';

export function loadProgress(localStore: LocalStore, choice: PuzzleChoice): Progress {
  return progressIn(localStore.getState().load(PUZZLES_FORMAT) ?? [], choice);
}

export function saveProgress(localStore: LocalStore, progress: Progress): void {
  const { load, save } = localStore.getState();
  save(PUZZLES_FORMAT, withProgress(load(PUZZLES_FORMAT) ?? [], progress));
}

/** How many words of a list's puzzle have been found on this device. */
export function foundInPuzzle(localStore: LocalStore, own: SharedList): number {
  return placesOf('find', loadProgress(localStore, { list: 'own', own })).length;
}

/** Begins a list's puzzle again, on new grids. One that nobody has touched stays as it is. */
export function restartPuzzle(localStore: LocalStore, own: SharedList): void {
  const progress = loadProgress(localStore, { list: 'own', own });
  if (progress.moves.length === 0) return;
  saveProgress(localStore, { ...progress, round: progress.round + 1, page: 0, moves: [] });
}
