import { fail, ok, type Result } from '../result.ts';
import { decodeUtf8, MAX_TEXT_LENGTH } from '../text.ts';
import type { Row } from './cells.ts';
import { toTable } from './header.ts';
import { countLines } from './delimited.ts';
import {
  MAX_FILE_BYTES,
  MAX_LINES,
  OTHER_FORMATS,
  SEPARATORS,
  type FileProblem,
} from './limits.ts';
import { guessSeparator, split, type Guess } from './separators.ts';
import { readWorkbook, type Sheet } from './workbook.ts';

/** An opened file. A text is one sheet, and is kept, since the user may choose another separator. */
export interface Source extends Partial<Guess> {
  readonly sheets: readonly Sheet[];
  readonly text?: string;
}

type Opened = Result<Source, FileProblem>;

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** An `.xls` file begins with these bytes, and so does a workbook with a password. */
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

/** Several players on one line, such as `NOVA 900 ROOK 700`. */
const RUN_ON_LIST = /^(?:\p{L}[^\d\n]*[ :]\d+(?:[.,:]\d+)*(?:[ ,;]+|$)){2,}$/u;

const TERMINAL_COLOUR = /\p{Cc}\[[\d;]+m/gu;

/** Rejects if the file cannot be read at all. */
export async function openFile(file: File): Promise<Opened> {
  const otherFormat = OTHER_FORMATS.find((end) => file.name.toLowerCase().endsWith(`.${end}`));
  if (otherFormat) return fail({ kind: otherFormat });
  if (file.size > MAX_FILE_BYTES) return fail({ kind: 'too-big' });

  const bytes = new Uint8Array(await file.arrayBuffer());
  const beginsWith = (start: number[]): boolean => start.every((byte, at) => bytes[at] === byte);
  if (beginsWith(OLD_EXCEL)) return fail({ kind: 'xls' });
  if (beginsWith(ZIP)) {
    const read = await readWorkbook(bytes);
    if (!read.ok) return read;
    const sheets = read.value.filter(({ rows }) => hasBody(rows));
    return sheets.length > 0 ? ok({ sheets }) : fail({ kind: 'no-rows' });
  }

  const text = decodeUtf8(bytes);
  // UTF-16 without its mark passes for UTF-8, with a NUL after every letter.
  const isUtf8 = text !== undefined && !/\0.\0.\0/s.test(text.slice(0, 100));
  return isUtf8 ? openText(text) : fail({ kind: 'not-utf8' });
}

export function openText(raw: string): Opened {
  const lines = raw.replace(/\r\n?/g, '\n').replace(TERMINAL_COLOUR, '');
  if (countLines(lines) > MAX_LINES + 1) return fail({ kind: 'too-big' });

  // Excel's `sep=;` line is emptied, not removed, so that line numbers stay true.
  const [sepLine = '', named] = /^"?sep=(.)"?[\t;|,]*(?=\n)/i.exec(lines) ?? [];
  const isRunOn = lines.length < MAX_TEXT_LENGTH && RUN_ON_LIST.test(lines.trim());
  const text = isRunOn
    ? lines.replace(/(?<=\d)[ ,;]+(?=\p{L})/gu, '\n')
    : lines.slice(sepLine.length);
  const separator = SEPARATORS.find((each) => each === named);
  const guess = separator ? { separator } : guessSeparator(text);

  const { rows, openQuote } = split(text, guess.separator);
  if (openQuote !== undefined) return fail({ kind: 'open-quote', line: openQuote });
  if (!hasBody(rows)) return fail({ kind: 'no-rows' });
  if (rows.every(({ cells }) => cells.length < 2)) return fail({ kind: 'no-columns' });
  return ok({ sheets: [{ name: '', hidden: false, rows }], text, ...guess });
}

function hasBody(rows: readonly Row[]): boolean {
  return toTable(rows).body.length > 0;
}
