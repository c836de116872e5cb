import { format, words } from './format.ts';

const { number, count } = format;

export const puzzle = {
  wordsToFind: 'Words to find',
  letters: 'letters',
  isFound: 'found',
  gridOf: (place: number, grids: number): string => `Board ${number(place)} of ${number(grids)}`,
  nextGrid: 'Next board',
  bonuses: (found: string): string => `Bonus: ${found}`,
  rules: {
    secret:
      'Each circled letter begins a word on this theme. Words can turn corners. Wrong tries are free.',
    listed: 'Find the words below, in any order. Wrong tries are free.',
  },

  news: {
    find: (word: string, left: number): string => `You found ${word}! ${words(left)} to go.`,
    repeat: (word: string): string => `You have already found ${word}.`,
    bonus: (word: string): string =>
      `${word} is a bonus! It fits the theme, but is not one of the eight.`,
    miss: (letters: string): string => `${letters} is not one of the words.`,
    loneClick: 'Keep the button down, and drag through the whole word.',
    gridDone: 'This board is done!',
  },

  cells: {
    start: 'first letter of a word',
    hinted: 'shown by a hint',
    found: (word: string): string => `part of ${word}`,
  },
  summary: (found: number, hints: number): string =>
    `${words(found)}, ${hints > 0 ? count(hints, 'hint', 'hints') : 'no hints'}`,
  hintedWords: (hinted: string): string => `Found with a hint: ${hinted}`,
  earlier: 'Earlier puzzles',
  earlierNote: 'Pick a day. Only a puzzle solved on its own day adds to your streak.',
  backToGame: 'Your paused game',
  noPuzzle: 'No puzzle here',
  missing: {
    list: 'This word list is not on this device. Ask for the link to the list.',
    address: 'The link may be mistyped or cut short.',
    future: 'That day has not come yet. Come back for it then.',
  },
  tooAlike:
    'These words are too much alike to be hidden together. Use fewer of them, or play them as a lesson.',
  tooLongForLine: (tooLong: string): string =>
    `A straight word can have at most 10 letters. Untick these, or let words turn corners: ${tooLong}`,
};
