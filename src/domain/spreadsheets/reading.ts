import { problemOf } from '../result.ts';
import { bannedTest } from '../scores/importPlan.ts';
import { readName } from '../scores/names.ts';
import { areApart, kindOf, looksLikeScores, ROWS_SAMPLED, textAt, type Row } from './cells.ts';
import { unguard } from './guard.ts';
import { beginsTable, isTitle, namesColumns, repeatsHeader, type Table } from './header.ts';
import type { Separator } from './limits.ts';
import type { Doubt, Note } from './notes.ts';
import type { TwoWay } from './points.ts';
import type { ColumnRole } from './roles.ts';
import { scoreReader, type ScoreCell, type ScoreOptions } from './scoreCells.ts';
import { findTotals, type Figure } from './totals.ts';
import { labelOf } from './vocabulary.ts';

/** A row as it would be imported. */
export interface ReadRow {
  readonly row: Row;
  readonly name: string | undefined;
  readonly scores: readonly ScoreCell[];
  readonly note: Note | undefined;
}

interface Reading {
  /** Every row but a known header, in the file's order. */
  readonly rows: readonly ReadRow[];
  readonly twoWay: TwoWay | undefined;
  readonly doubts: readonly Doubt[];
}

interface ReadOptions extends ScoreOptions {
  readonly separator: Separator | undefined;
  readonly banned: readonly string[];
}

const ROWS_PER_REPORT = 10_000;

export function readRows(
  table: Table,
  options: ReadOptions,
  onProgress: (share: number) => void,
): Reading {
  const { preamble, header, body } = table;
  const { roles, separator } = options;
  const [names, rest] = [roles.indexOf('name'), roles.indexOf('restOfName')];
  const [score, kind] = [roles.indexOf('score'), roles.indexOf('kind')];
  const isWide = roles.includes('board');
  const firstScore = isWide ? roles.indexOf('board') : score;
  // A number past the last header is what an unquoted `120,500` pushes out of a wide row.
  const pastHeader = separator === ',' && header ? header.cells.length : -1;
  const isBanned = bannedTest(options);
  const splitNumber = separator === ',' && !isWide ? splitNumberFinder(table, score) : undefined;

  const isUnscored = (row: Row): boolean => kindOf(row.cells[firstScore] ?? '') !== 'number';
  const next = body.find((row, index) => isUnscored(row) && beginsTable(table, index));
  const end = next ? body.indexOf(next) : body.length;
  const { read, twoWay } = scoreReader(table, end, options);

  function parse(row: Row, index = 0): ReadRow {
    if (index % ROWS_PER_REPORT === ROWS_PER_REPORT - 1) onProgress(index / body.length);
    const name = readName(names < 0 ? '' : `${unguard(textAt(row, names))} ${textAt(row, rest)}`);
    const joined = splitNumber?.(row);
    const scores = read(row, joined);
    const isSplit = joined || (isWide && /^\d+$/.test(textAt(row, pastHeader)));
    const note = problemOf(name) ?? problemIn(scores) ?? (isSplit ? 'split-number' : undefined);
    return { row, name: name.ok ? name.value : undefined, scores, note };
  }

  const parsed = body.map(parse);
  const own = parsed.slice(0, end);
  const totals = findTotals(own.map((each, index) => toFigure(each, own[index + 1], roles)));
  const decimals = own
    .flatMap(({ scores }, index) => (totals[index] === 'total' ? [] : scores))
    .filter(hasDecimals).length;
  // A single decimal among whole numbers is likelier a typo than a score.
  const rounds = decimals > (isWide ? 0 : 1);

  function noteOn({ row, scores, note }: ReadRow, index: number): Note | undefined {
    if (index >= end) return 'second-table';
    if (totals[index] === 'total') return 'total';
    if (note && repeatsHeader(row, header)) return 'header';
    if (note === 'empty' && isTitle(row) && areApart(body[index - 1], row)) return 'title';
    if (note === 'no-name' && isTitle(row) && isUnscored(row)) return 'title';
    if (note) return note;
    if (scores[0]?.board?.rule === 'fastest' && /best|total/.test(textAt(row, kind))) {
      return 'other-rule';
    }
    if (scores.some(hasDecimals)) return rounds ? (totals[index] ?? 'rounded') : 'not-whole';
    return totals[index];
  }

  const noted: ReadRow[] = [
    ...preamble.map((row): ReadRow => ({ ...parse(row), note: header ? 'above-header' : 'title' })),
    // A header that is known only by its shape may be a player with a bad score.
    ...(header && !isWide && !namesColumns(header)
      ? [{ ...parse(header), note: 'header' as const }]
      : []),
    ...parsed.map((each, index) => ({ ...each, note: noteOn(each, index) })),
  ];
  const rows = noted.map((each): ReadRow =>
    each.name && isBanned(each.name) ? { ...each, scores: [], note: 'banned' } : each,
  );

  const doubts: Doubt[] = [];
  const shared = separator === ' ' && own.find(({ name = '' }) => / \p{Nd}\S* \p{L}/u.test(name));
  if (shared) doubts.push({ kind: 'shared-line', about: [shared.row.line] });
  if (next) doubts.push({ kind: 'table-below', about: [next.line] });
  if (rounds) doubts.push({ kind: 'rounded', about: [decimals] });
  const couldBeDecimal = twoWay?.mark === options.decimalMark || options.board.rule === 'fastest';
  if (twoWay && !twoWay.isSettled && couldBeDecimal) {
    doubts.push({ kind: 'thousands', about: [twoWay.example] });
  }
  return { rows, twoWay, doubts };
}

