import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { fail, ok, type Result } from '../result.ts';
import { writeTime } from '../scores/times.ts';
import { toRow, type Cell, type Row } from './cells.ts';
import { LARGEST_UNPACKED_BYTES, MOST_CELLS, MOST_LINES, type FileProblem } from './limits.ts';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

const DAY = 86_400_000;
const STYLES = 'xl/styles.xml';

/** The address of a row or a cell, and the slash that ends an empty one. */
const ADDRESS = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)[^<>]*?(\/?)>/g;

/** The sheets of an `.xlsx` file. The library caps nothing, so the limits are checked first. */
export async function readWorkbook(bytes: Uint8Array): Promise<Result<Sheet[], FileProblem>> {
  try {
    const parts = unpack(bytes);
    if (!parts) return fail({ kind: 'unpacks-too-big' });
    const cells = Object.values(parts).reduce((sum, part) => sum + cellsIn(strFromU8(part)), 0);
    if (cells > MOST_CELLS) return fail({ kind: 'too-many-cells' });
    return ok(await readSheets(parts));
  } catch {
    return fail({ kind: 'not-a-workbook' });
  }
}

/** Undefined past the limit. fflate never unpacks more of a part than the zip declares. */
function unpack(bytes: Uint8Array): Unzipped | undefined {
  let total = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (isXml(name)) total += Math.max(size, originalSize);
      return false;
    },
  });
  if (total > LARGEST_UNPACKED_BYTES) return undefined;
  return unzipSync(bytes, { filter: ({ name }) => isXml(name) });
}

/** The library fills the whole rectangle: one cell at XFD2000 makes 32 million empty ones. */
function cellsIn(xml: string): number {
  let [width, height] = [0, 0];
  for (const [, letters = '', digits, isEmpty] of xml.matchAll(ADDRESS)) {
    const line = Number(digits);
    if (!(line <= MOST_LINES)) return Infinity;
    if (isEmpty || letters === '') continue;
    const column = letters
      .split('')
      .reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    width = Math.max(width, column);
    height = Math.max(height, line);
  }
  return width * height;
}

/** Stored, not packed: the library would unpack in a `blob:` worker, which the page's policy bars. */
function read(parts: Unzipped): ReturnType<typeof readXlsxFile<number>> {
  return readXlsxFile(zipSync(parts, { level: 0 }).buffer);
}

async function readSheets(parts: Unzipped): Promise<Sheet[]> {
  const sheets = await read(parts);

  // The library rounds a time down, often by a millisecond. With no formats it gives exact days.
  const hasTimes = sheets.some(({ data }) => data.some((cells) => cells.some(isTime)));
  const unformatted = hasTimes ? await read(withoutFormats(parts)) : [];

  return sheets.map(({ sheet: name, data }, sheet) => ({
    name,
    rows: data.flatMap((values, row) => {
      const exact = unformatted[sheet]?.data[row];
      const cells = values.map((value, column) => toCell(value, exact?.[column]));
      return toRow(row + 1, cells) ?? [];
    }),
  }));
}

function withoutFormats(parts: Unzipped): Unzipped {
  const styles = strFromU8(parts[STYLES] ?? new Uint8Array());
  const general = styles.replace(/(<(?:\w+:)?xf\s[^<>]*?numFmtId=["'])\d+/g, '$10');
  return { ...parts, [STYLES]: strToU8(general) };
}

/** A time is a date in the first days of the workbook's calendar, which begins in 1900 or 1904. */
function isTime(value: unknown): boolean {
  return value instanceof Date && value.getUTCFullYear() <= 1904;
}

function toCell(value: unknown, days: unknown): Cell {
  if (isTime(value) && typeof days === 'number') return writeTime(Math.round(days * DAY));
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  // A spreadsheet shows 15 digits. Past them lie a formula's rounding errors.
  if (typeof value === 'number') return Number.isInteger(value) ? value : +value.toPrecision(15);
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}

function isXml(name: string): boolean {
  return /\.(?:xml|rels)$/.test(name);
}
