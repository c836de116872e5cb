import type { Day } from '../../domain/calendar.ts';
import type { Credit } from '../../domain/scores/credit.ts';
import { isHallChange, type Change, type Deed } from '../../domain/scores/entries.ts';
import { beats, kindOfValue, type Rule } from '../../domain/scores/rules.ts';
import { MONDAY_BONUS } from '../../domain/scores/scoreBoard.ts';
import { dayPlayed, orderOf, scoreId, type Score } from '../../domain/scores/score.ts';
import { merged, mergeFor, type OldChange, type OldEntry, type Patch } from './entries.ts';

/** The entry that is being translated. */
interface Source {
  readonly entry: OldEntry;
  readonly seq: number;
  readonly isUndone: boolean;
  /** How many scores it has been given so far, on all boards. */
  scoreCount: number;
}

/** Takes one board's old changes in their order, and gives changes of today that have the same effect. */
export type Translator = (change: OldChange, source: Source) => Change[];

interface Options {
  readonly board: string;
  /** Undefined if the making of the board has been undone. */
  readonly finalRule: Rule | undefined;
  readonly credit: (name: string) => Credit;
  readonly isPatched: (name: string) => boolean;
  readonly opening: readonly Score[];
}

type Kept = Pick<Score, 'id' | 'player' | 'value' | 'day' | 'order' | 'onlyAfter'>;

/** A name on the old board, with the scores that make up its value. Those are listed only if a patch needs them. */
interface Holding {
  readonly value: number;
  readonly tie: number;
  readonly scores: readonly Kept[];
}

interface BoardState {
  rule: Rule;
  holdings: Map<string, Holding>;
  /** The numbers of the bonus entries. */
  bonuses: readonly number[];
  hasHadBonus: boolean;
}

export function createTranslator(options: Options): Translator {
  const holdings = options.opening.map(
    (score) => [score.name, { value: score.value, tie: 0, scores: [score] }] as const,
  );
  const real: BoardState = {
    rule: 'total',
    holdings: new Map(holdings),
    bonuses: [],
    hasHadBonus: false,
  };
  /** Undone entries are tried out on a copy, so that redoing them in their order has the old effect too. */
  let trial: BoardState | undefined;

  return (change, source) => {
    trial = source.isUndone ? (trial ?? { ...real, holdings: new Map(real.holdings) }) : undefined;
    const state = trial ?? real;
    if (!isHallChange(change)) {
      // Version 2 read every standing entry under the board's last rule.
      const rule = (!source.isUndone && options.finalRule) || state.rule;
      return translatePatch(change, { ...options, state, rule, source, changes: [] });
    }
    if ('rule' in change && change.rule) state.rule = change.rule;
    return [change];
  };
}

interface Context extends Options {
  readonly state: BoardState;
  readonly rule: Rule;
  readonly source: Source;
  readonly changes: Change[];
}

function translatePatch(patch: Patch, context: Context): Change[] {
  const { board, state, rule, source, changes } = context;
  const addDeed = (deed: Deed): void => void changes.push({ kind: 'deed', board, deed });

  if (patch.kind === 'score') {
    const { name, value, was } = patch;
    const next = merged(rule, mergeFor(rule), state.holdings.get(name)?.value, value);
    if (Number.isSafeInteger(next)) addScore(context, name, { value, was }, next);
    else addDeed({ kind: 'enter', name, points: value, score: was ?? 0 });
  } else if (patch.kind === 'bonus') {
    changes.push({ ...patch, ...(state.hasHadBonus && { again: true }) });
    state.holdings.forEach((held, name) =>
      state.holdings.set(name, { ...held, value: held.value + MONDAY_BONUS }),
    );
    state.bonuses = [...state.bonuses, source.seq];
    state.hasHadBonus = true;
  } else if (patch.kind === 'rows') {
    addRows(context, patch);
  } else if (patch.kind === 'replace') {
    addDeed({ kind: 'replace', name: patch.name, was: patch.was, score: patch.value });
    replaceValue(context, patch);
  } else if (patch.kind === 'remove') {
    addDeed({ kind: 'remove', name: patch.name, score: patch.was });
    remove(context, patch.name);
  } else {
    addDeed({ kind: patch.kind, from: patch.name, name: patch.to });
    move(context, patch);
  }
  return changes;
}

