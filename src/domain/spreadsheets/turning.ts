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
  const kept = isProposed ? [labels, ...boardColumns(columns)] : columns;
  const turnedRows = kept.flatMap((column) => {
    const top = upright.header ? [isProposed && column === labels ? '' : column.header] : [];
    const below = body.map(({ cells }) => cells[column.index] ?? '');
    return toRow(column.index + 1, [...top, ...below]) ?? [];
  });
  const line = headerLine === undefined && upright.header ? labels && labels.index + 1 : headerLine;
  return { table: toTable(turnedRows, line), turned };
}

/** Whether players' scores follow a column of machines, and no other column can be the players. */
function headsMachineRows(labels: Column, columns: readonly Column[]): boolean {
  const scored = boardColumns(columns);
  const players = scored.filter(({ header }) => fit(header, 'score') + fit(header, 'time') === 0);
  const [first] = players;
  if (!first || fit(labels.header, 'machine') === 0) return false;
  const words = columns
    .filter((column) => column !== labels && !scored.includes(column))
    .filter(holdsWords);
  // One column of numbers is a player's only if it stands alone, unlike that of `Machine,Goal,Held by`.
  if (players.length === 1) return words.length === 0 && scored.length === 1;
  return !words.some(({ index, header }) => index < first.index || fit(header, 'name'));
}
