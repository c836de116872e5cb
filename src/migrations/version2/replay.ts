import type { Day } from '../../domain/calendar.ts';
import { ALL_TIME } from '../../domain/scores/boardIds.ts';
import { isHallChange } from '../../domain/scores/entries.ts';
import type { Rule } from '../../domain/scores/rules.ts';
import { addBonus, addPoints, createScoreBoard, setScore } from '../../domain/scores/scoreBoard.ts';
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
  ifInRange(() => changeValues(board, rule, patch));
  board.firstDay = board.scores.size === 0 ? null : (board.firstDay ?? day);
}

function changeValues(board: OldBoard, rule: Rule, patch: Patch): void {
  const { scores } = board;
  const meet = (merge: Merge, name: string, value: number): void => {
    if (merge === 'add') addPoints(scores, name, value);
    else setScore(scores, name, merged(rule, merge, scores.get(name), value));
  };

  if (patch.kind === 'score') return meet(mergeFor(rule), patch.name, patch.value);
  if (patch.kind === 'bonus') return addBonus(scores);
  if (patch.kind === 'rows') {
    if (patch.clear) scores.clear();
    const { names, values, merge } = patch;
    return names.forEach((name, row) => ifInRange(() => meet(merge, name, values[row] ?? NaN)));
  }

  const held = scores.get(patch.name);
  if (held === undefined) return;
  if (patch.kind === 'replace') return setScore(scores, patch.name, patch.value);
  if (patch.kind === 'rename' && !scores.has(patch.to)) {
    // The map is rebuilt, so that the new name keeps the player's place among equal scores.
    const { name: from, to } = patch;
    board.scores = new Map(Array.from(scores, ([name, n]) => [name === from ? to : name, n]));
    return;
  }
  if (patch.kind !== 'remove') {
    // A rename meets a taken name when the removal that freed it has been taken back.
    meet(patch.kind === 'merge' ? patch.merge : mergeFor(rule), patch.to, held);
  }
  scores.delete(patch.name);
}

/** Taking back an older entry could push a later one past the safe range. */
function ifInRange(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
}
