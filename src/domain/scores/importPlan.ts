import { forEachInSteps, type Steps } from '../steps.ts';
import type { ScoreBoard } from './scoreBoard.ts';
import { speller } from './names.ts';
import { merged, MOST_PLAYERS, fitsRule, type Merge, type Rule } from './rules.ts';
import type { Columns } from './schemas.ts';

export interface ImportOptions {
  readonly merge: Merge;
  /** Replaces the board: players who are not in the rows leave it. */
  readonly clear: boolean;
}

/** What rows would do to one board. The preview shows it, and the ledger holds to it. */
export interface ImportPlan {
  /** Each player of the rows once, spelled as on the board, with repeated rows merged. */
  readonly players: ScoreBoard;
  readonly added: number;
  readonly changed: number;
  readonly unchanged: number;
  readonly removed: number;
  readonly refusal: 'out-of-range' | 'board-full' | undefined;
}

export function* planImport(
  board: ScoreBoard,
  rule: Rule,
  { names, values }: Columns,
  { merge, clear }: ImportOptions,
): Steps<ImportPlan> {
  const spell = speller();
  yield* forEachInSteps(board.keys(), spell);
  const players = new Map<string, number>();
  let isInRange = true;
  yield* forEachInSteps(names, (typed, row) => {
    const name = board.has(typed) ? typed : spell(typed);
    const value = merged(rule, merge, players.get(name), values[row] ?? NaN);
    isInRange &&= fitsRule(rule, value);
    players.set(name, value);
  });

  const counts = { added: 0, changed: 0, unchanged: 0 };
  yield* forEachInSteps(players, ([name, arriving]) => {
    const held = board.get(name);
    const value = clear ? arriving : merged(rule, merge, held, arriving);
    isInRange &&= fitsRule(rule, value);
    if (held === undefined) counts.added += 1;
    else counts[held === value ? 'unchanged' : 'changed'] += 1;
  });

  const removed = clear ? board.size - counts.changed - counts.unchanged : 0;
  const overflow = board.size + counts.added - removed > MOST_PLAYERS ? 'board-full' : undefined;
  return { players, ...counts, removed, refusal: isInRange ? overflow : 'out-of-range' };
}

export function changesNothing({ added, changed, removed }: ImportPlan): boolean {
  return added + changed + removed === 0;
}
