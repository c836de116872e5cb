// The first step in reading a teacher's list: from its lines to rows of columns.
import { EMPTY_CELL, markEmptyCells } from './emptyCells.ts';
import { CAPITAL, isColumnName, isHeader, namesList } from './headings.ts';

export interface Row {
  /** A cell may still hold several words. */
  readonly cells: readonly string[];
  /** It looks like a title or a table's header, but could be a word. */
  readonly isDoubtful: boolean;
}

interface Line {
  readonly text: string;
  /** The line began with a bullet or a number, which is not part of `text`. */
  readonly isMarked: boolean;
}

export const COMMA = /[,;，、；،؛]/;
export const LETTER = /\p{L}/u;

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

/** A number or a picture after the last word of a row can be its clue, as in "seven - 7". */
const PICTURE_OR_NUMBER = /[\p{N}\p{Extended_Pictographic}]/u;

/** `notes` are the headings, labels and remarks that were passed over. */
export function readRows(text: string): { rows: Row[]; notes: string[] } {
  const plain = text.replace(/\r\n?|[\v\u2028]/g, '\n').replaceAll('：', ':');
  const blocks = markEmptyCells(plain.replace(FRONT_MATTER, ''))
    .split(/\n[ \t]*\n/)
    .map((block) => block.split('\n').flatMap(readLine))
    .filter((block) => block.length > 0);
  const lines = blocks.flat();
  const titles = titlesOf(blocks);
  const notes = lines.filter(isNote).map((line) => line.text);
  const listed = lines.filter((line) => !isNote(line));
  const isGlossary = looksLikeGlossary(listed.map((line) => line.text));
  const hasLabels = !isGlossary && listed.some((line) => isLabelledList(line.text));
  const gap = hasLabels ? COLUMN_GAP : columnGap(listed.map((line) => line.text));

  const table = listed.map((line) => {
    const [label = '', ...rest] = line.text.split(':');
    const isLabel = hasLabels && (isLabelledList(line.text) || !/^\p{Ll}/u.test(label));
    if (rest.length === 0 || !isLabel) return cellsOf(line.text, gap);
    notes.push(`${label.trim()}:`);
    // After a label, two parts are a word and its meaning, and more than two are a list.
    const items = rest.join(':').trim();
    return cellsOf(items, items.split(COLUMN_GAP).length > 2 ? undefined : gap);
  });

  const isMarkedList = isMostly(listed, (line) => line.isMarked);
  const rows = table.map((cells, place) => ({
    cells,
    isDoubtful:
      titles.has(listed[place]) ||
      (isMarkedList && !listed[place]?.isMarked) ||
      (place === 0 && hasHeading(table)) ||
      (table.length > 1 && (cells.length === 1 || isGlossary) && namesList(cells[0] ?? '')),
  }));
  return { rows, notes };
}

function cellsOf(line: string, gap: RegExp | undefined): string[] {
  const parts = gap ? splitAtGaps(line, gap) : [line];
  const lastWord = parts.findLastIndex((part) => LETTER.test(part));
  return parts
    .filter(
      (part, place) =>
        LETTER.test(part) ||
        part.includes(EMPTY_CELL) ||
        (place > lastWord && PICTURE_OR_NUMBER.test(part)),
    )
    .map((part) => part.replaceAll(EMPTY_CELL, ''));
}

/** A last cell in quotes stays whole, as in `chat = "a pet: it purrs"`. */
function splitAtGaps(line: string, gap: RegExp): string[] {
  const [, start = '', quoted] = /^([^"]+)(".*")$/.exec(line) ?? [];
  const before = start.split(gap);
  return quoted && before.pop()?.trim() === '' ? [...before, quoted] : line.split(gap);
}

export function isMostly<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

/** The lines that head a block. Alone at the top, such a line could as well be "Tuesday". */
function titlesOf(blocks: readonly (readonly Line[])[]): Set<Line | undefined> {
  if (blocks.length > 1 && blocks.every(hasTitle)) return new Set(blocks.map(([top]) => top));
  const titled = blocks.slice(1).filter(hasTitle);
  return new Set(titled.map(([top]) => top).filter((top) => !WORD_BREAK.test(top?.text ?? '')));
}

/** "Nouns" over words in small letters. */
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
  const [label, rest] = splitAtColon(text);
  if (rest === undefined) return false;
  if (isSureLabel(label)) return true;
  const isName = label.includes(' ') || (!/^\p{Ll}/u.test(label) && !rest.endsWith('.'));
  const items = rest.split(WORD_BREAK);
  return isName && items.length > 1 && isMostly(items, (item) => item.trim().split(' ').length < 3);
}

function isSureLabel(label: string): boolean {
  return (
    /\p{Nd}|(?:^| )week$/iu.test(label) ||
    namesList(label) ||
    (CAPITAL.test(label) && isColumnName(label))
  );
}

/**
 * "Dog: kutya, eb" is a word with its meanings, though "Animals: cat, dog" looks the same. A word
 * has one or two meanings, and a label is mostly a plural, which ends in s, or in k in Hungarian.
 */
function looksLikeGlossary(texts: readonly string[]): boolean {
  const entries = texts
    .map(splitAtColon)
    .filter(([label, rest]) => rest !== undefined && !isSureLabel(label));
  return (
    entries.length > 1 &&
    isMostly(entries, ([, rest = '']) => rest.split(WORD_BREAK).length < 3) &&
    !isMostly(entries, ([label]) => /(?:[^su]s|[aáeéoöő]k)$/.test(label))
  );
}

function splitAtColon(text: string): [label: string, rest: string | undefined] {
  const [label = '', rest] = text.split(':');
  return [label.trim(), label.includes('\t') ? undefined : rest];
}

function columnGap(texts: readonly string[]): RegExp | undefined {
  // One row from a spreadsheet is a list, and so is one line with several dashes.
  const [first = ''] = texts;
  if (texts.length === 1) {
    const isList = first.includes('\t') || splitAtGaps(first, COLUMN_GAP).length > 2;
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
  if (top.length > 1) return body.length > 0 && isHeader(top, body);
  if (CAPITAL.test(first) && isColumnName(first)) return body.length > 0;
  const isPlainList = isMostly(body, (cells) => cells.length > 1 || !CAPITAL.test(cells[0] ?? ''));
  const isTitle = CAPITAL.test(first) && first.includes(' ') && !COMMA.test(first);
  return isTitle && body.length > 1 && isPlainList;
}
