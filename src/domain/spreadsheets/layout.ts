// Gives a column a role only where that is certain, and otherwise asks.
import { isMostly } from '../lists.ts';
import { nameKey } from '../scores/names.ts';
import { holdsLaps, holdsRanks, labelOf, type Column } from './columns.ts';
import { readDay } from './dates.ts';
import { boardNamed } from './destinations.ts';
import { readBoardKind } from './export.ts';
import type { Answer, ColumnRole, Overrides, Question, Target } from './preview.ts';
import { mentions, says } from './vocabulary.ts';

/** The roles so far are written into the columns. One that has none yet is free. */
type Layout = readonly (Column & { role?: ColumnRole | undefined })[];

export function layOut(
  columns: readonly Column[],
  target: Target,
  overrides: Overrides,
): { roles: ColumnRole[]; question: Question | undefined } {
  const layout: Layout = columns.map((each) => ({ ...each, role: overrides.roles?.[each.index] }));
  findMachine(layout, target);
  const dayQuestion = findDay(layout);
  const question =
    findNames(layout) ?? findScores(layout, target, overrides) ?? askAboutMachine(layout);
  return { roles: layout.map(({ role = 'skip' }) => role), question: question ?? dayQuestion };
}

function give(role: ColumnRole, ...columns: (Layout[number] | undefined)[]): undefined {
  for (const column of columns) if (column) column.role = role;
}

function has(layout: Layout, role: ColumnRole): boolean {
  return layout.some((column) => column.role === role);
}

function free(layout: Layout): Layout {
  return layout.filter(({ role }) => !role);
}

/** The one item of a list, if it has just one. */
function only(columns: readonly Column[]): Column | undefined {
  return columns.length === 1 ? columns[0] : undefined;
}

/** An answer that gives roles to some columns, and leaves out the others that were asked about. */
function answer(label: Answer['label'], among: Layout, ...given: [Column, ColumnRole][]): Answer {
  const roles = new Map(given);
  const pairs = among.map((column) => [column.index, roles.get(column) ?? 'skip']);
  return { label, overrides: { roles: Object.fromEntries(pairs) } };
}

function pickOne(among: readonly Column[], role: ColumnRole): Answer[] {
  // Tables side by side have the same headers.
  const areAlike = new Set(among.map(labelOf)).size < among.length;
  return among.map((column) => {
    const quote = labelOf(areAlike ? { ...column, header: '' } : column);
    return answer({ quote }, among, [column, role]);
  });
}

function findMachine(layout: Layout, target: Target): void {
  const machines = new Set(
    target.boards.flatMap((each) => ('name' in each ? nameKey(each.name) : [])),
  );
  const machine = free(layout).find(({ index, header, cells, holds }) =>
    says(header, 'machine', 'name')
      ? holds.words || isKind(layout[index + 1])
      : holds.words &&
        !says(header, 'name') &&
        isMostly(cells, (cell) => machines.has(nameKey(cell))),
  );
  if (!machine || has(layout, 'machine')) return;
  give('machine', machine);
  if (isKind(layout[machine.index + 1])) give('kind', layout[machine.index + 1]);
}

function isKind(column: Column | undefined): boolean {
  return column?.holds.words === true && column.cells.every(readBoardKind);
}

function findNames(layout: Layout): Question | undefined {
  if (has(layout, 'name')) return undefined;
  const possible = free(layout).filter(({ header, holds }) => holds.words || says(header, 'name'));
  const headed = possible.filter(
    ({ header }) => says(header, 'name', 'givenName') || says(header, 'givenName'),
  );
  const family = possible.find(({ header }) => says(header, 'familyName', 'name'));
  // Beside machines and several columns of scores, the players may be the headers, and the words only remarks.
  const machine = layout.find(({ role }) => role === 'machine');
  const players = boardColumns(scoreColumns(layout));
  const lone = machine && players.length > 1 ? undefined : only(possible);
  const sure = lone ?? only(headed) ?? only(headed.filter(({ holds }) => holds.words));
  if (sure && sideBySide(layout).length === 1) {
    // Hungarians say the family name first.
    const parts = /n[eé]v$/i.test(family?.header ?? '') ? [family, sure] : [sure, family];
    give('restOfName', parts[1]);
    return give('name', parts[0]);
  }

  const among = possible.length > 0 ? possible : layout.filter(({ holds }) => holds.words);
  const [first, second, third] = among;
  const answers = pickOne(among.length > 0 ? among : layout, 'name');
  if (first && second?.index === first.index + 1 && !third) {
    answers.push(answer('joined', among, [first, 'name'], [second, 'restOfName']));
    answers.push(answer('machine-first', among, [first, 'machine'], [second, 'name']));
  }
  if (machine) {
    const turned = [machine, ...players].map(({ index }) => index);
    answers.unshift({ label: 'player-each', overrides: { turned, boardEach: 'best' } });
  }
  return { kind: 'names', answers };
}

