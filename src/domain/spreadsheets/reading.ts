import type { Day } from '../calendar.ts';
import { problemOf } from '../result.ts';
import { bannedTest, type ImportBase } from '../scores/importPlan.ts';
import { nameKey, readName } from '../scores/names.ts';
import {
  areApart,
  isTitle,
  isValue,
  looksLikeScores,
  ROWS_SAMPLED,
  textAt,
  type Row,
} from './cells.ts';
import { ordersOf, readDay } from './dates.ts';
import type { Target } from './destinations.ts';
import { unguard } from './guard.ts';
import { isYear, repeatsHeader, type Table } from './header.ts';
import { rounded, type TwoWay } from './points.ts';
import type { ColumnRole, Note, Overrides, Question, Warning } from './preview.ts';
import { scoreReader, type ScoreCell } from './scoreCells.ts';
import { findTotals, type Figure } from './totals.ts';

/** A row as it would be imported. */
export interface ReadRow {
  readonly row: Row;
  readonly name: string | undefined;
  readonly day: Day | undefined;
  readonly scores: readonly ScoreCell[];
  readonly note: Note | undefined;
}

export type KnownNames = Pick<ImportBase, 'banned' | 'renamed'>;

interface Reading {
  /** Every row but the header, in the file's order. */
  readonly rows: readonly ReadRow[];
  readonly twoWay: TwoWay | undefined;
  readonly question: Question | undefined;
  readonly warnings: readonly Warning[];
}

const ROWS_PER_REPORT = 10_000;

/** A typed line such as `ANN 900 BOB 700` leaves a score inside the name. */
const TWO_PLAYERS = / \p{Nd}\S* \p{L}/u;

