import {
  countsRows,
  holdsCodes,
  holdsTimes,
  ranked,
  shareOf,
  typicalSize,
  type Column,
} from './columns.ts';
import { fit } from './vocabulary.ts';

/** A sheet that is split by machine may hold both. */
export type Wanted = 'points' | 'times' | 'either';

function scoreFit({ header }: Column, wanted: Wanted): number {
  const [points, times] = [fit(header, 'score'), fit(header, 'time')];
  if (wanted === 'times') return times > 0 ? times + 2 : points;
  return wanted === 'points' ? points : points || times / 2;
}

/** The likeliest first. */
export function scoreColumns(columns: readonly Column[], wanted: Wanted): Column[] {
  const timeShare = (column: Column): number => (wanted === 'points' ? 0 : shareOf(column, 'time'));
  const holdsValues = (column: Column): boolean =>
    column.numbers.length / Math.max(1, column.values.length) + timeShare(column) >= 1 / 3;

  const possible = columns.filter(
    (column) => scoreFit(column, wanted) >= 2 || (holdsValues(column) && !isSomethingElse(column)),
  );
  return ranked(possible, (column) => [
    Number(holdsValues(column)),
    scoreFit(column, wanted),
    Number(wanted === 'times' && holdsTimes(column)),
    Number(!countsRows(column) && !holdsCodes(column)),
    // Low scores can look like ranks too. The real ranks come first.
    Number(column.index > 0 || !countsRows(column)),
    typicalSize(column),
  ]);
}

/** Of the likely columns, another that could as well be the scores as the first. */
export function rivalScores(
  [taken, ...others]: readonly Column[],
  wanted: Wanted,
): Column | undefined {
  return others.find(
    (column) =>
      taken &&
      scoreFit(column, wanted) === scoreFit(taken, wanted) &&
      holdsTimes(column) === holdsTimes(taken) &&
      !countsRows(column) &&
      !holdsCodes(column),
  );
}

function isSomethingElse({ header }: Column): boolean {
  return fit(header, 'rank') > 0 || fit(header, 'name') === 2;
}