function findScores(
  layout: Layout,
  target: Target,
  { boardEach }: Overrides,
): Question | undefined {
  if (has(layout, 'score') || has(layout, 'board')) return undefined;
  const possible = scoreColumns(layout);
  const hasMachine = has(layout, 'machine');
  const boards = boardColumns(possible);
  const namesBoards = possible.every(({ header }) => boardNamed(header, target.boards));
  if (!hasMachine && boards.length > 0 && (boardEach || namesBoards)) {
    return give('board', ...boards);
  }

  const isTimed = target.board.rule === 'fastest' && !hasMachine;
  const timed = possible.filter((each) => says(each.header, 'time', 'total') && holdsLaps(each));
  const scored = possible.filter((each) => isHeadedAsScores(each, possible));
  const headed = hasMachine ? [...timed, ...scored] : isTimed ? timed : scored;
  const sure = only(possible) ?? only(headed) ?? only(headed.filter(({ holds }) => holds.values));
  if (sure) return give('score', sure);

  const among = possible.length > 0 ? possible : layout.filter(({ holds }) => holds.values);
  const answers = pickOne(among, 'score');
  if (boards.length > 1 && hasMachine) {
    const heats = boards.map((column): [Column, ColumnRole] => [column, 'score']);
    answers.unshift(answer('all-count', among, ...heats));
  } else if (boards.length > 1) {
    const arePlaces = boards.every(({ cells }) => cells.every((cell) => /^\d\d?$/.test(cell)));
    if (arePlaces) answers.unshift({ label: 'lowest-each', overrides: { boardEach: 'lowest' } });
    answers.unshift({ label: 'board-each', overrides: { boardEach: 'best' } });
  }
  return { kind: 'scores', answers };
}

/** "Total" says so only beside numbered parts, such as "Round 1". Beside machines it may not be wanted. */
function isHeadedAsScores(column: Column, others: readonly Column[]): boolean {
  const isPart = (each: Column): boolean => each === column || /\p{Nd}/u.test(each.header);
  return (
    says(column.header, 'score', 'total') || (says(column.header, 'total') && others.every(isPart))
  );
}

/** The free columns of values in the players' table. Ranks are among them only if there is nothing else. */
function scoreColumns(layout: Layout): Layout {
  const table = sideBySide(layout).find((side) => has(side, 'name')) ?? layout;
  const values = free(table).filter(
    (column) => !isHeadedAsRank(column) && (column.holds.values || says(column.header, 'score')),
  );
  const unranked = values.filter((column) => !holdsRanks(column) || says(column.header, 'score'));
  return unranked.length > 0 ? unranked : values;
}

function isHeadedAsRank({ header }: Column): boolean {
  return /^[#№]$/.test(header) || says(header, 'rank', 'name', 'detail');
}

/** The columns whose headers can name machines, or players. */
function boardColumns(columns: readonly Column[]): Column[] {
  const others = ['detail', 'total', 'average', 'score'] as const;
  return columns.filter(
    ({ header }) => header && !others.some((topic) => says(header, topic, 'score')),
  );
}

/** Tables side by side. Another begins after an empty column or with the first header again, and has names and scores. */
function sideBySide(columns: Layout): Layout[] {
  const start = columns.findIndex(({ header }, at) => {
    const isApart = columns[at - 1]?.cells.length === 0 && !columns[at - 1]?.header;
    const isRepeated = header !== '' && header === columns[0]?.header;
    return (isApart || isRepeated) && isTable(columns.slice(0, at)) && isTable(columns.slice(at));
  });
  return start < 0 ? [columns] : [columns.slice(0, start), ...sideBySide(columns.slice(start))];
}

function isTable(columns: readonly Column[]): boolean {
  return columns.some(({ holds }) => holds.words) && columns.some(({ holds }) => holds.values);
}

/** Scores for several machines must not land on one board, so a spare column that may name them is asked about. */
function askAboutMachine(layout: Layout): Question | undefined {
  const hasHeader = layout.some(({ header }) => header);
  const spare = free(layout).find(({ header, holds }) =>
    header
      ? mentions(header, 'machine') && !says(header, 'detail') && !mentions(header, 'score')
      : hasHeader && holds.words,
  );
  if (!spare || has(layout, 'machine') || has(layout, 'board')) return undefined;
  const answers = [answer('yes', [spare], [spare, 'machine']), answer('no', [spare])];
  return { kind: 'machine', about: labelOf(spare), answers };
}

function findDay(layout: Layout): Question | undefined {
  const possible = free(layout).filter(
    ({ header, cells, holds }) =>
      holds.dates ||
      (says(header, 'day') && isMostly(cells, (cell) => !!readDay(cell, 'day-first'))),
  );
  if (has(layout, 'day') || possible.length === 0) return undefined;
  const sure = only(possible) ?? only(possible.filter(({ header }) => says(header, 'day')));
  return sure ? give('day', sure) : { kind: 'days', answers: pickOne(possible, 'day') };
}
