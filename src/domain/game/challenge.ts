import type { WordSource } from './deck.ts';
import { countOf, endsAt, replay, type Move } from './life.ts';
import type { GameResult, Results } from './results.ts';

export interface Challenge {
  readonly seed: number;
  readonly source: WordSource;
  readonly moves: readonly Move[];
  /** In a reply, the moves of the challenge that it answers. */
  readonly answers?: readonly Move[] | undefined;
}

/** What a challenge link means to whoever opens it. The numbers are words found. */
type ChallengeStatus =
  /** These grids were not played here. A reply to someone else, passed on by a friend, is new too. */
  | { readonly kind: 'new' }
  | { readonly kind: 'own-link' }
  /** These grids were played here, so there is nothing left to do but compare. */
  | { readonly kind: 'played'; readonly own: number; readonly rival: number };

export function statusOf(
  { seed, source, moves, answers }: Challenge,
  results: Results,
): ChallengeStatus {
  const tries = results.filter((result) => result.seed === seed && result.list === source.list);
  const sent = replay(moves).words;
  const answered = answers && replay(answers).words;
  const [firstTry] = tries;

  if (!firstTry) return { kind: 'new' };
  if (tries.some((each) => isResultOf(moves, each))) {
    if (answered === undefined) return { kind: 'own-link' };
    return { kind: 'played', own: sent, rival: answered };
  }
  return { kind: 'played', own: firstTry.words, rival: sent };
}

function isResultOf(moves: readonly Move[], { words, misses, time }: GameResult): boolean {
  const life = replay(moves);
  const isAsLong = time === null || time === Math.ceil(endsAt(life));
  return isAsLong && words === life.words && misses === countOf('miss', moves);
}
