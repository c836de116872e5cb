import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { isoDate } from '../../../src/domain/calendar.ts';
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
  const target = {
    board: BOARDS[0],
    boards: BOARDS,
    decimalMark: '.',
    timeZone: 'UTC',
    banned: [],
    renamed: [],
  } as const;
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
    timeZone = 'UTC',
    answer,
    overrides = {},
    ...chosen
  } = options;
  const session = createSession(() => {});
  const opened = await session.open(file instanceof File ? file : new File([file], ''));
  if (!opened.ok) return { problem: opened.problem };

  for (const { id } of [board, ...boards, {}]) {
    const players = held[id] ?? {};
    const columns = { names: Object.keys(players), values: Object.values(players) };
    const entered = { names: [], values: [], days: [] };
    const nothing = { entered, totals: entered, aliases: [], renamed: [], banned };
    session.setBase(id ?? '', { ...columns, ...nothing });
  }
  const choices = { ticks: new Map(), page: 0, day: null, clear: false, ...chosen };
  const show = (more = {}) =>
    valueOf(
      session.preview(
        { ...choices, overrides: { ...overrides, ...more } },
        { board, boards, decimalMark, timeZone },
      ),
    );
  const asked = show().question;
  const given = asked?.answers.find(({ label }) => labelOf(label) === answer);
  const shown = show(given?.overrides);
  const batches = shown.boards.flatMap((_, index) => session.batch(index) ?? []);
  return { ...shown, batches, answered: given && `${asked.kind}? ${labelOf(given.label)} → ` };
}

const labelOf = (label) => label.quote ?? (label.day ? isoDate(label.day) : label);

/**
 * In one line: the scores, after their [board] if the file names it, each note by its line, and each warning.
 * A question that is still open is told instead, with its answers.
 */
export async function told(file, options?) {
  const { problem, batches, rows, columns, question, warnings, answered } = await preview(
    file,
    options,
  );
  if (problem) return `refused: ${Object.values(problem).join(' ')}`;
  const answers = question?.answers.map(({ label }) => labelOf(label)).join(' | ');
  if (question) {
    return `${answered ?? ''}${question.kind}? ${answers}${warnings.map(({ kind }) => `, ${kind}!`).join('')}`.trim();
  }
  const isSplit = columns.some(({ role }) => role === 'machine' || role === 'board');
  const titleOf = ({ kind, id, name, rule }) =>
    isSplit ? `[${kind === 'new' ? `${name}, ${rule}` : id}] ` : '';
  const parts = [
    ...batches.flatMap(({ board, names, values, days }) =>
      names.map((name, row) => {
        const day = days[row] ? ` on ${isoDate(days[row])}` : '';
        return `${row === 0 ? titleOf(board) : ''}${name} ${values[row]}${day}`;
      }),
    ),
    ...rows
      .filter(({ note }) => note)
      .toSorted((a, b) => a.row.line - b.row.line)
      .map(({ row, note }) => `${row.line}: ${note}`),
    ...warnings.map(({ kind }) => `${kind}!`),
  ];
  return (answered ?? '') + parts.join(', ');
}

/** "scores? Total → Ann 5" stands for one question, the answer that is given, and what then comes in. */
export async function expectImport(file, expected: string, options = {}) {
  const [, answer] = /^\w+\? (.+) → /.exec(expected) ?? [];
  expect(await told(file, { ...options, answer })).toBe(expected);
}
