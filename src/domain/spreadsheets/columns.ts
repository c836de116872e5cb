import { kindOf, NO_SCORE, ROWS_SAMPLED, textAt } from './cells.ts';
import type { Table } from './header.ts';

/** What the first filled cells of a column tell of it. */
export interface Column {
  readonly index: number;
  /** Empty where the table has no header. */
  readonly header: string;
  readonly cells: readonly string[];
  /** What at least half of its different cells are. Numbers and times are both values. */
  readonly holds: Readonly<Record<'words' | 'values' | 'times' | 'dates', boolean>>;
}

/** Text that is no name: an address, a link, or a remark such as `4 lives left`. */
const NO_NAME = /\S@\S+\.|:\/\/|^\d+ \S+ /;

export function columnsOf({ header, body }: Table): Column[] {
  const width = body.reduce((max, { cells }) => Math.max(max, cells.length), 0);
  return Array.from({ length: Math.max(width, header?.cells.length ?? 0) }, (_, index) => {
    const cells: string[] = [];
    for (const row of body) {
      const text = textAt(row, index);
      if (!NO_SCORE.test(text) && cells.push(text) === ROWS_SAMPLED) break;
    }
    const kinds = [...new Set(cells)].map((cell) =>
      kindOf(cell) === 'text' && NO_NAME.test(cell) ? 'other' : kindOf(cell),
    );
    const are = (...wanted: string[]): boolean =>
      kinds.filter((kind) => wanted.includes(kind)).length * 2 >= Math.max(1, kinds.length);
    const holds = {
      words: are('text') && !are('number', 'time'),
      values: are('number', 'time'),
      times: are('time'),
      dates: are('date'),
    };
    return { index, header: textAt(header, index), cells, holds };
  });
}

/** How a question names a column: by its header, or else by its first cells. */
export function labelOf({ header, cells }: Column): string {
  return header || cells.slice(0, 3).join(', ');
}

/** Whether the cells count 1, 2, 2, 4 down the rows. */
export function holdsRanks({ cells }: Column): boolean {
  return cells.every((cell, row) => cell === String(row + 1) || cell === cells[row - 1]);
}

/** Whether the cells are written as lap times are, and not as times of day or as counts: `1:23.4`, `58.2`. */
export function holdsLaps({ cells }: Column): boolean {
  return cells.some((cell) => /\d[.,'"ms]\d|^0?[0-6]:\d\d$/.test(cell));
}
