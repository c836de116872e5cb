import { foldAccents, tidyText } from '../text.ts';
import { nameKey } from './names.ts';

/** Shorter names are too often one typo apart for that to mean anything. */
const MIN_MISSPELT_LENGTH = 4;

/** A name as it is searched: letter case and accents make no difference. */
export function searchKey(name: string): string {
  return foldAccents(nameKey(name));
}

/**
 * Gives a measure of how near a name's `searchKey` is to the typed one: 0 if it begins with it, 1 if it holds it,
 * 2 if it is shortened or one typo away, and undefined if it is unlike it.
 */
export function nearnessTo(typed: string): (key: string) => number | undefined {
  const wanted = searchKey(tidyText(typed));
  return (key) => {
    if (key.includes(wanted)) return key.startsWith(wanted) ? 0 : 1;
    const isShortened = key.length >= MIN_MISSPELT_LENGTH && wanted.startsWith(key);
    return isShortened || isOneTypoApart(wanted, key) ? 2 : undefined;
  };
}

/** A typo is a letter that is wrong, missing or extra, or two letters that have changed places. */
function isOneTypoApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || Math.max(a.length, b.length) < MIN_MISSPELT_LENGTH) {
    return false;
  }
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const restsMatch = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return isSwap || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}
