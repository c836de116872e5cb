import { format, words } from './format.ts';

const { number, count } = format;

export const game = {
  title: 'Word search',
  tagline: 'Find the word before your life runs out.',
  /** Four letters and eight of filler, for the picture on the start screen. */
  demo: {
    word: 'PLAY',
    filler: 'ERTOSNIK',
    label: 'A finger traces the word PLAY round two corners',
  },
  rules: {
    trace:
      'Drag through the letters, or tap them with a finger. Words bend: up, down, left and right.',
    timed: 'A find gives 10 life and a miss costs 5. With each word, life runs out faster.',
    untimed: 'There is no clock, and a miss costs nothing. Stuck? Take a hint.',
  },
  keys: 'Keyboard: arrows move, Space begins a selection, Enter checks it, Escape clears it.',
  start: 'Start',
  options: 'Options',
  mode: 'Game',
  modes: {
    classic: 'Classic',
    daily: 'Daily',
    practice: 'Practice',
    lesson: 'Lesson',
    challenge: 'Challenge',
  },
  modeNotes: {
    classic: 'New boards every time, against the clock.',
    daily:
      'The same boards for everyone today. The first finished try counts; later ones are replays.',
    practice: 'No clock and no records, with hints.',
    lesson: 'Each word once, with hints and no clock.',
  },
  daily: {
    title: 'Today’s daily',
    play: 'Play today’s boards',
    next: (hours: number, minutes: number): string =>
      `The next one comes in ${number(hours)} h ${number(minutes)} min.`,
    streaks: (current: number, longest: number): string =>
      `Streak: ${count(current, 'day', 'days')}. Longest: ${count(longest, 'day', 'days')}.`,
    noStreak: 'Play today to begin a streak.',
  },
  words,
  statistics: 'Statistics',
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

  grid: 'Letter board',
  life: 'Life',
  found: 'Found',
  outOf: (total: number): string => `of ${number(total)}`,
  pause: 'Pause',
  paused: 'Paused',
  pausedNote: 'The letters are hidden until you go on.',
  resume: 'Resume',
  quit: 'Quit this game',
  quitWarning: 'This game will be lost, and will not count.',
  quitAnyway: 'Yes, quit',
  finish: 'Finish practice',
  hint: 'Hint',
  dragHint: 'Drag, or pause and switch on “Tap letters”.',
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
};
