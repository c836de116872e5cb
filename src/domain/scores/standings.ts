import type { Day } from '../calendar.ts';
import { addBonus, addPoints, createScoreBoard, setScore } from './scoreBoard.ts';
import { changesOf, isHallChange, type Entry, type PlayerChange, type Stamp } from './entries.ts';
import { ALL_TIME } from './boardIds.ts';
import { merged, mergeFor, type Merge, type Rule } from './rules.ts';

/** One board as a replay builds it up, in place. */
export interface Standings {
  scores: Map<string, number>;
  /** The date of the first score, under which a Monday is filed. */
  firstDay: Day | null;
  bonusAt: number | null;
  /** The player whom the latest change was about, for that row to glow. */
  latest: { readonly entry: string; readonly name: string } | null;
}

/** Which board to replay and, for a period, the first day whose scores count. */
export interface Scope {
  readonly id: string;
  readonly rule: Rule;
  readonly since?: Day | undefined;
}

export function openingStandings(board: string): Standings {
  const scores = new Map(board === ALL_TIME ? createScoreBoard() : []);
  return { scores, firstDay: null, bonusAt: null, latest: null };
}

/** Never fails: a change that no longer applies is skipped. */
export function replayEntry(standings: Standings, scope: Scope, entry: Entry): void {
  const isTooOld = scope.since !== undefined && entry.day < scope.since;
  for (const change of changesOf(entry)) {
    if (isHallChange(change) || change.board !== scope.id) continue;
    if (isTooOld && (change.kind === 'score' || change.kind === 'rows')) continue;

    const name = 'to' in change ? change.to : 'name' in change && change.name;
    standings.latest = name ? { entry: entry.id, name } : null;
    ifInRange(() => applyChange(standings, scope.rule, change, entry));
    standings.firstDay = standings.scores.size === 0 ? null : (standings.firstDay ?? entry.day);
  }
}

function applyChange(standings: Standings, rule: Rule, change: PlayerChange, { at }: Stamp): void {
  const { scores } = standings;
  const meet = (merge: Merge, name: string, value: number): void => {
    if (merge === 'add') addPoints(scores, name, value);
    else setScore(scores, name, merged(rule, merge, scores.get(name), value));
  };

  if (change.kind === 'score') return meet(mergeFor(rule), change.name, change.value);
  if (change.kind === 'bonus') {
    addBonus(scores);
    standings.bonusAt = at;
    return;
  }
  if (change.kind === 'rows') {
    if (change.clear) scores.clear();
    standings.bonusAt = change.bonusAt ?? standings.bonusAt;
    const { names, values, merge } = change;
    return names.forEach((name, row) => ifInRange(() => meet(merge, name, values[row] ?? NaN)));
  }

  const held = scores.get(change.name);
  if (held === undefined) return;
  if (change.kind === 'replace') return setScore(scores, change.name, change.value);
  if (change.kind === 'rename' && !scores.has(change.to)) {
    // Rebuilt, so that the new name keeps the player's place among equal scores.
    const { name: from, to } = change;
    standings.scores = new Map(Array.from(scores, ([name, n]) => [name === from ? to : name, n]));
    return;
  }
  if (change.kind !== 'remove') {
    // A rename meets a taken name when the removal that freed it has been taken back.
    meet(change.kind === 'merge' ? change.merge : mergeFor(rule), change.to, held);
  }
  scores.delete(change.name);
}

/** Taking back an older entry can push a later one past the safe range. */
function ifInRange(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
}
