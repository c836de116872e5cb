// The first step in reading a teacher's list: from its lines to rows of columns.

export interface Row {
  /** Each may still hold several words. */
  readonly cells: readonly string[];
  /** It looks like a title or a table's header, but could be a word. */
  readonly isDoubtful: boolean;
}

interface Line {
  readonly text: string;
  readonly isMarked: boolean;
}

export const COMMA = /[,;，、；]/;
export const LETTER = /\p{L}/u;

const CAPITAL = /^\p{Lu}/u;
const COLUMN_GAP = /\t| [-–]{1,2} |[-–] | [-–](?=\p{L})|->|=>|[–—=|→:]/u;
const BULLET = /^[-*+•–—·▪◦‣●○■□☐✓\p{Extended_Pictographic}]+\uFE0F?\s?(?:\[[ x]\]\s?)?/u;
const NUMBERING =
  /^(?:[(#]?\p{Nd}+(?:[.):।,;]+\s?|\s?[-–—]\s?|\s)|\(?(?:[a-zA-Zক-হ]|[ivx]{2,4})[.)।]+\s)/u;
const NEXT_NUMBER = /\s(?=\(?\p{Nd}+[.)।]+\s?\p{L})/u;

/** What separates the words of one cell. */
export const WORD_BREAK = new RegExp(`${COMMA.source}|[/•·]|${COLUMN_GAP.source}`, 'u');

/** Remarks in brackets. */
const ASIDE = /\([^()]*\)|\[[^[\]]*\]/g;

/** A pronunciation or a part of speech stands between a word and its meaning, as a column gap does. */
const DICTIONARY_MARK = /\s(?:\/[^/\s]+\/|(?:n|v|adj|adv|prep)\.)/g;

/** The settings at the top of a Markdown file. */
const FRONT_MATTER = /^---\n(?:\w+:.*\n)+---\n/;

/** "otter, badger and heron" */
const LAST_OF_A_LIST = /(, \S+),? (?:and|és|ও) (\S+)$/;

/** A heading, a comment, a definition under its term, or a line that leads into the list. */
const NOTE = /^(?:#+(?!\d)|\/\/|:|>)|:$/;

const HEADER =
  /^(?:words?|terms?|english|singular|spellings?|vocabulary|szó|szavak|angol|magyar|শব্দ|ইংরেজি|বাংলা)$/i;

/** `notes` are the headings, labels and remarks that were passed over. */
export function readRows(text: string): { rows: Row[]; notes: string[] } {
  const blocks = text
    .replace(/\r\n?|[\v\u2028]/g, '\n')
    .replace(FRONT_MATTER, '')
    .split(/\n[ \t]*\n/)
    .map((block) => block.split('\n').flatMap(readLine))
    .filter((block) => block.length > 0);
  const lines = blocks.flat();
  const titles = new Set(
    blocks.length > 1 && blocks.every(hasTitle) ? blocks.map(([top]) => top) : [],
  );
  const notes = lines.filter(isNote).map((line) => line.text);
  const listed = lines.filter((line) => !isNote(line));
  const hasLabels = listed.some((line) => isLabelledList(line.text));

  const texts = listed.map((line) => {
    const [label = '', ...rest] = line.text.split(':');
    const isLabel = isLabelledList(line.text) || (hasLabels && !/^\p{Ll}/u.test(label));
    if (rest.length === 0 || !isLabel) return line.text;
    notes.push(`${label}:`);
    return rest.join(':').trim();
  });

  const gap = hasLabels ? COLUMN_GAP : columnGap(texts);
  const table = texts.map((each) =>
    (gap ? each.split(gap) : [each]).filter((cell) => LETTER.test(cell)),
  );
  const isMarkedList = isMostly(listed, (line) => line.isMarked);
  const rows = table.map((cells, place) => ({
    cells,
    isDoubtful:
      titles.has(listed[place]) ||
      (isMarkedList && !listed[place]?.isMarked) ||
      (place === 0 && hasHeading(table)),
  }));
  return { rows, notes };
}

export function isMostly<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

/** "Nouns" over words in small letters. One such block could as well begin with "Tuesday". */
function hasTitle([top, ...body]: readonly Line[]): boolean {
  return CAPITAL.test(top?.text ?? '') && isMostly(body, ({ text }) => !CAPITAL.test(text));
}

/** Several numbered words, as on a worksheet with two columns, or "bridge - híd, cloud - felhő". */
function itemsOf(line: string): string[] {
  if (NUMBERING.test(line)) return line.split(NEXT_NUMBER);
  const pieces = line.split(COMMA);
  return pieces.every((piece) => / [-–—=] /.test(piece)) ? pieces : [line];
}

function readLine(raw: string): Line[] {
  const line = raw
    .replace(/\*\*|[_`\uFEFF]/g, '')
    .replace(/\s+/g, (gap) => (gap.length > 1 || gap === '\t' ? '\t' : ' '))
    .trim();
  return itemsOf(line).flatMap((item) => {
    const unmarked = item.replace(BULLET, '').replace(NUMBERING, '');
    const text = unmarked
      .replace(ASIDE, '')
      .replace(DICTIONARY_MARK, '\t')
      .replace(LAST_OF_A_LIST, '$1, $2')
      .replace(/([,;:])\t/g, '$1 ')
      .trim()
      .replace(/[,;]$/, '');
    return LETTER.test(text) ? { text, isMarked: unmarked !== item } : [];
  });
}

function isNote({ text }: Line): boolean {
  return NOTE.test(text);
}

/** "This week: otter, badger" and "Week 3: otter", but not "brisk: quick, lively". */
function isLabelledList(text: string): boolean {
  const [label = '', rest] = text.split(':');
  if (rest === undefined || label.includes('\t')) return false;
  if (/\p{Nd}/u.test(label) || (CAPITAL.test(label) && HEADER.test(label))) return true;
  const isName = label.includes(' ') || (!/^\p{Ll}/u.test(label) && !rest.endsWith('.'));
  const items = rest.split(COMMA);
  return isName && items.length > 1 && isMostly(items, (item) => item.trim().split(' ').length < 3);
}

function columnGap(texts: readonly string[]): RegExp | undefined {
  // One row from a spreadsheet is a list, and so is one line with several dashes.
  const [first = ''] = texts;
  if (texts.length === 1) {
    const isList = first.includes('\t') || first.split(COLUMN_GAP).length > 2;
    return isList ? undefined : COLUMN_GAP;
  }
  if (isMostly(texts, (text) => COLUMN_GAP.test(text))) return COLUMN_GAP;

  const commas = (text: string): number => text.split(COMMA).length - 1;
  const isCsv = (text: string): boolean =>
    commas(first) > 1 && commas(text) === commas(first) && !/[,;] /.test(text);
  const hasPairs = isMostly(texts, (text) => commas(text) === 1);
  return hasPairs || (texts.length > 2 && texts.every(isCsv)) ? COMMA : COLUMN_GAP;
}

/** "Word | Meaning" over a table, or "Autumn spellings" over plain words or a table. */
function hasHeading([top = [], ...body]: readonly (readonly string[])[]): boolean {
  const first = top[0]?.trim() ?? '';
  if (top.length > 1) return body.length > 0 && HEADER.test(first);
  if (CAPITAL.test(first) && HEADER.test(first)) return body.length > 0;
  const isPlain = (cells: readonly string[]): boolean =>
    cells.length > 1 || !CAPITAL.test(cells[0] ?? '');
  const isTitle = CAPITAL.test(first) && first.includes(' ') && !COMMA.test(first);
  return isTitle && body.length > 1 && isMostly(body, isPlain);
}
