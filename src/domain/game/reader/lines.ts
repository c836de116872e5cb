// The first step in reading a teacher's list: its lines, each split at the list's one separator.
import Papa from 'papaparse';
import { isMostly, keysOf } from '../../lists.ts';

export interface Line {
  /** Without its bullet or number. */
  readonly text: string;
  /** A table's cells, or else what stands before and after the separator. */
  readonly parts: readonly string[];
  /** It began with a bullet or a number. */
  readonly isMarked: boolean;
  readonly followsGap: boolean;
}

export const LETTER = /\p{L}/u;

/** Where two are on equally many lines and equally early, the first of them here is taken. */
export const SEPARATORS = {
  tab: /\t/,
  bar: /\|/,
  arrow: /\s?(?:--?>|=>|[=→])/,
  dash: /\s[-–—]{1,2}|[-–—]{1,2}\s|[–—]/,
  colon: /[:：]/,
  /** A pronunciation or a part of speech, as in "abandon v. to leave". */
  grammar: /(?:\s(?:\/[^/\s]+\/|\(?(?:n|v|adj|adv|prep)\.\)?))+(?:\s?[-–—:=])?/,
  spaces: / {2}(?![ =:–—-]|$)/,
  semicolon: /[;；؛]/,
  comma: /[,，、،]/,
  hyphen: /-/,
};

export type Separator = keyof typeof SEPARATORS;

const BULLET = /^[-*+•–—·▪◦‣●○■□☐✓\p{Extended_Pictographic}]+\uFE0F?\s?(?:\[[ x]\]\s?)?/u;
const NUMBERING =
  /^(?:[(#]?\p{Nd}+(?:[.):।,;]+\s?|\s?[-–—]\s?|\s)|\(?(?:[a-zA-Zক-হ]|[ivx]{2,4})[.)।]+\s)/u;
const NEXT_NUMBER = /\s(?=\(?\p{Nd}+[.)।]+\s?\p{L})/u;
const WORD_AND_MEANING = /^[\p{L}\p{M} ]+ [-–—] [^-–—]+$/u;

export function readLines(text: string): { lines: Line[]; separator: Separator | undefined } {
  const typed = plainLines(text);
  const lines = typed
    .flatMap((line, place) =>
      itemsOf(line, typed.length === 1).map((item, at) => {
        const unmarked = item.replace(BULLET, '').replace(NUMBERING, '');
        const followsGap = at === 0 && !LETTER.test(typed[place - 1] ?? '');
        return { text: unmarked, isMarked: unmarked !== item, followsGap };
      }),
    )
    .filter((line) => LETTER.test(line.text));
  const texts = lines.map((line) => line.text);
  const separator = separatorOf(texts);
  const table = tableOf(texts, separator);
  const partsOf = (line: string, place: number): string[] =>
    (table?.[place] ?? splitOnce(line, separator)).map((part) => part.trim());
  return {
    lines: lines.map((line, place) => ({ ...line, parts: partsOf(line.text, place) })),
    separator,
  };
}

/** The text's lines, without what Markdown and spreadsheets put around them. */
function plainLines(text: string): string[] {
  const settings = /^---\n(?:\w+:.*\n)+---\n/;
  const cellOfManyLines = /\t"([^"\t\n]*\n[^"\t]*)"(?=\t|$)/gm;
  const definitionBelow = /\n: /g;
  const outerBars = /^\|(.*)\|$/;
  return text
    .trimEnd()
    .replace(/\r\n?|[\v\u2028]/g, '\n')
    .replace(/[\p{Zs}\uFEFF]/gu, ' ')
    .replace(settings, '')
    .replace(cellOfManyLines, (_, cell: string) => `\t${cell.replaceAll('\n', ' ')}`)
    .replace(definitionBelow, ': ')
    .split('\n')
    .map((line) => line.replace(/^ +/, '').replace(outerBars, '$1'));
}

/** One line can hold several items: "1. cat 2. dog", or "bridge - híd, cloud - felhő". */
function itemsOf(line: string, isOnlyLine: boolean): string[] {
  const pairs = line.split(', ');
  if (isOnlyLine && pairs.every((pair) => WORD_AND_MEANING.test(pair))) return pairs;
  const numbered = NUMBERING.test(line) ? line.split(NEXT_NUMBER) : [line];
  // A number inside a clue begins no item: either all of the items have a clue, or none has.
  const withClue = numbered.filter((item) => /\s[-–—=]\s|\p{L}[:\t]/u.test(item));
  return withClue.length === 0 || withClue.length === numbered.length ? numbered : [line];
}

/** The separator that most lines have. Of two that are as common, the one that comes earlier in them. */
function separatorOf(texts: readonly string[]): Separator | undefined {
  const isOnMostLines = (name: Separator): boolean =>
    isMostly(texts, (text) => SEPARATORS[name].test(text));
  if (isOnMostLines('tab')) return 'tab';

  // A comma on a few lines parts words, and a hyphen is mostly inside one.
  const candidates = keysOf(SEPARATORS)
    .filter((name) => name !== 'hyphen' && (!isComma(name) || isOnMostLines(name)))
    .map((name) => {
      const places = texts.map((text) => text.search(SEPARATORS[name])).filter((at) => at >= 0);
      return { name, lines: places.length, distance: places.reduce((sum, at) => sum + at, 0) };
    })
    .filter(({ lines }) => lines > 0)
    .toSorted((a, b) => b.lines - a.lines || a.distance - b.distance);
  return candidates[0]?.name ?? (isOnMostLines('hyphen') ? 'hyphen' : undefined);
}

export function isComma(separator: Separator | undefined): boolean {
  return separator === 'comma' || separator === 'semicolon';
}

/** Each line's cells, if the list is a table. Columns of numbers before the words are left out. */
function tableOf(texts: readonly string[], separator?: Separator): string[][] | undefined {
  const rows = cellsOf(texts, separator);
  const first = Math.min(...(rows ?? []).map((cells) => cells.findIndex((c) => LETTER.test(c))));
  return rows?.map((cells) => cells.slice(cells.length > 1 ? Math.max(first, 0) : 0));
}

function cellsOf(texts: readonly string[], separator?: Separator): string[][] | undefined {
  if (separator === 'bar') return texts.map((text) => text.split('|'));
  if (separator === 'tab') {
    // A spreadsheet gives every row as many tabs. People type runs of them to line words up.
    const rows = texts.map((text) => text.split('\t'));
    return isEven(rows) ? rows : texts.map((text) => text.split(/\t+/));
  }
  if (!isComma(separator)) return undefined;
  const delimiter = separator === 'comma' ? ',' : ';';
  const rows = texts.map((text) => Papa.parse<string[]>(text, { delimiter }).data[0] ?? []);
  // People type a space after a comma, and programs do not.
  const isTyped = rows.some((cells) => cells.some((cell) => cell.startsWith(' ')));
  return !isTyped && isEven(rows) && rows.some((cells) => cells.length > 1) ? rows : undefined;
}

/** Whether all rows are equally wide. A heading, which has one cell, does not count. */
function isEven(rows: readonly (readonly string[])[]): boolean {
  return new Set(rows.map(({ length }) => length).filter((width) => width > 1)).size <= 1;
}

function splitOnce(text: string, separator?: Separator): string[] {
  const match = separator && SEPARATORS[separator].exec(text);
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text];
}
