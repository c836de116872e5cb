import { fail, ok } from '../../../../src/domain/result.ts';
import { chooseColumns } from '../../../../src/domain/scores/csv/columns.ts';
import { readRows } from '../../../../src/domain/scores/csv/rows.ts';
import { readTable } from '../../../../src/domain/scores/csv/table.ts';

/** The steps of an import, with the columns that it chooses by itself. */
export function importText(text: string) {
  const table = readTable(text);
  if (!table.ok) return table;
  const columns = chooseColumns(table.value);
  if (!columns) return fail({ kind: 'no-columns' });

  const reader = readRows(table.value, columns);
  for (;;) {
    const step = reader.next();
    if (step.done) return ok(step.value);
  }
}
