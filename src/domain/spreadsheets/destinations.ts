import { nameKey, readName } from '../scores/names.ts';
import { RULES, type Rule } from '../scores/rules.ts';
import type { Board } from '../scores/settings.ts';
import { kindOf, ROWS_SAMPLED, textAt, type Row } from './cells.ts';
import { HIDDEN, readBoardKind } from './export.ts';
import { unguard } from './guard.ts';
import type { Table } from './header.ts';
import type { ColumnRole, Destination, Overrides, Target } from './preview.ts';
import { fixedBoardNamed, says } from './vocabulary.ts';

/** An empty cell, or a ditto mark. */
const SAME_AS_ABOVE = /^(?:["'“”„〃|-]*|ditto)$/i;

/** The hall's board of that name. A machine that is called Monday comes before the Monday board. */
export function boardNamed(text: string, boards: readonly Board[]): Board | undefined {
  const [key, fixed] = [nameKey(text), fixedBoardNamed(text)];
  const named = boards.find((board) => board.kind === 'named' && nameKey(board.name) === key);
  return named ?? boards.find(({ kind }) => kind === fixed);
}

/** Gives the board of each row's score in a column. One that the hall lacks is made up, unless its text cannot be a name. */
export function boardFinder(
  { header, body, below }: Table,
  roles: readonly ColumnRole[],
  target: Target,
  { rules = {}, boardEach }: Overrides,
): (column: number) => (row: Row) => Destination | undefined {
  const [machineColumn, kindColumn] = [roles.indexOf('machine'), roles.indexOf('kind')];
  const machines = target.boards.filter((board) => board.kind === 'named');
  const found = new Map<Board | string, Destination>();

  /** A lap under a minute looks like any decimal, so it takes a header or an open board of times to tell. */
  function ruleFor(rows: readonly Row[], column: number): Rule {
    const cells = rows.slice(0, ROWS_SAMPLED).map((row) => textAt(row, column));
    const hasDecimals = cells.some(
      (cell) => /^\d{1,3}[.,]\d+$/.test(cell) && cell.includes(target.decimalMark),
    );
    const isTimed =
      cells.some((cell) => kindOf(cell) === 'time') ||
      says(textAt(header, column), 'time') ||
      (hasDecimals && target.board.rule === 'fastest');
    if (isTimed) return 'fastest';
    return boardEach === 'lowest' || target.board.rule === 'lowest' ? 'lowest' : 'best';
  }

  function find(text: string, rows: readonly Row[], column: number): Destination | undefined {
    const read = readName(unguard(text));
    if (!read.ok) return undefined;
    const [name, kindText] = [read.value, textAt(rows[0], kindColumn)];
    const kind = readBoardKind(kindText);
    const fixed = target.boards.find((board) => board.kind === kind);
    const own = fixed ?? boardNamed(name, kind ? machines : target.boards);
    const key = own ?? nameKey(name);
    if (!found.has(key)) {
      const rule = RULES.find((each) => each === (rules[name] ?? kind));
      const board = own ?? ({ kind: 'new', name, rule: rule ?? ruleFor(rows, column) } as const);
      // Scores that were hidden where they come from are hidden here too.
      found.set(key, { ...board, hidden: kindText.startsWith(HIDDEN) || own?.hidden === true });
    }
    return found.get(key);
  }

  return (column) => {
    const isOwn = roles[column] === 'board';
    if (isOwn || machineColumn < 0) {
      const board = isOwn ? find(textAt(header, column), body, column) : target.board;
      return () => board;
    }
    const boards = new Map<Row, Destination | undefined>();
    for (const rows of groupsOf([...body, ...below], machineColumn, kindColumn)) {
      const board = find(textAt(rows[0], machineColumn), rows, column);
      for (const row of rows) boards.set(row, board);
    }
    return (row) => boards.get(row);
  };
}

/** The rows of each machine. A machine that is named once holds for the rows below it. */
function groupsOf(body: readonly Row[], machine: number, kind: number): Iterable<Row[]> {
  const groups = new Map<string, Row[]>();
  let group: Row[] = [];
  for (const row of body) {
    if (textAt(row, kind) !== '' || !SAME_AS_ABOVE.test(textAt(row, machine))) {
      // An export may hold both the Monday board and a machine called Monday.
      const key = `${textAt(row, kind)}\n${textAt(row, machine)}`;
      group = groups.get(key) ?? [];
      groups.set(key, group);
    }
    group.push(row);
  }
  return groups.values();
}
