// The second step: from lines to rows of word and clue, in each way that the list can be read.
import { isMostly } from '../../lists.ts';
import { characters, tidyText } from '../../text.ts';
import { READINGS, type Reading } from '../ownLists.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_TEXT_LENGTH, problemWith } from '../ownWords.ts';
import { doubtfulLines, hasClue, namesList } from './headings.ts';
import { isComma, LETTER, SEPARATORS, type Line, type Separator } from './lines.ts';

export interface Row {
  readonly word: string;
  /** Empty if the word has none. */
  readonly clue: string;
  /** It looks like a heading, but could be a word. */
  readonly isDoubtful: boolean;
}

/** What can stand between two words of a list. A hyphen cannot, since it may be inside one. */
const WORD_BREAK = new RegExp(
  [/[•·]|\s\/\s?/, ...Object.values(SEPARATORS).filter((each) => each !== SEPARATORS.hyphen)]
    .map(({ source }) => source)
    .join('|'),
);

/** Remarks in brackets, and Markdown's emphasis. */
const ASIDE = /\([^()]*\)|\[[^[\]]*\]|[*_`]/g;

/** Quotes, and the marks that any script puts around a question or a sentence. */
const SIGN = String.raw`[\s"“”„«»‹›「」『』¿¡…\p{Terminal_Punctuation}]`;
const EDGE_SIGNS = new RegExp(`^(?:${SIGN}|‘)+|${SIGN}+$`, 'gu');

/** "otter, badger and heron" */
const LAST_OF_A_LIST = /(, \S+),? (?:and|és|ও) (\S+)$/;

/** Each reading's words and clue for one line. */
const READERS: Readonly<Record<Reading, (line: Line) => { words: string[]; clue?: string }>> = {
  'word-clue': ({ parts: [word = '', clue] }) => withClue(word, clue),
  'word-last': ({ parts: [word = '', ...rest] }) => withClue(word, rest.at(-1)),
  'clue-word': ({ parts: [clue = '', word] }) => (word ? withClue(word, clue) : withClue(clue)),
  'first-only': ({ parts: [word = '', clue = ''] }) => ({ words: wordsIn(word, clue) }),
  'label-words': (line) => ({ words: wordsIn(afterLabel(line)) }),
  'all-words': ({ text }) => ({ words: wordsIn(text) }),
  'single-words': (line) => ({ words: wordsIn(afterLabel(line)).flatMap((w) => w.split(' ')) }),
};

export function rowsOf(lines: readonly Line[], reading: Reading): Row[] {
  const doubtful = doubtfulLines(lines);
  return lines.flatMap((line) => {
    const isDoubtful = doubtful.has(line);
    const { words, clue = '' } = READERS[reading](line);
    return words
      .filter((word) => !isDoubtful || isWord(word))
      .map((word) => ({ word, clue: shortened(clue), isDoubtful }));
  });
}

/** The readings that give different rows, of which most can be played. The likeliest is first. */
export function readingsOf(lines: readonly Line[], separator?: Separator): Reading[] {
  const doubtful = doubtfulLines(lines);
  const body = lines.filter((line) => !doubtful.has(line));
  const likeliest = likeliestReading(body, separator);
  const seen = new Set<string>();
  return [likeliest, ...READINGS].filter((reading) => {
    const read = body.map(READERS[reading]);
    const key = JSON.stringify(read.map(({ words, clue = '' }) => [words, clue]));
    if (seen.has(key)) return false;
    seen.add(key);
    if (reading === likeliest) return true;
    if (reading === 'single-words') return likeliest !== 'word-clue';
    // Sentences make good clues and poor words.
    const isFit = reading === 'label-words' || reading === 'all-words' ? isShortWord : isWord;
    return (
      likeliest === 'single-words' ||
      isMostly(
        read.flatMap(({ words }) => words),
        isFit,
      )
    );
  });
}

function likeliestReading(lines: readonly Line[], separator?: Separator): Reading {
  const split = lines.filter(hasClue);
  const isSpaced = isMostly(lines.map(afterLabel), hasOnlySpaces);
  // "la ventana-window" has a space, which "well-known" has not.
  if (separator === 'hyphen' && !lines.some(({ text }) => text.includes(' '))) return 'all-words';
  if (split.length === 0) return isSpaced ? 'single-words' : 'all-words';
  if (separator && isRunOfWords(lines, separator)) return 'all-words';
  const hasLists = split.some((line) => listAfterLabel(line).length > 1);
  if (!isMostly(split, (line) => isLabelled(line, hasLists))) return 'word-clue';
  return isSpaced ? 'single-words' : 'label-words';
}

/** "cat dog hen": three or more words, with nothing but spaces between them. */
function hasOnlySpaces(text: string): boolean {
  return text.split(' ').length > 2 && !WORD_BREAK.test(text);
}

/** "cat, dog, hen": the separator stands between all the words, and not just after the first. */
function isRunOfWords(lines: readonly Line[], separator: Separator): boolean {
  if (lines.length === 1 && (isComma(separator) || separator === 'tab')) return true;
  const goesOn = (line: Line): boolean =>
    SEPARATORS[separator].test(line.parts[1] ?? '') && listAfterLabel(line).length > 0;
  // Several lines such as "go - went - gone" are words with their clues.
  return (lines.length === 1 || isComma(separator)) && isMostly(lines, goesOn);
}

/** "Week 3: otter", "Fruit: apple, pear, plum" and "Pets: cat, dog", but not "Dog: kutya, eb". */
function isLabelled(line: Line, hasLists: boolean): boolean {
  const [label = ''] = line.parts;
  if (namesList(label) || !wordsIn(label).some(isWord)) return true;
  const { length } = listAfterLabel(line);
  const isPlural = hasLists && /[^su]s$/.test(label);
  return !/^\p{Ll}/u.test(label) && length >= (isPlural ? 1 : 3);
}

/** The words after the separator, or none if what stands there is more like a clue than a list. */
function listAfterLabel(line: Line): string[] {
  const words = wordsIn(line.parts[1] ?? '');
  return words.every(isShortWord) ? words : [];
}

function isShortWord(word: string): boolean {
  return word.split(' ').length <= 2 && isWord(word);
}

function isWord(word: string): boolean {
  return problemWith(word) === undefined;
}

function afterLabel(line: Line): string {
  return hasClue(line) ? line.parts.slice(1).join('\t') : line.text.trim();
}

function withClue(text: string, clue = ''): { words: string[]; clue: string } {
  return { words: wordsIn(text, clue), clue };
}

function wordsIn(text: string, clue = ''): string[] {
  return text
    .replace(ASIDE, '')
    .replace(LAST_OF_A_LIST, '$1, $2')
    .split(WORD_BREAK)
    .flatMap((piece) => formsOf(tidyText(piece), clue))
    .map((word) => (word.length > MAX_WORD_TEXT_LENGTH ? word : withoutSigns(word)))
    .filter((word) => LETTER.test(word));
}

/** "cat/dog" is two words. "el/la vecino/a" is the forms of one, of which the first is played. */
function formsOf(text: string, clue: string): string[] {
  const isOneWord = clue !== '' || text.includes(' ') || /\/.{1,2}$/.test(text);
  return isOneWord ? [text.replace(/\/\S*/g, '')] : text.split('/');
}

function withoutSigns(word: string): string {
  return word.replace(/^['‘](.+)['’]$/, '$1').replace(EDGE_SIGNS, '');
}

/** A clue that is too long is cut between two characters, and the teacher sees where. */
function shortened(clue: string): string {
  if (clue.length <= MAX_CLUE_LENGTH) return clue;
  return `${characters(clue.slice(0, MAX_CLUE_LENGTH)).slice(0, -1).join('')}…`;
}
