import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { MS_PER_DAY } from '../calendar.ts';
import { fail, ok, type Result } from '../result.ts';
import { writeTime } from '../scores/times.ts';
import { toRow, UNCALCULATED, type Cell, type Row } from './cells.ts';
import { MAX_UNPACKED_BYTES, MAX_CELLS, MAX_LINES, type FileProblem } from './limits.ts';

/** Captures a cell's namespace prefix, its attributes and its content. */
const CELL = /<((?:\w+:)?)c(\s[^<>]*?)(?:\/>|>([^<]*(?:<(?!\/?\1c[\s>/])[^<]*)*)<\/\1c>)/g;
/** What a number format prints as it stands, and its colours and conditions. */
const LITERALS = /[\\_*](?:&\w+;|.)|&quot;.*?&quot;|&\w+;|\[(?![hms]+\])[^[\]]*\]/gi;
/** Excel's own formats for times, which a workbook does not spell out. */
const BUILT_IN_TIMES = ['18', '19', '20', '21', '45', '46', '47'];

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
    if (cells > MAX_CELLS) return fail({ kind: 'workbook-too-big' });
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
      return isXml && total <= MAX_UNPACKED_BYTES;
    },
  });
  return total > MAX_UNPACKED_BYTES ? undefined : parts;
}

/** The library fills the whole rectangle: one cell at XFD2000 makes 32 million empty ones. */
function cellsIn(xml: string): number {
  let [width, height] = [0, 0];
  for (const [, letters = '', digits, isEmpty] of xml.matchAll(ADDRESS)) {
    const line = Number(digits);
    if (!(line <= MAX_LINES)) return Infinity;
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
  if (value instanceof Date) return value.toJSON()?.slice(0, 19).replace('T00:00:00', '') ?? '';
  // A spreadsheet shows 15 digits. Past them lie a formula's rounding errors.
  if (typeof value === 'number') return Number.isInteger(value) ? value : +value.toPrecision(15);
  return typeof value === 'string' ? value : '';
}

function tagsOf(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w+:)?${name}\\b[^<>]*`, 'g')) ?? [];
}

function attribute(tag: string, name: string): string | undefined {
  return tag.split(` ${name}=`)[1]?.match(/^(["'])(.*?)\1/)?.[2];
}

/** For each of a workbook's cell styles, whether it shows a time, as `m'ss"000` does. */
function timeStyles(styles: string): boolean[] {
  const own = tagsOf(styles, 'numFmt').filter((tag) => {
    const code = (attribute(tag, 'formatCode') ?? '').slice(0, 255).replace(LITERALS, '');
    return /[hs]/i.test(code) && !/[dy]/i.test(code);
  });
  const ids = new Set([...BUILT_IN_TIMES, ...own.map((tag) => attribute(tag, 'numFmtId'))]);
  const cellStyles = tagsOf(styles.split('cellXfs')[1] ?? '', 'xf');
  return cellStyles.map((tag) => ids.has(attribute(tag, 'numFmtId')));
}

/** Rewrites as text each time, which the library would round, and each cell that it would fail on. */
function mendCells(xml: string, isTime: readonly boolean[]): string {
  return xml.replace(CELL, (cell, prefix: string, tag: string, content: string = '') => {
    const [type = 'n', style, address] = ['t', 's', 'r'].map((name) => attribute(tag, name));
    const value = /<(?:\w+:)?v(?:\s[^<>]*)?>([^<]*)/.exec(content)?.[1] ?? '';
    const number = value === '' ? NaN : Number(value);
    const start = `<${prefix}c${address ? ` r="${address}"` : ''}`;
    const asText = (text: string): string =>
      text ? `${start} t="str"><${prefix}v>${text}</${prefix}v></${prefix}c>` : `${start}/>`;

    if (type === 'inlineStr' && /<(?:\w+:)?t\b/.test(content)) return cell;
    if (type === 'b') return asText(String(value === '1'));
    if (Number.isFinite(number) && (type === 's' || type === 'n')) {
      const isLap = type === 'n' && isTime[Number(style)] && number >= 0 && number < 1000;
      if (isLap) return asText(writeTime(Math.round(number * MS_PER_DAY)));
      return Number(style) >= isTime.length ? cell.replace(/ s=["']\d+["']/, '') : cell;
    }
    // A formula whose result is an empty text has been calculated.
    return asText(!value && type !== 'str' && /<(?:\w+:)?f\b/.test(content) ? UNCALCULATED : value);
  });
}
