import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A cell is text, a number, `{ time }` in milliseconds, `{ day }` of Excel's calendar or `{ xml }`. */
function cellXml(cell, address) {
  if (typeof cell === 'string') {
    return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  }
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if ('xml' in cell) return `<c r="${address}" ${cell.xml}</c>`;
  const [style, value] = 'day' in cell ? [2, cell.day] : [1, cell.time / 86_400_000];
  return `<c r="${address}" s="${style}"><v>${value}</v></c>`;
}

function rowXml(cells, index) {
  const xml = cells.map((cell, column) => cellXml(cell, `${'ABCDEFGH'[column]}${index + 1}`));
  return `<row r="${index + 1}">${xml.join('')}</row>`;
}

/** The bytes of an `.xlsx` file. Each sheet is a list of rows, their XML, or null for a chart. */
export function workbook(sheets, { date1904 = 0, states = {}, timeFormat = 'mm:ss.000' } = {}) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><workbookPr date1904="${date1904}"/><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" state="${states[name] ?? 'visible'}" r:id="s${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((name, at) => `<Relationship Id="s${at}" Type="${RELATIONS}/${sheets[name] ? 'work' : 'chart'}sheet" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${timeFormat}"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  Object.values(sheets).forEach((rows, at) => {
    if (!rows) return;
    const xml = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    parts[`xl/worksheets/${at}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  });
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}
