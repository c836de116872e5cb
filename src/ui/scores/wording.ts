import type { CSSProperties } from 'react';
import { ALL_TIME } from '../../domain/scores/boardIds.ts';
import { findBoard, type Board, type HallSettings } from '../../domain/scores/settings.ts';
import type { ScoreIntent } from '../../domain/scores/intents.ts';
import type { Rule } from '../../domain/scores/rules.ts';
import { writeTime } from '../../domain/scores/times.ts';
import type { Messages } from '../../i18n/messages.ts';

/** Short, for a tab or a line of history. */
export function boardName(board: Board, { scores }: Messages): string {
  if (board.kind === 'named') return board.name;
  return board.kind === 'past-monday' ? scores.mondayOf(board.day) : scores.boards[board.kind];
}

export function boardTitle(board: Board, words: Messages): string {
  const isFixed = board.kind === 'all-time' || board.kind === 'monday';
  return isFixed ? words.scores.titles[board.kind] : boardName(board, words);
}

export function valueText(rule: Rule, value: number, { format }: Messages): string {
  return rule === 'fastest' ? format.inOwnDigits(writeTime(value)) : format.number(value);
}

/** A score that is not on a board yet: who, how much and, if the hall still shows it, where. */
export function scoreParts(intent: ScoreIntent, hall: HallSettings, words: Messages): string[] {
  const board = findBoard(hall, intent.kind === 'score' ? intent.board : ALL_TIME);
  const value = valueText((intent.kind === 'score' && intent.rule) || 'total', intent.value, words);
  return [intent.name, value, ...(board ? [boardName(board, words)] : [])];
}

/** A named board's own colour, as the CSS variable `--machine`. The hall's two boards have the app's amber. */
export function colourOf(board?: Board): CSSProperties & { '--machine': string } {
  return { '--machine': board?.kind === 'named' ? `hsl(${board.hue}, 95%, 74%)` : '#ffc24f' };
}
