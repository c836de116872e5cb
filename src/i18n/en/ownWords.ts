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
    'not-letters': 'has a digit or sign',
    note: 'a heading or remark',
    repeated: 'already in the list',
  },
  play: 'Play these words',
  link: 'Link to this list',
  words: 'Words in this list',
  columns: 'Which columns count?',
  column: (place: number, sample: string): string => `Column ${number(place)}: ${sample}`,
  splitsAtSpaces: 'A space begins a new word',
  name: 'Name of the list',
  opensAs: 'The link opens as',
  timed: 'Timed game',
  small: 'Small letters',
  cover: 'Look, cover, find',
  showCode: 'Show QR code',
  code: 'QR code that opens the list',
  noCode: 'This list is too long for a QR code. Send the link, or split the list.',
  lists: 'Your lists',
  newList: 'New list',
  remove: 'Delete list',
  removeAnyway: 'Yes, delete',
  removeWarning:
    'The list will be deleted from this device. Links that you have sent keep working.',
};
