import type { Board } from '../scores/hall.ts';
import { nameKey, readName } from '../scores/names.ts';
import { RULES, type Rule } from '../scores/rules.ts';
import { kindOf, textAt, type Row } from './cells.ts';
import { unguard } from './guard.ts';

/** Where a row goes: to a board of the hall, or to one that the import makes. */
export type Destination =
  | Board
  | { readonly kind: 'new'; readonly name: string; readonly rule: Rule; readonly hidden?: true };

const HIDDEN = 'hidden ';

/** What an export of all boards writes beside each board's name. The same in every language. */
export function boardKind(board: Board): string {
  return (board.hidden ? HIDDEN : '') + (board.kind === 'named' ? board.rule : board.kind);
}

export function isBoardKind(text: string): boolean {
  return [...RULES, 'all-time', 'monday'].includes(text.replace(HIDDEN, ''));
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
  const named = new Map<string, Board>();
  for (const board of boards) if (board.kind === 'named') named.set(nameKey(board.name), board);
  const found = new Map<string, Destination>();

  return (row) => {
    const written = textAt(row, columns.boardKind);
    const [kind, hidden] = [written.replace(HIDDEN, ''), written.startsWith(HIDDEN)];
    const builtIn = kind === 'all-time' || kind === 'monday';
    const name = readName(builtIn ? kind : unguard(textAt(row, columns.machine)));
    if (!name.ok) return undefined;

    const key = builtIn ? ` ${kind}` : nameKey(name.value);
    if (!found.has(key)) {
      const board = builtIn ? boards.find((each) => each.kind === kind) : named.get(key);
      const isTimed = kindOf(textAt(row, columns.score)) === 'time';
      const rule = RULES.find((each) => each === kind) ?? (isTimed ? 'fastest' : 'best');
      // Scores that were hidden where they come from are hidden here too.
      if (board) found.set(key, hidden ? { ...board, hidden } : board);
      else if (!builtIn) {
        found.set(key, { kind: 'new', name: name.value, rule, ...(hidden && { hidden }) });
      }
    }
    return found.get(key);
  };
}
