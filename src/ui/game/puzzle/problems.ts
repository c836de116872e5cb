import type { Messages } from '../../../i18n/messages.ts';
import type { PuzzleProblem } from '../../../state/game/puzzle.ts';

const MAX_WORDS_NAMED = 5;

/** Why a list gave no puzzle or worksheet. */
export function wordingOf(problem: PuzzleProblem, { game, puzzle }: Messages): string {
  if (problem.kind === 'words-failed') return game.wordsFailed;
  if (problem.kind === 'too-alike') return puzzle.tooAlike;
  const more = problem.words.length > MAX_WORDS_NAMED ? '…' : '';
  return puzzle.tooLongForLine(problem.words.slice(0, MAX_WORDS_NAMED).join(', ') + more);
}
