import { format, words } from './format.ts';

const { number, count } = format;

export const ownWords = {
  field: 'Paste or type the words',
  note: (most: number): string =>
    `Paste a list as it is, with its numbers or meanings. Up to ${words(most)}.`,
  tooMany: (most: number): string => `That is too long. A list holds up to ${words(most)}.`,
  ready: (ready: number): string => `${words(ready)} ready to play.`,
  leftOut: (entries: number): string => `${count(entries, 'entry', 'entries')} left out`,
  problems: {
    'too-short': 'fewer than 2 letters',
    'too-long': 'more than 20 letters',
    'not-letters': 'has a digit or symbol',
    note: 'a heading or remark',
    repeated: 'already in the list',
  },
  play: 'Play these words',
  link: 'Link to this list',
  words: 'Words in this list',
  columns: 'Where are the words to find?',
  column: (place: number, sample: string): string => `Column ${number(place)}: ${sample}`,
  clues: 'Should pupils see a meaning instead of the word?',
  cluesFrom: (place: number): string => `Clues from column ${number(place)}`,
  cluesReady: (ready: number): string => count(ready, 'clue', 'clues'),
  noClue: 'No clue, so the word is shown',
  splitsAtSpaces: 'Split phrases into single words',
  name: 'Name of the list',
  opensAs: 'How the list is played',
  timed: 'Timed game',
  small: 'Small letters',
  cover: 'Hide the word while it is traced',
  straight: 'Straight words only',
  straightNote:
    'For young children: in puzzles and worksheets, words run only to the right or down.',
  print: 'Print worksheet',
  sheet: {
    name: 'Name:',
    date: 'Date:',
    key: 'Answer key',
    findWords: 'Find each word, and draw a line through its letters.',
    solveClues: 'Write the word for each clue, then find it and draw a line through its letters.',
    bent: 'Words go up, down, left and right, and can turn corners.',
    straight: 'Words go straight across or straight down.',
  },
  showCode: 'Show QR code',
  code: 'QR code that opens the list',
  noCode: 'This list is too long for a QR code. Send the link, or split the list.',
  lists: 'Your lists',
  newList: 'New list',
  undo: 'Undo my changes',
  keptBeside: (name: string): string => `This is a new list. “${name}” is still among your lists.`,
  backToList: 'Back to that list',
  remove: 'Delete list',
  removeAnyway: 'Yes, delete',
  removeWarning:
    'The list will be deleted from this device. Links that you have sent keep working.',
};
