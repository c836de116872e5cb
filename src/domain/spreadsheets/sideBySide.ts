import { countsRows, holdsWords, variety, type Column } from './columns.ts';
import { fit } from './vocabulary.ts';

/** A new table begins where names or scores come again, once both have been seen. */
export function tablesSideBySide(columns: readonly Column[]): Column[][] {
  const hasHeaders = columns.some(({ header }) => fit(header, 'name') > 0);
  const first = columns.findIndex(({ values }) => values.length > 0);
  const gap = columns.findIndex(
    ({ header, values }, at) => at > first && !header && values.length === 0,
  );
  const roleOf = (column: Column, at: number): 'name' | 'score' | undefined => {
    const { header, values, numbers } = column;
    if (fit(header, 'name') > 0) return 'name';
    if (fit(header, 'score') + fit(header, 'time') > 0) return 'score';
    // Among known headers, the cells speak only for columns that an empty one sets apart.
    if (hasHeaders && (gap < 0 || at < gap)) return undefined;
    if (holdsWords(column)) return variety(column) * 2 > values.length ? 'name' : undefined;
    return numbers.length > 0 && !countsRows(column) ? 'score' : undefined;
  };

  const roles = columns.map(roleOf);
  const opening = roles.find(Boolean);
  const hasBoth = (from: number, to?: number): boolean =>
    roles.slice(from, to).includes('name') && roles.slice(from, to).includes('score');
  const starts = [0];
  roles.forEach((role, at) => {
    if (role === opening && hasBoth(starts.at(-1) ?? 0, at) && hasBoth(at)) starts.push(at);
  });
  return starts.map((start, place) => columns.slice(start, starts[place + 1]));
}