/** Notes one more score of the entry under a name, which leaves the name with the value `next`. */
function keep(
  context: Context,
  name: string,
  value: number,
  playedOn: Day | null | undefined,
  next: number,
): void {
  const { state, source, credit, isPatched } = context;
  const { entry, seq } = source;
  const index = source.scoreCount++;
  const order = orderOf(seq, index);
  const id = scoreId(entry.id, entry.kind === 'score' ? undefined : index);
  const held = state.holdings.get(name);
  const score = {
    id,
    player: credit(name).player,
    value,
    day: dayPlayed(playedOn, entry.day),
    order,
  };
  const scores = isPatched(name) ? [...(held?.scores ?? []), score] : [];
  state.holdings.set(name, { value: next, tie: held?.value === next ? held.tie : order, scores });
}

type Fields = Pick<Change & { kind: 'score' }, 'value' | 'was' | 'playedOn' | 'tie'>;

function addScore(context: Context, name: string, fields: Fields, next: number): void {
  const { board, rule, credit, changes } = context;
  changes.push({ kind: 'score', board, ...credit(name), ...fields, ...kindOfValue(rule) });
  keep(context, name, fields.value, fields.playedOn, next);
}

/** Imported and brought-in rows get no day, and a race's keep theirs. */
function addRows(context: Context, patch: Patch & { kind: 'rows' }): void {
  const { board, state, rule, source, credit, changes } = context;
  const playedOn =
    source.entry.kind === 'batch' && source.entry.cause === 'race' ? undefined : null;
  const rows = { players: [] as string[], names: [] as string[], values: [] as number[] };
  if (patch.clear) {
    changes.push({ kind: 'clear', board });
    state.holdings = new Map();
  }
  state.hasHadBonus ||= patch.bonusAt !== undefined;

  patch.names.forEach((name, row) => {
    const [held, arriving] = [state.holdings.get(name), patch.values[row] ?? 0];
    const next = merged(rule, patch.merge, held?.value, arriving);
    const isPlain = patch.merge === mergeFor(rule);
    if (!Number.isSafeInteger(next) || (!isPlain && next === held?.value)) return;
    if (!isPlain && rule !== 'total') overrule(context, name, next, null);
    const value = isPlain ? arriving : rule === 'total' ? next - (held?.value ?? 0) : next;
    rows.players.push(credit(name).player);
    rows.names.push(name);
    rows.values.push(value);
    keep(context, name, value, playedOn, next);
  });
  const { bonusAt, players: count } = patch;
  changes.push({ kind: 'scores', board, ...rows, count, playedOn, bonusAt, ...kindOfValue(rule) });
}

/** An old replacement counts in a period only where the player's value in that period equals its `was`. */
function replaceValue(context: Context, { name, value, was }: Patch & { kind: 'replace' }): void {
  const { state, rule, source } = context;
  const held = state.holdings.get(name);
  if (!held || held.value === value) return;

  if (rule === 'total') {
    // The difference gets the day of the oldest score, so it is in just the periods that hold them all.
    const days = held.scores
      .filter((score) => score.value !== 0 || held.value === 0)
      .map(({ day }) => day ?? -1);
    const oldest = days.reduce((a, b) => Math.min(a, b), source.entry.day);
    const playedOn = held.value === was && oldest >= 0 ? oldest : null;
    return addScore(context, name, { value: value - held.value, playedOn }, value);
  }

  const best = held.scores.findLast(
    (score) => score.value === was && score.onlyAfter === undefined,
  );
  if (!best || held.value !== was) {
    overrule(context, name, value, null);
    return addScore(context, name, { value, playedOn: null }, value);
  }
  const tie = orderOf(source.seq);
  correct(context, name, [best], { value, tie });
  const scores = held.scores.map((score) => (score === best ? { ...best, value } : score));
  state.holdings.set(name, { value, tie, scores });
  overrule(context, name, value, best);
}

