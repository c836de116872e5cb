import { holdsWords, ranked, type Column } from './columns.ts';
import { fit, namePart } from './vocabulary.ts';

/** The columns that could hold the names, the likeliest first. Numbers are taken for names only if their header says so. */
export function nameColumns(columns: readonly Column[]): Column[] {
  const possible = columns.filter(
    (column) =>
      fit(column.header, 'name') > 0 || (holdsWords(column) && !fit(column.header, 'rank')),
  );
  const mostVaried = Math.max(...possible.map(({ values }) => new Set(values).size));
  return ranked(possible, (column) => [
    Number(fit(column.header, 'name') > 0 && holdsWords(column)),
    fit(column.header, 'name'),
    Number(fit(column.header, 'machine') === 0),
    // A team or a subject has few values. But players repeat too, so only a wide gap counts.
    Number(new Set(column.values).size * 2 > mostVaried),
  ]);
}

/** Finds a second column that is as likely to hold the names as the first, which was taken. */
export function rivalNames([taken, ...others]: readonly Column[]): Column | undefined {
  return others.find(
    (column) =>
      taken &&
      holdsWords(column) &&
      fit(column.header, 'name') === fit(taken.header, 'name') &&
      fit(column.header, 'machine') === 0,
  );
}

/** A first and a last name, in the order in which they are said, unless a column has whole names. */
export function nameParts(columns: readonly Column[]): [Column, Column] | undefined {
  const whole = columns.find((column) => fit(column.header, 'name') === 2 && holdsWords(column));
  const givenName = columns.find(({ header }) => namePart(header) === 'givenName');
  const familyName = columns.find(({ header }) => namePart(header) === 'familyName');
  // Beside "Surname", "Name" is the first name.
  const first = givenName ?? whole;
  if (!first || !familyName || (givenName && whole)) return undefined;
  const isHungarian = /n[eé]v$/i.test(familyName.header);
  return isHungarian ? [familyName, first] : [first, familyName];
}
