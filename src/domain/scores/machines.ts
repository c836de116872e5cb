import { fail, ok, type Result } from '../result.ts';
import { nameKey, readName, type NameProblem } from './names.ts';
import { MAX_BOARDS, type Board } from './settings.ts';

interface PastedMachine {
  readonly name: string;
  /** Why it gets no board. */
  readonly problem: NameProblem | 'known' | undefined;
}

const LIST_MARK = /^\s*(?:\d+[.)]|[-•*])\s+/;

/** The machines of a pasted list, one a line. Of a spreadsheet's rows, the first cell with a letter counts. */
export function readMachines(
  text: string,
  boards: readonly Board[],
): Result<PastedMachine[], 'too-many-boards'> {
  const known = new Set(boards.flatMap((board) => ('name' in board ? nameKey(board.name) : [])));
  const lines = text.split('\n').filter((line) => line.trim());
  if (lines.length > MAX_BOARDS) return fail('too-many-boards');
  const machines = lines.map((line): PastedMachine => {
    const cell = line.split('\t').find((each) => /\p{L}/u.test(each)) ?? line;
    const name = readName(cell.replace(LIST_MARK, ''));
    if (!name.ok) return { name: cell, problem: name.problem };
    const isKnown = known.has(nameKey(name.value));
    known.add(nameKey(name.value));
    return { name: name.value, problem: isKnown ? 'known' : undefined };
  });
  return ok(machines);
}