function problemIn(scores: readonly ScoreCell[]): Note | undefined {
  if (scores.length === 0) return 'empty';
  const unread = scores.find(({ exact }) => !exact.ok);
  if (unread) return problemOf(unread.exact);
  return scores.every(({ board }) => board) ? undefined : 'no-machine';
}

function hasDecimals({ exact }: ScoreCell): boolean {
  return exact.ok && !Number.isInteger(exact.value);
}

/** A row with several scores counts as the sum of its points, since a row of totals also adds up to the others. */
function toFigure(read: ReadRow, next: ReadRow | undefined, roles: readonly ColumnRole[]): Figure {
  const { row, name = '', scores } = read;
  const points = scores.filter(({ board }) => board?.rule !== 'fastest');
  const isTime = points.length === 0;
  const values = (isTime ? scores : points).flatMap(({ exact }) => (exact.ok ? exact.value : []));
  const isRank = (role: ColumnRole, at: number): boolean =>
    role === 'skip' && /^\W?\p{Nd}/u.test(textAt(row, at));
  const startsMachine = roles.includes('machine') && next?.scores[0]?.board !== scores[0]?.board;
  return {
    value: values.length > 0 ? values.reduce((sum, value) => sum + value) : undefined,
    label: labelOf(name) ?? (roles[0] === 'skip' || !name ? labelOf(textAt(row, 0)) : undefined),
    hasRank: roles.slice(0, roles.indexOf('name')).some(isRank),
    isTime,
    endsSection: !next || startsMachine || areApart(row, next.row),
  };
}

/** `Nova,120,500` without quotes has a cell too many, and would be read as 120. */
function splitNumberFinder(
  { header, body }: Table,
  score: number,
): (row: Row) => string | undefined {
  const usual = header ? [header] : body.slice(0, ROWS_SAMPLED).filter(looksLikeScores);
  const width = Math.min(...usual.map(({ cells }) => cells.length));
  return ({ cells }) => {
    if (score < 0 || cells.length <= width) return undefined;
    const from = Math.min(score, width - 1);
    const joined = cells.slice(from, from + cells.length - width + 1).join(',');
    return /^-?\d+(?:,\d{1,3})+(?:\.\d+)?$/.test(joined) ? joined : undefined;
  };
}
