/** Stands in a table's empty cell, so that the cells after it stay in their columns. */
export const EMPTY_CELL = '\uE000';

const SEPARATORS = ['\t', '|', ';', ','];

const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
const wordsIn = (cells: readonly string[]): number => cells.filter(hasLetter).length;

/**
 * Marks the cells that have no word in a column where other rows have one. Only rows with as many
 * cells as the fullest row are marked, since tabs are also typed in runs to line words up.
 */
export function markEmptyCells(text: string): string {
  const lines = text.split('\n');
  const separator = SEPARATORS.find(
    (each) => lines.filter((line) => line.includes(each)).length > 1,
  );
  if (separator === undefined) return text;

  const rows = lines.map((line) => line.split(separator));
  const fullest = rows.reduce((best, cells) => {
    const gain = wordsIn(cells) - wordsIn(best);
    return gain > 0 || (gain === 0 && cells.length < best.length) ? cells : best;
  });
  const marked = rows.map((cells) => {
    const lastWord = cells.length === fullest.length ? cells.findLastIndex(hasLetter) : -1;
    return cells.map((cell, column) =>
      column < lastWord && !hasLetter(cell) && hasLetter(fullest[column] ?? '') ? EMPTY_CELL : cell,
    );
  });
  return marked.map((cells) => cells.join(separator)).join('\n');
}
