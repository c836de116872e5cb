import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { fail, ok, type Result } from '../result.ts';
import { toRow, type Cell, type Row } from './cells.ts';
import { LARGEST_UNPACKED_BYTES, MOST_CELLS, MOST_LINES, type FileProblem } from './limits.ts';
import { attribute, mendCells, tagsOf, timeStyles } from './workbookRepair.ts';

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: readonly Row[];
}

/** The address of a row or a cell, and the slash that ends an empty one. */
const ADDRESS = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)[^<>]*?(\/?)>/g;

/** The sheets of an `.xlsx` file. The library caps nothing, so the limits are checked first. */
export async function readWorkbook(bytes: Uint8Array): Promise<Result<Sheet[], FileProblem>> {
  try {
    const parts = unpack(bytes);
    if (!parts) return fail({ kind: 'workbook-too-big' });
    const cells = Object.values(parts).reduce((sum, part) => sum + cellsIn(strFromU8(part)), 0);
    if (cells > MOST_CELLS) return fail({ kind: 'workbook-too-big' });
    return ok(await readSheets(parts));
  } catch {
    return fail({ kind: 'not-a-workbook' });
  }
}

/** Unpacks a workbook's XML, or gives undefined if that is too large. fflate never unpacks more of a part than the zip declares. */
function unpack(bytes: Uint8Array): Unzipped | undefined {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      const isXml = /\.(?:xml|rels)$/.test(name);
      if (isXml) total += Math.max(size, originalSize);
      return isXml && total <= LARGEST_UNPACKED_BYTES;
    },
  });
  return total > LARGEST_UNPACKED_BYTES ? undefined : parts;
}

/** The library fills the whole rectangle: one cell at XFD2000 makes 32 million empty ones. */
function cellsIn(xml: string): number {
  let [width, height] = [0, 0];
  for (const [, letters = '', digits, isEmpty] of xml.matchAll(ADDRESS)) {
    const line = Number(digits);
    if (!(line <= MOST_LINES)) return Infinity;
    if (isEmpty || letters === '') continue;
    const column = Array.from(letters).reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0);
    width = Math.max(width, column);
    height = Math.max(height, line);
  }
  return width * height;
}

async function readSheets(parts: Unzipped): Promise<Sheet[]> {
  const textOf = (name: string): string => strFromU8(parts[name] ?? new Uint8Array());
  const isTime = timeStyles(textOf('xl/styles.xml'));
  const tabs = tagsOf(textOf('xl/workbook.xml'), 'sheet');
  const mended = Object.keys(parts).map((name) => [name, strToU8(mendCells(textOf(name), isTime))]);
  // The zip is stored, not packed: the library would unpack in a `blob:` worker, which the page bars.
  const sheets = await readXlsxFile(zipSync(Object.fromEntries(mended), { level: 0 }).buffer);

  // The library gives no data for a tab that holds only a chart.
  return sheets.map(({ sheet: name, data }, sheet) => ({
    name,
    hidden: /hidden/i.test(attribute(tabs[sheet] ?? '', 'state') ?? ''),
    rows: (data ?? []).flatMap((values, row) => toRow(row + 1, values.map(toCell)) ?? []),
  }));
}

function toCell(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  // A spreadsheet shows 15 digits. Past them lie a formula's rounding errors.
  if (typeof value === 'number') return Number.isInteger(value) ? value : +value.toPrecision(15);
  return typeof value === 'string' ? value : '';
}