export function readRows(
  table: Table,
  roles: readonly ColumnRole[],
  target: Target & KnownNames,
  overrides: Overrides,
  onProgress: (share: number) => void,
): Reading {
  const { preamble, header, body, below } = table;
  const [names, rest] = [roles.indexOf('name'), roles.indexOf('restOfName')];
  const isBanned = bannedTest(target);
  const renamed = new Map(overrides.keepsOldNames ? [] : target.renamed);
  const splitNumber = overrides.separator === ',' ? splitNumberFinder(table, roles) : undefined;
  const { read, twoWay } = scoreReader(table, roles, target, overrides);
  const dates = dayReader(body, roles.indexOf('day'), target, overrides);

  function parse(row: Row, index: number): ReadRow {
    if (index % ROWS_PER_REPORT === ROWS_PER_REPORT - 1) onProgress(index / body.length);
    const typed = readName(names < 0 ? '' : `${unguard(textAt(row, names))} ${textAt(row, rest)}`);
    const present = typed.ok && renamed.size > 0 ? renamed.get(nameKey(typed.value)) : undefined;
    const joined = splitNumber?.(row);
    const scores = read(row, roles.includes('board') ? undefined : joined);
    const { day, problem } = dates.read(row);
    const kind = textAt(row, roles.indexOf('kind'));
    const isOtherRule = scores[0]?.board?.rule === 'fastest' && /best|total|lowest/.test(kind);
    const note =
      problemOf(typed) ??
      problemIn(scores) ??
      (joined && 'split-number') ??
      (isOtherRule ? 'other-rule' : problem);
    return {
      row,
      name: typed.ok ? (present ?? typed.value) : undefined,
      day,
      scores,
      note: note || (present ? 'renamed' : undefined),
    };
  }

  const own = body.map(parse);
  const figures = own.map((each, index) => toFigure(each, own[index + 1], roles));
  const totals = findTotals(figures);
  // `Arcade league,2025` may be a title, or a player with 2,025 points.
  const [top] = figures;
  if (!header && top?.label.includes(' ') && isYear(top.value ?? '')) totals.set(top, 'maybe');
  const doubtful = figures.filter((figure) => totals.get(figure) === 'maybe');
  const isTotal = (figure?: Figure): boolean => {
    const verdict = figure && totals.get(figure);
    return verdict === 'total' || (verdict === 'maybe' && !overrides.arePlayers);
  };
  const players = own.filter((_, index) => !isTotal(figures[index]));
  // A single decimal among whole numbers is likelier a typo than a score.
  const rounds = roles.includes('board') || players.filter(hasDecimals).length > 1;

  function noteOn(each: ReadRow, index: number): Note | undefined {
    if (isTotal(figures[index])) return 'total';
    const isHeading =
      isTitle(each.row) &&
      !each.row.cells.some(isValue) &&
      (!each.name || areApart(body[index - 1], each.row));
    if (each.note && (repeatsHeader(each.row, header) || isHeading)) return 'outside';
    if (!hasDecimals(each)) return each.note;
    return rounds ? (each.note ?? 'rounded') : 'not-whole';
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

  const couldBeDecimal = twoWay?.mark === target.decimalMark || target.board.rule === 'fastest';
  const questions: (Question | false | undefined)[] = [
    twoWay?.isSettled === false &&
      couldBeDecimal && {
        kind: 'thousands',
        about: twoWay.example,
        answers: [
          { label: 'thousands', overrides: { decimals: false } },
          { label: 'decimal', overrides: { decimals: true } },
        ],
      },
    dates.question,
    doubtful.length > 0 &&
      overrides.arePlayers === undefined && {
        kind: 'player',
        about: doubtful.map(({ label }) => label).join(', '),
        answers: [
          { label: 'yes', overrides: { arePlayers: true } },
          { label: 'no', overrides: { arePlayers: false } },
        ],
      },
  ];
  return { rows, twoWay, warnings, question: questions.find(Boolean) || undefined };
}

interface DayReader {
  readonly read: (row: Row) => { day?: Day | undefined; problem?: Note | undefined };
  readonly question?: Question | undefined;
}

/** Each different date is read once, since a file has many rows for each. */
function dayReader(
  rows: readonly Row[],
  column: number,
  { timeZone }: Target,
  { dateOrder }: Overrides,
): DayReader {
  if (column < 0) return { read: () => ({}) };
  const texts = [...new Set(rows.map((row) => textAt(row, column)))];
  const orders = dateOrder ? [dateOrder] : ordersOf(texts);
  const [order = 'day-first', other] = orders;
  const days = new Map(texts.map((text) => [text, readDay(text, order, timeZone)]));
  const about = other && texts.find((text) => readDay(text, other, timeZone) !== days.get(text));
  const answers = orders.map((each) => ({
    label: { day: readDay(about ?? '', each, timeZone) ?? 0 },
    overrides: { dateOrder: each },
  }));
  return {
    read(row) {
      const text = textAt(row, column);
      const day = days.get(text);
      return day ? { day } : { problem: text ? 'bad-day' : 'no-day' };
    },
    question: about ? { kind: 'date', about, answers } : undefined,
  };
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

/** A row with several scores counts as the sum of its points. One with a rank or a day is no total, and nobody adds up laps. */
function toFigure(read: ReadRow, next: ReadRow | undefined, roles: readonly ColumnRole[]): Figure {
  const { row, name, day, scores } = read;
  const values = scores.flatMap(({ board, exact }) =>
    exact.ok && board?.rule !== 'fastest' ? exact.value : [],
  );
  const isRank = (role: ColumnRole, at: number): boolean =>
    role === 'skip' && /^\W?\p{Nd}/u.test(textAt(row, at));
  const startsMachine = roles.includes('machine') && next?.scores[0]?.board !== scores[0]?.board;
  return {
    value: values.length > 0 ? values.reduce((sum, value) => sum + value) : undefined,
    label: name ?? textAt(row, 0),
    isPlayer: day !== undefined || roles.slice(0, roles.indexOf('name')).some(isRank),
    endsSection: !next || startsMachine || areApart(row, next.row),
  };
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
