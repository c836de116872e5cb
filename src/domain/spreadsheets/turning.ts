import { textAt, toRow, type Row } from './cells.ts';
import { columnsOf, holdsWords, type Column } from './columns.ts';
import { toTable, type Table } from './header.ts';
import { MOST_COLUMNS } from './limits.ts';
import { boardColumns } from './scoreColumn.ts';
import { fit, labelOf } from './vocabulary.ts';

/** Finds the table, and turns it if the user has chosen so, or if it has a column for each player. */
export function findTable(
  rows: readonly Row[],
  { turned: chosen, headerLine }: { turned?: boolean; headerLine?: number | null },
): { table: Table; turned: boolean | undefined } {
  const upright = toTable(rows);
  const columns = columnsOf(upright);
  const labels = columns.find(holdsWords);
  const isProposed = labels !== undefined && headsMachineRows(labels, columns);
  const turned = upright.body.length < MOST_COLUMNS ? (chosen ?? isProposed) : undefined;
  if (!turned) return { table: toTable(rows, headerLine), turned };

  // A row of totals is no machine, and a column of years or remarks is no player.
  const isTotal = (row: Row): boolean => labelOf(textAt(row, labels?.index ?? -1)) === 'total';
  const body = upright.body.filter((row) => !(isProposed && isTotal(row)));
  const turnedRows = (isProposed ? [labels, ...boardColumns(columns)] : columns).map((column) => {
    const top = upright.header ? [isProposed && column === labels ? '' : column.header] : [];
    return toRow(column.index + 1, [...top, ...body.map(({ cells }) => cells[column.index] ?? '')]);
  });
  const line = headerLine === undefined && upright.header ? labels && labels.index + 1 : headerLine;
  return {
    table: toTable(
      turnedRows.filter((row) => row !== undefined),
      line,
    ),
    turned,
  };
}

/** Whether scores follow a column of machines, and no other column can be the players or the score. */
function headsMachineRows(labels: Column, columns: readonly Column[]): boolean {
  const [first] = boardColumns(columns);
  if (!first || fit(labels.header, 'machine') < 2) return false;
  const others = columns.filter((column) => column !== labels);
  if (others.some(({ header }) => fit(header, 'score') + fit(header, 'time') > 1)) return false;
  return !others
    .filter(holdsWords)
    .some(({ index, header }) => index < first.index || fit(header, 'name'));
}
