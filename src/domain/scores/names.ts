import { fail, ok, type Result } from '../result.ts';
import { characters, foldCase, tidyText } from '../text.ts';
import type { ScoreBoard } from './board.ts';

const LONGEST_NAME = 60;

/** Room for sixty family emoji, but not for endless stacked accents. */
export const LONGEST_NAME_TEXT = 1000;

export type NameProblem = 'no-name' | 'long-name';

export function readName(text: string): Result<string, NameProblem> {
  const name = tidyText(text);
  if (/^\p{Default_Ignorable_Code_Point}*$/u.test(name.replaceAll(' ', ''))) return fail('no-name');
  if (name.length <= LONGEST_NAME) return ok(name);
  const fits =
    name.length <= LONGEST_NAME_TEXT && characters(name, LONGEST_NAME + 1).length <= LONGEST_NAME;
  return fits ? ok(name) : fail('long-name');
}

/** The name as the board spells it, if the board has it in any letter case. */
export function findPlayer(board: ScoreBoard, name: string): string | undefined {
  if (board.has(name)) return name;
  const folded = foldCase(name);
  for (const known of board.keys()) {
    if (foldCase(known) === folded) return known;
  }
  return undefined;
}
