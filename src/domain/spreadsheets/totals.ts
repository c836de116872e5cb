import { areApart, textAt } from './cells.ts';
import { isYear } from './header.ts';
import type { ColumnRole, Overrides, Question, ReadRow } from './preview.ts';
import { mentions, says } from './vocabulary.ts';

/** What the search for totals needs to know of a row. */
interface Figure {
  readonly read: ReadRow;
  /** Undefined where the score cannot be read. */
  readonly value: number | undefined;
  /** Its name or, if it has none, its first cell. */
  readonly label: string;
  /** It has a rank or a day, as totals have not. */
  readonly isPlayer: boolean;
  /** A blank line, another board or the end of the table follows. */
  readonly endsSection: boolean;
}

/** Finds the rows that may sum up others. One is certain if both its label and its figure say so. The rest are asked about. */
export function findTotals(
  rows: readonly ReadRow[],
  roles: readonly ColumnRole[],
  hasHeader: boolean,
  { arePlayers }: Overrides,
): { totals: ReadonlySet<ReadRow>; question?: Question } {
  const figures = rows.map((row, index) => toFigure(row, rows[index + 1], roles));
  const scored = figures.filter(({ value }) => value !== undefined);
  const labelled = new Set(scored.filter(({ label, isPlayer }) => !isPlayer && sumsUp(label)));
  const whole = totalOfAll(scored, scored.length < figures.length);
  const sums = new Set(whole && !whole.isPlayer ? [whole] : sumsAmong(scored, labelled));
  // `Arcade league,2025` may be a title, or a player with 2,025 points.
  const mayBeTitle = (row: Figure): boolean =>
    !hasHeader && row === figures[0] && row.label.includes(' ') && isYear(row.value ?? '');
  const isSure = (row: Figure): boolean =>
    labelled.has(row) && (sums.has(row) || says(row.label, 'score')) && !mayBeTitle(row);

  const found = scored.filter((row) => labelled.has(row) || sums.has(row) || mayBeTitle(row));
  const totals = new Set(found.filter((row) => !arePlayers || isSure(row)).map(({ read }) => read));
  const doubtful = found.filter((row) => !isSure(row)).map(({ label }) => label);
  if (doubtful.length === 0 || arePlayers !== undefined) return { totals };
  const answers = [
    { label: 'yes', overrides: { arePlayers: true } },
    { label: 'no', overrides: { arePlayers: false } },
  ] as const;
  return { totals, question: { kind: 'player', about: doubtful.join(', '), answers } };
}

/** A row with several scores counts as the sum of its points. One with a rank or a day is no total, and nobody adds up laps. */
function toFigure(read: ReadRow, next: ReadRow | undefined, roles: readonly ColumnRole[]): Figure {
  const { row, name, day, scores } = read;
  const values = scores.flatMap(({ board, exact }) =>
    exact.ok && board?.rule !== 'fastest' ? exact.value : [],
  );
  const isRank = (role: ColumnRole, at: number): boolean =>
    role === 'skip' && /^\W?\p{Nd}/u.test(textAt(row, at));
  const startsMachine = roles.includes('machine') && next?.scores[0]?.board !== scores[0]?.board;
  return {
    read,
    value: values.length > 0 ? values.reduce((sum, value) => sum + value) : undefined,
    label: name ?? textAt(row, 0),
    isPlayer: day !== undefined || roles.slice(0, roles.indexOf('name')).some(isRank),
    endsSection: !next || startsMachine || areApart(row, next.row),
  };
}

/** The last or the first row, if it equals all the others together. */
function totalOfAll(rows: readonly Figure[], isAnyUnread: boolean): Figure | undefined {
  if (rows.filter(({ value }) => value).length <= 2) return undefined;
  const all = rows.reduce((sum, { value = 0 }) => sum + value, 0);
  const [first, last] = [rows[0], rows.at(-1)];
  const twice = (row: Figure | undefined): number => (row?.value ?? NaN) * 2;
  // An unread score spoils the sum, but a total that counts it is still more than all the others.
  if (isNear(twice(last), all) || (isAnyUnread && twice(last) > all)) return last;
  return isNear(twice(first), all) ? first : undefined;
}

/** The rows that equal the sum of their section or of all players above, or the average under such a row. */
function sumsAmong(rows: readonly Figure[], labelled: ReadonlySet<Figure>): Figure[] {
  let all = { sum: 0, count: 0 };
  let section = { sum: 0, count: 0 };
  let isTotal = false;
  const sums = rows.filter((row) => {
    const { value = 0 } = row;
    const isSum = [all, section].some(({ sum, count }) => count > 1 && isNear(value, sum));
    const isAverage = isTotal && Math.abs(value - all.sum / all.count) <= 0.5;
    isTotal = !row.isPlayer && (isSum || isAverage);
    if (!isTotal && !labelled.has(row) && value !== 0) {
      all = { sum: all.sum + value, count: all.count + 1 };
      section = { sum: section.sum + value, count: section.count + 1 };
    }
    if (isTotal || row.endsSection) section = { sum: 0, count: 0 };
    return isTotal;
  });
  // In the middle of a list, a sum of small scores is only chance.
  return sums.some((row) => row.endsSection || labelled.has(row)) ? sums : [];
}

/** "Total", "Average" and "High score". */
function sumsUp(label: string): boolean {
  return mentions(label, 'total', 'average') || says(label, 'score');
}

/** A total of decimals may itself have been rounded to one place. */
function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) < 0.11;
}
