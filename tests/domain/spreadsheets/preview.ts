import { readFileSync } from 'node:fs';
import { ok } from '../../../src/domain/result.ts';
import { firstSettings } from '../../../src/domain/scores/settings.ts';
import { propose } from '../../../src/domain/spreadsheets/proposal.ts';
import { openText } from '../../../src/domain/spreadsheets/source.ts';
import { createSession } from '../../../src/domain/spreadsheets/session.ts';
import { valueOf } from '../outcome.ts';

export const { boards: BOARDS } = firstSettings('UTC');

export const named = (name, rule) =>
  ({ id: name, kind: 'named', name, rule, hidden: false }) as const;

/** `¶` ends a line. */
export const lines = (text: string) => text.replaceAll('¶', '\n');

export function fixture(name: string) {
  return new File(
    [readFileSync(new URL(`../../fixtures/spreadsheets/${name}`, import.meta.url))],
    name,
  );
}

export function importText(text: string) {
  const source = openText(text);
  const target = { board: BOARDS[0], boards: BOARDS, decimalMark: '.', banned: [] } as const;
  return source.ok ? ok(propose(source.value, {}, target, () => {})) : source;
}

/** The preview of a file or a text, and what it would import. Or else why it is refused. */
export async function preview(file, options: Record<string, unknown> & { held?: object } = {}) {
  const {
    board = BOARDS[0],
    boards = BOARDS,
    decimalMark = '.',
    held = {},
    banned = [],
    ...chosen
  } = options;
  const session = createSession(() => {});
  const opened = await session.open(file instanceof File ? file : new File([file], ''));
  if (!opened.ok) return { problem: opened.problem };

  for (const { id } of [board, ...boards, {}]) {
    const players = held[id] ?? {};
    const columns = { names: Object.keys(players), values: Object.values(players) };
    const none = { names: [], values: [] };
    const nothing = { sameDay: none, totals: none, hasOtherDays: false, aliases: [], banned };
    session.setBase({ board: id, day: null }, { ...columns, ...nothing });
  }
  const choices = {
    overrides: {},
    ticks: new Map(),
    page: 0,
    add: false,
    day: null,
    clear: false,
    ...chosen,
  };
  const shown = valueOf(session.preview(choices, { board, boards, decimalMark }));
  const batches = shown.outlook.boards.flatMap((_, index) => session.batch(index) ?? []);
  return { ...shown, batches };
}

/** In one line: the scores, after their [board] if the file names it, each note by its line, and each doubt. */
export async function told(file, options?) {
  const { problem, batches, rows, outline } = await preview(file, options);
  if (problem) return `refused: ${Object.values(problem).join(' ')}`;
  const isSplit = outline.roles.some((role) => role === 'machine' || role === 'board');
  const titleOf = ({ kind, id, name, rule }) =>
    isSplit ? `[${kind === 'new' ? `${name}, ${rule}` : id}] ` : '';
  return [
    ...batches.flatMap(({ board, names, values }) =>
      names.map((name, row) => `${row === 0 ? titleOf(board) : ''}${name} ${values[row]}`),
    ),
    ...rows
      .filter(({ note }) => note)
      .toSorted((a, b) => a.row.line - b.row.line)
      .map(({ row, note }) => `${row.line}: ${note}`),
    ...outline.doubts.map(({ kind }) => `${kind}?`),
  ].join(', ');
}
