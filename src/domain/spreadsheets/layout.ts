import type { Rule } from '../scores/rules.ts';
import { UNCALCULATED } from './cells.ts';
import { holdsClockTimes, holdsTimes, holdsWords, ranked, type Column } from './columns.ts';
import { readBoardKind } from './destinations.ts';
import { MAX_COLUMNS } from './limits.ts';
import type { Doubt } from './notes.ts';
import { COLUMN_ROLES, withBoards, type ColumnRole } from './roles.ts';
import { boardColumns, nameMachines, rivalScores, scoreColumns, sumColumn } from './scoreColumn.ts';
import { fit, namePart, sumsUp } from './vocabulary.ts';

interface Layout {
  readonly roles: readonly ColumnRole[];
  /** The columns that could each be a board's. */
  readonly boardColumns: readonly number[];
  /** What is doubtful about the proposed roles. A user's own choice is never doubted. */
  readonly doubts: readonly Doubt[];
}

/** Proposes a role for each column: by the headers where they tell, otherwise by the cells. */
export function proposeLayout(columns: readonly Column[], rule: Rule): Layout {
  const { machine, kind } = machineColumns(columns);
  const beside = columns.find((column) => beginsTableBeside(column, columns));
  const table = without(columns.slice(0, beside?.index), machine, kind);
  const wanted = machine ? 'either' : rule === 'fastest' ? 'times' : 'points';
  const boards = boardColumns(table);
  const sum = wanted === 'times' ? undefined : sumColumn(boards);
  const likelyScores = scoreColumns(table, wanted, sum);
  const [score] = likelyScores;
  const likelyNames = nameColumns(without(table, score));
  const [name = likelyNames[0], restOfName] = nameParts(without(table, score)) ?? [];

  const taken: Partial<Record<ColumnRole, Column>> = { name, restOfName, score, machine, kind };
  const roles = columns.map(
    (column) => COLUMN_ROLES.find((role) => taken[role] === column) ?? 'skip',
  );
  // A wide sheet has a column for each machine. It is taken as one only if no column stands out as the score.
  const machines = without(boards, name).filter(({ header }) => !sumsUp(header));
  const couldBeWide = !machine && nameMachines(machines);
  const wide = couldBeWide && !sum && !table.some((each) => isHeadedAsScores(each, 1));

  const mayBeMachines = ({ header, index }: Column): boolean =>
    header ? fit(header, 'machine') > 0 : Boolean(name?.header) && index < (name?.index ?? 0);
  const spareWords = machine ? [] : without(table, name, ...boards).filter(holdsWords);
  const scoreDoubts =
    couldBeWide && score && !isHeadedAsScores(score, 2)
      ? doubt('maybe-wide', score)
      : doubt('two-scores', score, score === sum ? undefined : rivalScores(likelyScores, wanted));
  const timed = wide ? boards : likelyScores.slice(0, wanted === 'points' ? 0 : 1);
  const doubts = [
    ...doubt('two-names', name, restOfName ? undefined : rivalNames(likelyNames)),
    ...doubt('maybe-machine', spareWords.find(mayBeMachines)),
    ...(wide ? [] : scoreDoubts),
    ...doubt('table-beside', beside),
    ...doubt('time-of-day', timed.find(holdsClockTimes)),
  ];
  const indexes = machines.map(({ index }) => index);
  return { roles: wide ? withBoards(roles, indexes) : roles, boardColumns: indexes, doubts };
}

/** "Time Crisis" is a machine, so a header that only mentions time never counts. */
function isHeadedAsScores({ header }: Column, leastFit: 1 | 2): boolean {
  return fit(header, 'score') >= leastFit || fit(header, 'time') === 2;
}

/** What is amiss with these roles, whoever chose them. */
export function checkRoles(
  columns: readonly Column[],
  roles: readonly ColumnRole[],
  rule: Rule,
): Doubt[] {
  const uncalculated = columns.find(({ values }) => values.includes(UNCALCULATED));
  const doubts = doubt('uncalculated', uncalculated);
  const score = columns[roles.indexOf('score')];
  const hasScores = score !== undefined || roles.includes('board');
  const timed = columns.filter((column) => holdsTimes(column) || fit(column.header, 'time') > 1);
  const hasTimes = score ? timed.includes(score) : !hasScores && timed.length > 0;

  if (!roles.includes('name')) doubts.push({ kind: 'no-names' });
  if (hasTimes && rule !== 'fastest' && !roles.includes('machine')) doubts.push({ kind: 'times' });
  else if (!hasScores) doubts.push({ kind: 'no-scores' });
  if (roles[MAX_COLUMNS - 1] === 'board') doubts.push({ kind: 'too-wide' });
  return doubts;
}

/** A doubt that names these columns, or none if one of them is missing. */
function doubt(kind: Doubt['kind'], ...columns: (Column | undefined)[]): Doubt[] {
  const about = columns.map((column) => column?.header || (column?.values[0] ?? ''));
  return columns.includes(undefined) ? [] : [{ kind, about }];
}

/** A column of machines splits the rows into boards, provided that another column has the players. */
function machineColumns(columns: readonly Column[]): { machine?: Column; kind?: Column } {
  const headed = columns.filter(({ header }) => fit(header, 'machine') === 2);
  const machine = headed.find(holdsWords) ?? headed[0];
  if (!machine) return {};
  const kind = columns[machine.index + 1];
  if (kind?.values.length && kind.values.every(readBoardKind)) return { machine, kind };
  return holdsWords(machine) && nameColumns(without(columns, machine))[0] ? { machine } : {};
}

/** A second table begins after an empty column or with a repeated header, and has names and scores. */
function beginsTableBeside({ index, header }: Column, columns: readonly Column[]): boolean {
  const left = columns.slice(0, index);
  const isApart = left.at(-1)?.header === '' && left.at(-1)?.values.length === 0;
  const isRepeated = header !== '' && left.some((column) => column.header === header);
  if (!isApart && !isRepeated) return false;
  return [left, columns.slice(index)].every(
    (side) => side.some(holdsWords) && side.some((each) => each.numbers.length || holdsTimes(each)),
  );
}

function without(columns: readonly Column[], ...taken: (Column | undefined)[]): Column[] {
  return columns.filter((column) => !taken.includes(column));
}

/** The columns that could hold the names, the likeliest first. Numbers are taken for names only if their header says so. */
function nameColumns(columns: readonly Column[]): Column[] {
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
function rivalNames([taken, ...others]: readonly Column[]): Column | undefined {
  return others.find(
    (column) =>
      taken &&
      holdsWords(column) &&
      fit(column.header, 'name') === fit(taken.header, 'name') &&
      fit(column.header, 'machine') === 0,
  );
}

/** A first and a last name, in the order in which they are said, unless a column has whole names. */
function nameParts(columns: readonly Column[]): [Column, Column] | undefined {
  const whole = columns.find((column) => fit(column.header, 'name') === 2 && holdsWords(column));
  const givenName = columns.find(({ header }) => namePart(header) === 'givenName');
  const familyName = columns.find(({ header }) => namePart(header) === 'familyName');
  // Beside "Surname", "Name" is the first name.
  const first = givenName ?? whole;
  if (!first || !familyName || (givenName && whole)) return undefined;
  const isHungarian = /n[eé]v$/i.test(familyName.header);
  return isHungarian ? [familyName, first] : [first, familyName];
}