/**
 * Keeps the scores that are as good as a name's new value out of All time. Those that were played after the
 * corrected score still count in the periods that do not hold it, as they did.
 */
function overrule(context: Context, name: string, value: number, corrected: Kept | null): void {
  const { state, rule } = context;
  const held = state.holdings.get(name);
  if (!held) return;
  const onlyAfter = corrected?.day ?? -1;
  const rivals = held.scores.filter(
    (score) =>
      score.id !== corrected?.id &&
      score.onlyAfter === undefined &&
      !beats(rule, value, score.value),
  );
  const later = rivals.filter(({ day }) => (day ?? -1) > onlyAfter);
  const others = rivals.filter((score) => !later.includes(score));
  correct(context, name, later, { onlyAfter });
  takeBack(context, name, others);
  const scores = held.scores.filter((score) => !others.includes(score));
  state.holdings.set(name, {
    ...held,
    scores: scores.map((score) => (later.includes(score) ? { ...score, onlyAfter } : score)),
  });
}

function remove(context: Context, name: string): void {
  takeBack(context, name, context.state.holdings.get(name)?.scores ?? []);
  context.state.holdings.delete(name);
}

/** A rename or a merge gave one board's scores of a name to another name. */
function move(context: Context, patch: Patch & { kind: 'rename' | 'merge' }): void {
  const { state, rule, source, credit } = context;
  const { name: from, to } = patch;
  const merge = patch.kind === 'merge' ? patch.merge : mergeFor(rule);
  const [moving, staying] = [state.holdings.get(from), state.holdings.get(to)];
  const value = moving && merged(rule, merge, staying?.value, moving.value);
  if (!moving || value === undefined || !Number.isSafeInteger(value)) return;

  const keepsBoth = merge === mergeFor(rule);
  if (staying && !keepsBoth && value === staying.value) return remove(context, from);
  if (!keepsBoth) remove(context, to);
  const isRename = patch.kind === 'rename' && !staying;
  const tie = isRename ? moving.tie : value === staying?.value ? staying.tie : orderOf(source.seq);
  correct(context, from, moving.scores, { to: credit(to), ...(!isRename && { tie }) });
  const scores = [...((keepsBoth && staying?.scores) || []), ...moving.scores];
  state.holdings.delete(from);
  state.holdings.set(to, { value, tie, scores });

  // Two merged players both had the bonus, which one player gets only once.
  const first = scores.reduce((min, { order }) => Math.min(min, order), Infinity);
  const bonus = MONDAY_BONUS * state.bonuses.filter((seq) => first < seq).length;
  const missing = value - scores.reduce((sum, score) => sum + score.value, bonus);
  if (rule === 'total' && missing !== 0) {
    addScore(context, to, { value: missing, playedOn: null, tie }, value);
  }
}

type Correction = Pick<Change & { kind: 'correct' }, 'value' | 'to' | 'tie' | 'onlyAfter'>;

function correct(
  { board, changes }: Context,
  from: string,
  scores: readonly Kept[],
  fields: Correction,
): void {
  const [first] = scores;
  if (first) {
    changes.push({ kind: 'correct', board, ...chosen(scores), from, was: first.value, ...fields });
  }
}

function takeBack({ board, changes }: Context, name: string, scores: readonly Kept[]): void {
  const [first] = scores;
  if (first) {
    changes.push({ kind: 'remove-scores', board, ...chosen(scores), name, was: first.value });
  }
}

function chosen(scores: readonly Kept[]): { scores: string[]; players: string[] } {
  return {
    scores: scores.map(({ id }) => id),
    players: [...new Set(scores.map(({ player }) => player))],
  };
}
