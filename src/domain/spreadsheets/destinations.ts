import type { DecimalMark } from '../numbers.ts';
import type { Board } from '../scores/settings.ts';
import { nameKey, readName } from '../scores/names.ts';
import { RULES, type Rule } from '../scores/rules.ts';
import { unguard } from './guard.ts';
import { fixedBoardNamed } from './vocabulary.ts';

/** What a file is imported into. */
export interface Target {
  /** Where scores go if no column says. */
  readonly board: Board;
  readonly boards: readonly Board[];
  readonly timeZone: string;
  /** The decimal mark of the interface's language. */
  readonly decimalMark: DecimalMark;
}

interface NewBoard {
  readonly kind: 'new';
  readonly name: string;
  readonly rule: Rule;
  readonly hidden: boolean;
}

/** Where a score goes: to a board of the hall, or to one that the import makes. */
export type Destination = Board | NewBoard;

const HIDDEN = 'hidden ';

/** What an export of all boards writes beside each board's name. The same in every language. */
export function boardKind(board: Board): string {
  return (board.hidden ? HIDDEN : '') + (board.kind === 'named' ? board.rule : board.kind);
}

export function readBoardKind(text: string): Rule | 'all-time' | 'monday' | undefined {
  const kinds = [...RULES, 'all-time', 'monday'] as const;
  return kinds.find((kind) => text === kind || text === HIDDEN + kind);
}

/** The hall's board of that name. A machine that is called Monday comes before the Monday board. */
export function boardNamed(text: string, boards: readonly Board[]): Board | undefined {
  const [key, fixed] = [nameKey(text), fixedBoardNamed(text)];
  const named = boards.find((board) => board.kind === 'named' && nameKey(board.name) === key);
  return named ?? boards.find(({ kind }) => kind === fixed);
}

/** Finds boards by the names that a file gives them, and makes up the missing ones. A text that cannot be a name has none. */
export function boardFinder(
  boards: readonly Board[],
): (text: string, kind: string, ruleOf: (name: string) => Rule) => Destination | undefined {
  const found = new Map<Board | string, Destination>();
  return (text, kindText, ruleOf) => {
    const name = readName(unguard(text));
    if (!name.ok) return undefined;
    const kind = readBoardKind(kindText);
    const machines = kind ? boards.filter((board) => board.kind === 'named') : boards;
    const own = boards.find((board) => board.kind === kind) ?? boardNamed(name.value, machines);
    const key = own ?? nameKey(name.value);
    if (!found.has(key)) {
      // Scores that were hidden where they come from are hidden here too.
      const hidden = kindText.startsWith(HIDDEN) || own?.hidden === true;
      const board = own ?? ({ kind: 'new', name: name.value, rule: ruleOf(name.value) } as const);
      found.set(key, { ...board, hidden });
    }
    return found.get(key);
  };
}
