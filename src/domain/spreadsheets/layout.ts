import type { Rule } from '../scores/rules.ts';
import { countsRows, holdsTimes, holdsWords, ranked, variety, type Column } from './columns.ts';
import { isBoardKind } from './destinations.ts';
import { nameColumns, nameParts, rivalNames } from './nameColumn.ts';
import { rivalScores, scoreColumns, type Wanted } from './scoreColumn.ts';
import { tablesSideBySide } from './sideBySide.ts';
import { fit } from './vocabulary.ts';

/** Which column holds what. Null where none does. */
export interface Layout {
  readonly name: number | null;
  /** Joined to the name, as a last name is to a first. */
  readonly restOfName: number | null;
  readonly score: number | null;
  /** Splits the rows into boards. */
  readonly machine: number | null;
}

export type ColumnDoubt =
  | { readonly kind: 'no-names' | 'no-scores' | 'times' }
  | { readonly kind: 'two-names' | 'two-scores'; readonly taken: number; readonly other: number }
  | { readonly kind: 'table-beside' | 'machines'; readonly column: number };

export interface Roles {
  readonly layout: Layout;
  readonly rank: number | null;
  /** The column in which an export of all boards gives each board's kind. */
  readonly boardKind: number | null;
  readonly doubts: readonly ColumnDoubt[];
}

type Chosen = Partial<Layout>;

/** Some columns, with what is doubtful about them. A user's choice is never doubted. */
type Found<Part> = Part & { readonly doubt?: ColumnDoubt | undefined };

/** Fills in what the user has not chosen: by the headers where they tell, otherwise by the cells. */
export function proposeLayout(columns: readonly Column[], rule: Rule, chosen: Chosen): Roles {
  const { machine, boardKind, doubt: ofMachines } = findMachines(columns, chosen);
  const { table, doubt: ofTables } = findTable(without(columns, machine, boardKind), chosen);
  const wanted = machine !== null ? 'either' : rule === 'fastest' ? 'times' : 'points';
  const { score, doubt: ofScores } = findScores(without(table, chosen.name), wanted, chosen);
  const { name, restOfName, doubt: ofNames } = findNames(without(table, score), score, chosen);
  const rank = without(table, score, name).find((column) =>
    column.header ? fit(column.header, 'rank') > 0 : countsRows(column),
  );

  return {
    layout: { name, restOfName, score, machine },
    rank: rank?.index ?? null,
    boardKind,
    doubts: [ofNames, ofScores, ofTables, ofMachines].filter((doubt) => doubt !== undefined),
  };
}

/** Only an export of all boards is split unasked: any other file was opened for one board. */
function findMachines(
  columns: readonly Column[],
  chosen: Chosen,
): Found<{ machine: number | null; boardKind: number | null }> {
  const machines = columns.find(({ header }) => fit(header, 'machine') === 2);
  const kinds = machines && columns[machines.index + 1];
  const isExport = kinds && kinds.values.length > 0 && kinds.values.every(isBoardKind);
  const { machine = isExport ? machines.index : null } = chosen;
  if (isExport && machine === machines.index) return { machine, boardKind: kinds.index };

  const isMixed = machines && chosen.machine === undefined && variety(machines) > 1;
  return {
    machine,
    boardKind: null,
    doubt: isMixed ? { kind: 'machines', column: machines.index } : undefined,
  };
}

function findTable(
  columns: readonly Column[],
  chosen: Chosen,
): Found<{ table: readonly Column[] }> {
  const [table = [], other] = ranked(tablesSideBySide(columns), (each) => [
    Number(each.some(({ index }) => index === (chosen.name ?? chosen.score))),
    Math.max(...each.map(({ header }) => fit(header, 'name'))),
  ]);
  const beside = chosen.name === undefined ? other?.find(holdsWords) : undefined;
  return { table, doubt: beside && { kind: 'table-beside', column: beside.index } };
}

function findScores(
  columns: readonly Column[],
  wanted: Wanted,
  chosen: Chosen,
): Found<{ score: number | null }> {
  const likely = scoreColumns(columns, wanted);
  const { score = likely[0]?.index ?? null } = chosen;
  const isTimed = columns.some(
    (column) => (score ?? column.index) === column.index && holdsTimes(column),
  );
  if (wanted === 'points' && isTimed) return { score, doubt: { kind: 'times' } };
  if (score === null) return { score, doubt: { kind: 'no-scores' } };

  const rival = chosen.score === undefined ? rivalScores(likely, wanted) : undefined;
  return { score, doubt: rival && { kind: 'two-scores', taken: score, other: rival.index } };
}

function findNames(
  columns: readonly Column[],
  score: number | null,
  chosen: Chosen,
): Found<Pick<Layout, 'name' | 'restOfName'>> {
  const isOpen = chosen.name === undefined;
  const likely = nameColumns(columns, score);
  const [first = likely[0], second] = (isOpen && nameParts(columns)) || [];
  const { name = first?.index ?? null, restOfName = second?.index ?? null } = chosen;
  if (name === null) return { name, restOfName, doubt: { kind: 'no-names' } };

  const rival = isOpen && restOfName === null ? rivalNames(likely) : undefined;
  return {
    name,
    restOfName,
    doubt: rival && { kind: 'two-names', taken: name, other: rival.index },
  };
}

function without(columns: readonly Column[], ...taken: (number | null | undefined)[]): Column[] {
  return columns.filter(({ index }) => !taken.includes(index));
}
