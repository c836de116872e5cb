import type { Board } from '../scores/hall.ts';
import { nameKey, readName } from '../scores/names.ts';
import { RULES, type Rule } from '../scores/rules.ts';
import { kindOf, textAt, type Row } from './cells.ts';
import { unguard } from './guard.ts';

/** Where a row goes: to a board of the hall, or to one that the import makes. */
export type Destination =
  Board | { readonly kind: 'new'; readonly name: string; readonly rule: Rule };

/** What an export of all boards writes beside each board's name. The same in every language. */
export function boardKind(board: Board): string {
  return board.kind === 'named' ? board.rule : board.kind;
}

export function isBoardKind(text: string): boolean {
  return [...RULES, 'all-time', 'monday'].includes(text);
}

interface MachineColumns {
  readonly machine: number;
  readonly boardKind: number | null;
  readonly score: number | null;
}

/** Finds each row's board by its machine. Undefined where the cell cannot be a board's name. */
export function machineFinder(
  boards: readonly Board[],
  columns: MachineColumns,
): (row: Row) => Destination | undefined {
  const named = new Map<string, Destination>();
  for (const board of boards) if (board.kind === 'named') named.set(nameKey(board.name), board);

  return (row) => {
    const kind = textAt(row, columns.boardKind);
    if (kind === 'all-time' || kind === 'monday') {
      return boards.find((board) => board.kind === kind);
    }
    const name = readName(unguard(textAt(row, columns.machine)));
    if (!name.ok) return undefined;

    const key = nameKey(name.value);
    if (!named.has(key)) {
      const isTimed = kindOf(textAt(row, columns.score)) === 'time';
      const rule = RULES.find((each) => each === kind) ?? (isTimed ? 'fastest' : 'best');
      named.set(key, { kind: 'new', name: name.value, rule });
    }
    return named.get(key);
  };
}
