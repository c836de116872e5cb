import type { Day } from '../calendar.ts';
import { problemOf } from '../result.ts';
import { bannedTest, type ImportBase } from '../scores/importPlan.ts';
import { nameKey, readName } from '../scores/names.ts';
import { readTime } from '../scores/times.ts';
import {
  areApart,
  isTitle,
  isValue,
  looksLikeScores,
  NO_SCORE,
  ROWS_SAMPLED,
  textAt,
  type Row,
} from './cells.ts';
import { DATE_ORDERS, readDay, type DateOrder } from './dates.ts';
import { boardFinder } from './destinations.ts';
import { unguard } from './guard.ts';
import { repeatsHeader, type Table } from './header.ts';
import { pointsColumn, rounded } from './points.ts';
import type {
  ColumnRole,
  Note,
  Outline,
  Overrides,
  Question,
  ReadRow,
  ScoreCell,
  Target,
  TwoWay,
  Warning,
} from './preview.ts';
import { findTotals } from './totals.ts';
import { says } from './vocabulary.ts';

export type KnownNames = Pick<ImportBase, 'banned' | 'renamed'>;

const ROWS_PER_REPORT = 10_000;

/** A typed line such as `ANN 900 BOB 700` leaves a score inside the name. */
const TWO_PLAYERS = / \p{Nd}\S* \p{L}/u;

/** Reads every row but the header, in the file's order. */
export function readRows(
  table: Table,
  roles: readonly ColumnRole[],
  target: Target & KnownNames,
  overrides: Overrides,
  onProgress: (share: number) => void,
): Pick<Outline, 'twoWay' | 'question' | 'warnings'> & { rows: ReadRow[] } {
  const { preamble, header, body, below } = table;
  const cell = (row: Row, role: ColumnRole): string => textAt(row, roles.indexOf(role));
  const isBanned = bannedTest(target);
  const renamed = new Map(overrides.keepsOldNames ? [] : target.renamed);
  const splitNumber = overrides.separator === ',' ? splitNumberFinder(table, roles) : undefined;
  const { scoresOf, twoWay } = scoreReader(table, roles, target, overrides);
  const dates = readDates(
    body.map((row) => cell(row, 'day')),
    target,
    overrides,
  );

  function parse(row: Row, index: number): ReadRow {
    if (index % ROWS_PER_REPORT === ROWS_PER_REPORT - 1) onProgress(index / body.length);
    const typed = readName(
      roles.includes('name') ? `${unguard(cell(row, 'name'))} ${cell(row, 'restOfName')}` : '',
    );
    const present = typed.ok && renamed.size > 0 ? renamed.get(nameKey(typed.value)) : undefined;
    const joined = splitNumber?.(row);
    const scores = scoresOf(row, roles.includes('board') ? undefined : joined);
    const day = dates.days.get(cell(row, 'day'));

    function doubt(): Note | undefined {
      const werePoints = /best|total|lowest/.test(cell(row, 'kind'));
      if (joined) return 'split-number';
      if (werePoints && scores[0]?.board?.rule === 'fastest') return 'other-rule';
      if (!day && roles.includes('day')) return cell(row, 'day') ? 'bad-day' : 'no-day';
      return present ? 'renamed' : undefined;
    }

    const name = typed.ok ? (present ?? typed.value) : undefined;
    return { row, name, day, scores, note: problemOf(typed) ?? problemIn(scores) ?? doubt() };
  }

  const own = body.map(parse);
  const { totals, question } = findTotals(own, roles, header !== undefined, overrides);
  const players = own.filter((each) => !totals.has(each));
  // A single decimal among whole numbers is likelier a typo than a score.
  const rounds = roles.includes('board') || players.filter(hasDecimals).length > 1;

  function noteOn(each: ReadRow, index: number): Note | undefined {
    const { row, name, note } = each;
    if (totals.has(each)) return 'total';
    const isHeading =
      isTitle(row) && !row.cells.some(isValue) && (!name || areApart(body[index - 1], row));
    if (note && (repeatsHeader(row, header) || isHeading)) return 'outside';
    if (!hasDecimals(each)) return note;
    return rounds ? (note ?? 'rounded') : 'not-whole';
  }

  const outside = (row: Row): ReadRow => ({ ...parse(row, 0), note: 'outside' });
  const rows = [
    ...preamble.map(outside),
    ...own.map((each, index) => ({ ...each, note: noteOn(each, index) })),
    ...below.map(outside),
  ].map((each): ReadRow =>
    each.name && isBanned(each.name) ? { ...each, scores: [], note: 'banned' } : each,
  );

  const warnings: Warning[] = [];
  const shared = overrides.separator === ' ' && own.find(({ name = '' }) => TWO_PLAYERS.test(name));
  const tie = rounds ? tieByRounding(players) : undefined;
  if (shared) warnings.push({ kind: 'shared-line', about: shared.name });
  if (below[0]) warnings.push({ kind: 'table-below', about: below[0].cells.join(' ') });
  if (tie) warnings.push({ kind: 'rounded', about: tie });
  return {
    rows,
    twoWay,
    warnings,
    question: askAboutMark(twoWay, target) ?? dates.question ?? question,
  };
}

