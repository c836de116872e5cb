/** A spreadsheet skips white space and control codes on its way to a formula's first sign. */
const FORMULA = String.raw`[\t\r]|[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]`;

/** Text that a spreadsheet would turn into another number or a date, such as `007` and `3/4`. */
const RESHAPED = String.raw`(?![1-9]\d{0,10}$)\d[\d .,:/e%+\-]*$`;

/** Leading apostrophes count too, so that the guard can be taken off again. */
const AT_RISK = new RegExp(`^'*(?:${FORMULA}|${RESHAPED})`, 'iu');

/** Puts an apostrophe before text that a spreadsheet would run as a formula, or change. */
export function guard(name: string): string {
  return AT_RISK.test(name) ? `'${name}` : name;
}

export function unguard(cell: string): string {
  return cell.startsWith("'") && AT_RISK.test(cell) ? cell.slice(1) : cell;
}
