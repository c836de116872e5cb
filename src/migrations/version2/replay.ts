import type { Day } from '../../domain/calendar.ts';
import { ALL_TIME } from '../../domain/scores/boardIds.ts';
import { isHallChange } from '../../domain/scores/entries.ts';
import type { Rule } from '../../domain/scores/rules.ts';
import { createScoreBoard, MONDAY_BONUS } from '../../domain/scores/scoreBoard.ts';
import {
  merged,
  mergeFor,
  oldChangesOf,
  type Merge,
  type OldEntry,
  type Patch,
} from './entries.ts';

/** One board as version 2 showed it. The map's order breaks ties. */
export interface OldBoard {
  scores: Map<string, number>;
  firstDay: Day | null;
}

export function openingBoard(id: string): OldBoard {
  return { scores: new Map(id === ALL_TIME ? createScoreBoard() : []), firstDay: null };
}

/** What entries without voids come to on a Total board. */
export function replayBoard(id: string, entries: readonly OldEntry[]): OldBoard {
  const board = openingBoard(id);
  for (const entry of entries) {
    for (const change of oldChangesOf(entry)) {
      if (!isHallChange(change) && change.board === id) {
        applyPatch(board, 'total', change, entry.day);
      }
    }
  }
  return board;
}

/** Never fails: a patch that no longer applies is skipped. */
export function applyPatch(board: OldBoard, rule: Rule, patch: Patch, day: Day): void {
  changeValues(board, rule, patch);
  board.firstDay = board.scores.size === 0 ? null : (board.firstDay ?? day);
}

function changeValues(board: OldBoard, rule: Rule, patch: Patch): void {
  const { scores } = board;

  /** Gives false if the value would leave the safe range, as it could after an older entry was taken back. */
  function meet(merge: Merge, name: string, value: number): boolean {
    const next = merged(rule, merge, scores.get(name), value);
    if (!Number.isSafeInteger(next)) return false;
    if (scores.get(name) !== next) scores.delete(name);
    scores.set(name, next);
    return true;
  }

  if (patch.kind === 'score') return void meet(mergeFor(rule), patch.name, patch.value);
  if (patch.kind === 'bonus') {
    const fits = [...scores.values()].every((value) => Number.isSafeInteger(value + MONDAY_BONUS));
    if (fits) scores.forEach((value, name) => scores.set(name, value + MONDAY_BONUS));
    return;
  }
  if (patch.kind === 'rows') {
    if (patch.clear) scores.clear();
    return patch.names.forEach((name, row) => meet(patch.merge, name, patch.values[row] ?? NaN));
  }

  const held = scores.get(patch.name);
  if (held === undefined) return;
  if (patch.kind === 'replace') return void meet('replace', patch.name, patch.value);
  if (patch.kind === 'rename' && !scores.has(patch.to)) {
    // The map is rebuilt, so that the new name keeps the player's place among equal scores.
    const { name: from, to } = patch;
    board.scores = new Map(Array.from(scores, ([name, n]) => [name === from ? to : name, n]));
    return;
  }
  // A rename meets a taken name when the removal that freed it has been taken back.
  const merge = patch.kind === 'merge' ? patch.merge : mergeFor(rule);
  if (patch.kind === 'remove' || meet(merge, patch.to, held)) scores.delete(patch.name);
}