/** Reads each score by the rule of its board. `joined` stands in for a score that a comma has split. */
function scoreReader(
  table: Table,
  roles: readonly ColumnRole[],
  target: Target,
  overrides: Overrides,
): { scoresOf: (row: Row, joined?: string) => ScoreCell[]; twoWay: TwoWay | undefined } {
  const boardsOf = boardFinder(table, roles, target, overrides);
  const columns = roles.flatMap((role, column) => {
    if (role !== 'score' && role !== 'board') return [];
    const boardOf = boardsOf(column);
    const withPoints = table.body.filter((row) => boardOf(row)?.rule !== 'fastest');
    const cells = withPoints.map((row) => row.cells[column] ?? '');
    const inMilliseconds = says(textAt(table.header, column), 'milliseconds', 'time');
    return { column, boardOf, inMilliseconds, points: pointsColumn(cells, overrides.decimals) };
  });

  // Beside other scores, an empty cell only says that the player did not play.
  const isAlone = columns.length === 1 && roles.includes('score');
  const scoresOf = (row: Row, joined?: string): ScoreCell[] =>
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
  return { scoresOf, twoWay: twoWays.find(({ isSettled }) => !isSettled) ?? twoWays[0] };
}

function askAboutMark(twoWay: TwoWay | undefined, target: Target): Question | undefined {
  if (!twoWay || twoWay.isSettled) return undefined;
  if (twoWay.mark !== target.decimalMark && target.board.rule !== 'fastest') return undefined;
  const answers = [
    { label: 'thousands', overrides: { decimals: false } },
    { label: 'decimal', overrides: { decimals: true } },
  ] as const;
  return { kind: 'thousands', about: twoWay.example, answers };
}

/** Reads each different date once, in the order that fits more of them. If both orders fit equally well, it asks. */
function readDates(
  texts: readonly string[],
  { timeZone }: Target,
  { dateOrder }: Overrides,
): { days: ReadonlyMap<string, Day>; question?: Question } {
  const dates = [...new Set(texts)];
  const readAll = (order: DateOrder): Map<string, Day> =>
    new Map(
      dates.flatMap((text) => {
        const day = readDay(text, order, timeZone);
        return day ? [[text, day] as const] : [];
      }),
    );
  if (dateOrder) return { days: readAll(dateOrder) };

  const [dayFirst, monthFirst] = [readAll('day-first'), readAll('month-first')];
  if (monthFirst.size > dayFirst.size) return { days: monthFirst };
  const about = dates.find(
    (text) =>
      dayFirst.has(text) && monthFirst.has(text) && dayFirst.get(text) !== monthFirst.get(text),
  );
  if (!about || dayFirst.size > monthFirst.size) return { days: dayFirst };
  const answers = DATE_ORDERS.map((order) => ({
    label: { day: readDay(about, order, timeZone) ?? 0 },
    overrides: { dateOrder: order },
  }));
  return { days: dayFirst, question: { kind: 'date', about, answers } };
}

function problemIn(scores: readonly ScoreCell[]): Note | undefined {
  if (scores.length === 0) return 'empty';
  const unread = scores.find(({ exact }) => !exact.ok);
  if (unread) return problemOf(unread.exact);
  return scores.every(({ board }) => board) ? undefined : 'no-machine';
}

function hasDecimals({ scores }: ReadRow): boolean {
  return scores.some(({ exact }) => exact.ok && !Number.isInteger(exact.value));
}

/** Two different scores for one board that would be equal as whole numbers, if there are any. */
function tieByRounding(rows: readonly ReadRow[]): string | undefined {
  if (!rows.some(hasDecimals)) return undefined;
  const seen = new Map<unknown, Map<number, { value: number; text: string }>>();
  for (const { row, scores } of rows) {
    for (const { board, column, exact } of scores) {
      if (!exact.ok) continue;
      const onBoard = seen.get(board) ?? new Map<number, { value: number; text: string }>();
      const text = textAt(row, column);
      const other = onBoard.get(rounded(exact.value));
      if (other && other.value !== exact.value) return `${other.text} / ${text}`;
      seen.set(board, onBoard.set(rounded(exact.value), { value: exact.value, text }));
    }
  }
  return undefined;
}

/** `Nova,120,500` without quotes has a cell too many, and would be read as 120. */
function splitNumberFinder(
  { header, body }: Table,
  roles: readonly ColumnRole[],
): (row: Row) => string | undefined {
  const usual = header ? [header] : body.slice(0, ROWS_SAMPLED).filter(looksLikeScores);
  const width = Math.min(...usual.map(({ cells }) => cells.length));
  const from = roles.includes('score') ? Math.min(roles.indexOf('score'), width - 1) : width - 1;
  return ({ cells }) => {
    const joined =
      cells.length > width ? cells.slice(from, from + cells.length - width + 1).join() : '';
    return /^-?\d+(?:,\d{1,3})+(?:\.\d+)?$/.test(joined) ? joined : undefined;
  };
}
