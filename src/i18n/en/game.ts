import { format } from './format.ts';

const { number, count } = format;
const words = (amount: number): string => count(amount, 'word', 'words');

export const game = {
  title: 'Word search',
  tagline: 'Find the word before your life runs out.',
  /** Four letters and eight of filler, for the picture on the start screen. */
  demo: { word: 'PLAY', filler: 'ERTOSNIK' },
  rules: [
    'Drag through the letters. The word can bend up, down, left and right.',
    'A find gives 10 life and a miss costs 5. With each word, life runs out faster.',
  ],
  keys: 'Keyboard: arrows move, Space begins a selection, Enter checks it, Escape clears it.',
  start: 'Start',
  options: 'Options',
  mode: 'Game',
  modes: { classic: 'Classic', daily: 'Daily', practice: 'Practice', challenge: 'Challenge' },
  modeNotes: {
    classic: 'New boards every time, against the clock.',
    daily: 'The same boards for everyone today.',
    practice: 'No clock and no records, with hints.',
  },
  streak: (days: number): string =>
    days === 0 ? 'Play today to begin a streak.' : `Streak: ${count(days, 'day', 'days')}.`,
  wordList: 'Word list',
  lists: { en: 'English', hu: 'Hungarian', bn: 'Bengali', own: 'Own words' },
  theme: 'Theme',
  themes: {
    all: 'Everything',
    animals: 'Animals',
    food: 'Food',
    nature: 'Nature',
    home: 'Home',
    play: 'School and play',
    town: 'Town',
  },
  tapLetters: 'Tap letters',
  sound: 'Sound',
  wordsFailed: 'The words could not be loaded. Check the connection, then reload.',

  board: 'Letter board',
  life: 'Life',
  found: 'Found',
  pause: 'Pause',
  paused: 'Paused',
  pausedNote: 'The letters are hidden until you go on.',
  resume: 'Resume',
  quit: 'Quit this game',
  finish: 'Finish practice',
  hint: 'Hint',
  dragHint: 'Drag through the letters, or pause and switch on “Tap letters”.',
  rival: (found: number): string => `Rival: ${words(found)}`,
  rivalOut: (found: number): string => `Rival is out: ${words(found)}`,

  spoken: {
    word: (word: string): string => `Find ${word}.`,
    find: (found: number, next: string): string => `Found. ${words(found)}. Now find ${next}.`,
    miss: (life: number): string => `Miss. Life ${number(life)}.`,
    low: 'Life is low.',
    hint: (letter: string, row: number, column: number): string =>
      `${letter} is in row ${number(row)}, column ${number(column)}.`,
  },

  own: {
    title: 'Own words',
    field: 'Paste or type the words',
    note: (most: number): string =>
      `One a line, or with commas or semicolons between. Up to ${words(most)}.`,
    tooMany: (most: number): string => `That is too long. A list holds up to ${words(most)}.`,
    ready: (ready: number): string => `${words(ready)} ready to play.`,
    leftOut: (entries: number): string => `${count(entries, 'entry', 'entries')} left out`,
    problems: {
      'too-short': 'fewer than 2 letters',
      'too-long': 'more than 20 letters',
      'not-letters': 'has a space, digit or sign',
      repeated: 'already in the list',
    },
    play: 'Play these words',
    link: 'Link to this list',
  },

  invitation: {
    challenge: 'You are challenged!',
    target: (found: number): string =>
      `Your rival found ${words(found)}. You get the same boards, and race their ghost.`,
    words: 'A word list for you',
    listSize: (size: number): string => `Someone has picked ${words(size)} for you to find.`,
    replacesGame: 'This takes the place of your paused game.',
    badLink: 'This link does not work',
    problems: {
      damaged: 'It is damaged or was cut short. Ask for it again, and copy all of it.',
      oversized: 'It is longer than any link that Arcade Night makes.',
      newer: 'It was made by a newer version of Arcade Night. Reload to get that version.',
    },
  },

  statistics: {
    title: 'Statistics',
    empty: 'No games yet. Finish a timed game and it will show here.',
    games: 'Games',
    words: 'Words found',
    best: 'Best game',
    average: 'Average',
    accuracy: 'Accuracy',
    streak: 'Daily streak',
    recent: 'Latest games',
    result: (found: number): string => words(found),
  },
};
