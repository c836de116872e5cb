import type { Result } from '../result.ts';
import { RULES, type Rule, type ValueProblem } from '../scores/rules.ts';
import { readTime } from '../scores/times.ts';
import { kindOf, NO_SCORE, ROWS_SAMPLED, textAt, type Row } from './cells.ts';
import { boardFinder, readBoardKind, type Destination, type Target } from './destinations.ts';
import type { Table } from './header.ts';
import { pointsColumn, type TwoWay } from './points.ts';
import type { ColumnRole, Overrides } from './preview.ts';
import { says } from './vocabulary.ts';

/** An empty cell, or a ditto mark. */
const SAME_AS_ABOVE = /^(?:["'“”„〃|-]*|ditto)$/i;

export interface ScoreCell {
  readonly column: number;
  readonly board: Destination | undefined;
  /** Points are not rounded yet. */
  readonly exact: Result<number, ValueProblem>;
}

interface ScoreReader {
  /** Reads a row of the table's body. `joined` stands in for a score that a comma has split. */
  readonly read: (row: Row, joined?: string) => ScoreCell[];
  readonly twoWay: TwoWay | undefined;
}

/** Reads each score by the rule of its board. */
export function scoreReader(
  { header, body, below }: Table,
  roles: readonly ColumnRole[],
  target: Target,
  { rules = {}, boardEach, decimals }: Overrides,
): ScoreReader {
  const [machine, kind] = [roles.indexOf('machine'), roles.indexOf('kind')];
  const findBoard = boardFinder(target.boards);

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

  function boardNamed(text: string, rows: readonly Row[], column: number): Destination | undefined {
    const kindText = textAt(rows[0], kind);
    return findBoard(text, kindText, (name) => {
      const given = rules[name] ?? readBoardKind(kindText);
      return RULES.find((rule) => rule === given) ?? ruleFor(rows, column);
    });
  }

  function boardsOf(column: number): (row: Row) => Destination | undefined {
    const isOwn = roles[column] === 'board';
    if (isOwn || machine < 0) {
      const board = isOwn ? boardNamed(textAt(header, column), body, column) : target.board;
      return () => board;
    }
    const boards = new Map<Row, Destination | undefined>();
    for (const rows of groupsOf([...body, ...below], machine, kind)) {
      const board = boardNamed(textAt(rows[0], machine), rows, column);
      for (const row of rows) boards.set(row, board);
    }
    return (row) => boards.get(row);
  }

  const columns = roles.flatMap((role, column) => {
    if (role !== 'score' && role !== 'board') return [];
    const boardOf = boardsOf(column);
    const withPoints = body.filter((row) => boardOf(row)?.rule !== 'fastest');
    const cells = withPoints.map((row) => row.cells[column] ?? '');
    const inMilliseconds = says(textAt(header, column), 'milliseconds', 'time');
    return { column, boardOf, inMilliseconds, points: pointsColumn(cells, decimals) };
  });

  // Beside other scores, an empty cell only says that the player did not play.
  const isAlone = columns.length === 1 && roles.includes('score');
  const read: ScoreReader['read'] = (row, joined) =>
    columns
      .filter(({ column }) => isAlone || !NO_SCORE.test(textAt(row, column)))
      .map(({ column, boardOf, inMilliseconds, points }) => {
        const [board, cell] = [boardOf(row), joined ?? row.cells[column] ?? ''];
        if (board?.rule !== 'fastest') return { column, board, exact: points.read(cell) };
        const count = inMilliseconds ? points.read(cell) : undefined;
        const time = count?.ok && Number.isInteger(count.value) ? count.value / 1000 : cell;
        return { column, board, exact: readTime(String(time)) };
      });
  const twoWays = columns.flatMap(({ points }) => points.twoWay ?? []);
  return { read, twoWay: twoWays.find(({ isSettled }) => !isSettled) ?? twoWays[0] };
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
