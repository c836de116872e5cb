/**
 * Names that a spreadsheet would run as a formula, or turn into another number or a date, such as
 * `=1+1`, `007` and `3/4`. Leading apostrophes count too, so that the guard can be taken off again.
 */
const AT_RISK = /^'*(?:[=+\-@＝＋－＠]|(?![1-9]\d{0,10}$)\d[\d .,:/e%+-]*$)/i;

export function guard(name: string): string {
  return AT_RISK.test(name) ? `'${name}` : name;
}

export function unguard(cell: string): string {
  return cell.startsWith("'") && AT_RISK.test(cell) ? cell.slice(1) : cell;
}
