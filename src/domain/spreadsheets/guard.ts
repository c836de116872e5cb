/** A spreadsheet skips white space and control codes on its way to a formula's first sign. */
const FORMULA = String.raw`[\t\r]|[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]`;

/** Text that a spreadsheet would turn into another number or a date, such as `007` and `3/4`. */
const RESHAPED = String.raw`(?![1-9]\d{0,10}$)\d[\d .,:/e%+\-]*$`;

/** Leading apostrophes count too, so that the guard can be taken off again. */
const AT_RISK = new RegExp(`^'*(?:${FORMULA}|${RESHAPED})`, 'iu');

/** A spreadsheet may split a line at another separator than the file's, and then ignores its quotes. */
const SEPARATOR = String.raw`[,;|\t\r\n]`;
const FORMULA_AHEAD = String.raw`(?=['"\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠])`;
const UNGUARDED_PART = new RegExp(`(${SEPARATOR})${FORMULA_AHEAD}`, 'gu');
const GUARDED_PART = new RegExp(`(${SEPARATOR})'${FORMULA_AHEAD}`, 'gu');

/** Puts an apostrophe before text that a spreadsheet would run as a formula, or change. */
export function guard(name: string): string {
  return (AT_RISK.test(name) ? `'${name}` : name).replace(UNGUARDED_PART, "$1'");
}

export function unguard(cell: string): string {
  const text = cell.replace(GUARDED_PART, '$1');
  return text.startsWith("'") && AT_RISK.test(text) ? text.slice(1) : text;
}
