// Tells a list's headings, and a table's header, from its words.
import { isMostly } from '../../lists.ts';
import type { Line } from './lines.ts';

const CAPITAL = /^\p{Lu}/u;

/** Begun as Markdown's heading, quote or comment, or ended as a line that leads into a list. */
const HEADING_SIGN = /^(?:#+|\/\/|>)\s*|:\s*$/g;

const SENTENCE = /^\p{Lu}\S* \S+ .+[.!।]$/u;

const COLUMN_NAME =
  /^(?:words?|terms?|english|singular|spellings?|vocabulary|szó|szavak|angol|magyar|শব্দ|ইংরেজি|বাংলা)$/i;

const LIST_WORD =
  /(?:^| )(?:words|spellings|vocabulary|group|szavak|szavai|csoport|শব্দতালিকা)(?: |$)/i;

const TAUGHT_LANGUAGES =
  'ar bn cs cy da de el en es fi fr ga he hi hr hu it ja ko la nl no pl pt ro ru sk sr sv tr uk ur zh';

/** Each language's name in itself, and in the languages in which most lists are headed. */
const LANGUAGE_NAMES = new Set(
  TAUGHT_LANGUAGES.split(' ').flatMap((language) =>
    [language, 'en', 'hu', 'bn', 'de', 'es', 'fr'].map((locale) =>
      new Intl.DisplayNames(locale, { type: 'language' }).of(language)?.toLowerCase(),
    ),
  ),
);

/** The first line, if it heads the list: "Autumn spellings" over plain words or a table. */
export function titleOf(lines: readonly Line[]): string {
  const [top, ...body] = lines;
  if (!top || (isMostly(lines, hasClue) && hasClue(top))) return '';
  const text = top.text.trim();
  const isPhrase = CAPITAL.test(text) && text.includes(' ') && !/, \S+,/.test(text);
  const standsOut = isPhrase && isMostly(body, (line) => hasClue(line) || !hasCapital(line.text));
  const standsApart = body[0]?.followsGap && !isMostly(body, (line) => line.followsGap);
  const hasNumber = /\p{L} \p{Nd}/u.test(text);
  const isTitle = (standsOut && body.length > 1) || standsApart || hasNumber || isHeading(top);
  return isTitle ? text.replace(HEADING_SIGN, '').replaceAll('**', '') : '';
}

/** The lines that look like headings, remarks or a table's header. They are offered without a tick. */
export function doubtfulLines(lines: readonly Line[]): Set<Line> {
  const title = titleOf(lines) ? lines.slice(0, 1) : [];
  const body = lines.slice(title.length);
  const isMarkedList = body.filter(({ isMarked }) => isMarked).length >= body.length / 2;
  const hasBlocks = body.slice(1).some(({ followsGap }) => followsGap);
  const doubtful = body.filter((line, place) => {
    if (isMarkedList && !line.isMarked) return true;
    if (hasClue(line)) return place === 0 && isHeader(line, body.slice(1));
    const next = body[place + 1];
    // "Nouns" after a gap, over words in small letters.
    const headsBlock = hasBlocks && line.followsGap && next?.followsGap === false;
    if (headsBlock && hasCapital(line.text) && (hasClue(next) || !hasCapital(next.text))) {
      return true;
    }
    return body.length > 1 && (isHeading(line) || SENTENCE.test(line.text.trim()));
  });
  return new Set([...title, ...doubtful]);
}

/** "Topic Words", or just "Words". */
export function namesList(text: string): boolean {
  return !/^\p{Ll}|,/u.test(text) && (text.includes(' ') ? LIST_WORD : COLUMN_NAME).test(text);
}

export function hasClue({ parts }: Line): boolean {
  return parts.slice(1).some(Boolean);
}

function isHeading(line: Line): boolean {
  return line.text.search(HEADING_SIGN) >= 0 || (!hasClue(line) && namesList(line.text.trim()));
}

/** Whether a table's first row names its columns: "Word | Meaning", or "Spanish | English". */
function isHeader({ parts: top }: Line, lines: readonly Line[]): boolean {
  const body = lines.map(({ parts }) => parts);
  // A table of the languages themselves has their names in every row.
  const namesLanguages = top.some(isLanguage) && !body.some(([first]) => isLanguage(first));
  const standsOut = top.every(hasCapital) && body.length > 1 && !body.flat().some(hasCapital);
  return body.length > 0 && (COLUMN_NAME.test(top[0] ?? '') || namesLanguages || standsOut);
}

function isLanguage(cell = ''): boolean {
  return LANGUAGE_NAMES.has(cell.toLowerCase());
}

function hasCapital(text: string): boolean {
  return CAPITAL.test(text.trim());
}
