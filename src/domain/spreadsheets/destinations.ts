import type { Board } from '../scores/settings.ts';
import { nameKey, readName } from '../scores/names.ts';
import { RULES, type Rule } from '../scores/rules.ts';
import { kindOf, type Cell } from './cells.ts';
import { unguard } from './guard.ts';
import { fixedBoardNamed } from './vocabulary.ts';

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

/**
 * Finds boards by the names that a file gives them, and makes up the missing ones, with the rule that
 * `ruleOf` gives. The answer is undefined for a text that cannot be a board's name.
 */
export function boardFinder(
  boards: readonly Board[],
): (text: string, kind: string, ruleOf: (name: string) => Rule) => Destination | undefined {
  const named = new Map<string, Board>();
  const found = new Map<Board | string, Destination>();
  for (const board of boards) if (board.kind === 'named') named.set(nameKey(board.name), board);

  return (text, kindText, ruleOf) => {
    const name = readName(unguard(text));
    if (!name.ok) return undefined;
    const key = nameKey(name.value);
    const kind = readBoardKind(kindText) ?? (named.has(key) ? undefined : fixedBoardNamed(text));
    const own = boards.find((board) => board.kind === kind) ?? named.get(key);
    if (!found.has(own ?? key)) {
      // Scores that were hidden where they come from are hidden here too.
      const hidden = kindText.startsWith(HIDDEN) || own?.hidden === true;
      const board = own ?? ({ kind: 'new', name: name.value, rule: ruleOf(name.value) } as const);
      found.set(own ?? key, { ...board, hidden });
    }
    return found.get(own ?? key);
  };
}

/** Whether a board's cells are times. A lap under a minute looks like any decimal, so it needs a hint. */
export function areTimes(cells: readonly Cell[], expectsTimes: boolean): boolean {
  const values = cells.filter((cell) => ['number', 'time'].includes(kindOf(cell)));
  const times = values.filter((cell) => kindOf(cell) === 'time').length;
  const decimals = values.filter((cell) => /^\d{1,3}[.,]\d+$/.test(String(cell))).length;
  return (times > 0 || (expectsTimes && decimals > 0)) && (times + decimals) * 2 >= values.length;
}
