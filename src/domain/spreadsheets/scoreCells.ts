import type { DecimalMark } from '../numbers.ts';
import type { Result } from '../result.ts';
import type { Board } from '../scores/settings.ts';
import { RULES, type Rule, type ValueProblem } from '../scores/rules.ts';
import { readTime } from '../scores/times.ts';
import { NO_SCORE, ROWS_SAMPLED, textAt, type Row } from './cells.ts';
import { areTimes, boardFinder, readBoardKind, type Destination } from './destinations.ts';
import type { Table } from './header.ts';
import { pointsColumn, type TwoWay } from './points.ts';
import type { ColumnRole } from './roles.ts';
import { fit, mentions } from './vocabulary.ts';

/** An empty cell, or a ditto mark. */
const SAME_AS_ABOVE = /^(?:["'“”„〃|-]*|ditto)$/i;

/** What a file is imported into. */
export interface Target {
  /** Where scores go if no column says. */
  readonly board: Board;
  readonly boards: readonly Board[];
  /** The decimal mark of the interface's language. */
  readonly decimalMark: DecimalMark;
}

export interface ScoreOptions extends Target {
  readonly roles: readonly ColumnRole[];
  /** Whether cells like `80.125` are decimals, if the user has said. */
  readonly decimals?: boolean;
  /** The rules that the user has chosen for new boards, by their names. */
  readonly rules?: Readonly<Record<string, Rule>>;
}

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

/** Reads each score by the rule of its board. At `end` in the body, another table begins. */
export function scoreReader(
  { header, body }: Table,
  end: number,
  options: ScoreOptions,
): ScoreReader {
  const { roles, rules = {} } = options;
  const [machine, kind] = [roles.indexOf('machine'), roles.indexOf('kind')];
  const findBoard = boardFinder(options.boards);

  function boardNamed(text: string, rows: readonly Row[], column: number): Destination | undefined {
    const kindText = textAt(rows[0], kind);
    return findBoard(text, kindText, (name) => {
      const given = rules[name] ?? readBoardKind(kindText);
      const cells = rows.slice(0, ROWS_SAMPLED).map((row) => row.cells[column] ?? '');
      const { twoWay } = pointsColumn(cells, options.decimals);
      const areThousands = twoWay?.isDecimal === false && twoWay.mark !== options.decimalMark;
      const timeFit = fit(textAt(header, column), 'time');
      const expectsTimes = !areThousands && (timeFit > 0 || options.board.rule === 'fastest');
      const isTimed = timeFit === 2 || areTimes(cells, expectsTimes);
      return RULES.find((rule) => rule === given) ?? (isTimed ? 'fastest' : 'best');
    });
  }

  function boardsOf(column: number): (row: Row) => Destination | undefined {
    const isOwn = roles[column] === 'board';
    if (isOwn || machine < 0) {
      const board = isOwn ? boardNamed(textAt(header, column), body, column) : options.board;
      return () => board;
    }
    const boards = new Map<Row, Destination | undefined>();
    for (const rows of groupsOf(body, machine, kind)) {
      const board = boardNamed(textAt(rows[0], machine), rows, column);
      for (const row of rows) boards.set(row, board);
    }
    return (row) => boards.get(row);
  }

  const columns = roles.flatMap((role, column) => {
    if (role !== 'score' && role !== 'board') return [];
    const boardOf = boardsOf(column);
    const withPoints = body.slice(0, end).filter((row) => boardOf(row)?.rule !== 'fastest');
    const cells = withPoints.map((row) => row.cells[column] ?? '');
    const title = textAt(header, column);
    const inMilliseconds = fit(title, 'time') > 0 && mentions(title, 'milliseconds');
    return { column, boardOf, inMilliseconds, points: pointsColumn(cells, options.decimals) };
  });

  const read: ScoreReader['read'] = (row, joined) =>
    columns
      .filter(({ column }) => roles[column] === 'score' || !NO_SCORE.test(textAt(row, column)))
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
