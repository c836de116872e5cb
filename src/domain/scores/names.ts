import { fail, ok, type Result } from '../result.ts';
import { characters, foldCase, MAX_TEXT_LENGTH, tidyText } from '../text.ts';

const MAX_NAME_LENGTH = 60;

/** One character may have this many code points: enough for any family emoji or Bengali conjunct, but not for a chain that draws outside its row. */
const MAX_CODE_POINTS = 16;

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const APOSTROPHES = /[`´‘’‛′ʻʼ＇]/g;

export type NameProblem = 'no-name' | 'long-name';

/** The one check of every name, whether of a player, a board or the hall. */
export function readName(
  text: string,
  maxCodePoints = MAX_CODE_POINTS,
): Result<string, NameProblem> {
  if (text.length > MAX_TEXT_LENGTH) return fail('long-name');
  const name = tidyText(text);
  if (name.replace(INVISIBLE, '').trim() === '') return fail('no-name');
  // A short name cannot pass either limit, which spares an import most calls to the slow segmenter.
  if (name.length <= Math.min(MAX_NAME_LENGTH, maxCodePoints)) return ok(name);

  const read = characters(name, MAX_NAME_LENGTH + 1);
  const fits =
    name.length <= MAX_TEXT_LENGTH &&
    read.length <= MAX_NAME_LENGTH &&
    read.every((character) => Array.from(character).length <= maxCodePoints);
  return fits ? ok(name) : fail('long-name');
}

/** Whether some release could have saved this name. Version 1 did not bound a single character. */
export function isSavedName(name: string): boolean {
  const read = readName(name, Infinity);
  return read.ok && read.value === name;
}

/** Equal for names that differ only in letter case, apostrophes or invisible characters. */
export function nameKey(name: string): string {
  if (/^[ -_a-~]*$/.test(name)) return name.toLowerCase();
  return foldCase(tidyText(name.replace(INVISIBLE, '').replace(APOSTROPHES, "'")));
}
