import { format, words } from './format.ts';

const { number, count } = format;

export const game = {
  title: 'Word search',
  tagline: 'Find as many words as you can before the bar runs out.',
  /** Four letters and eight of filler, for the picture on the start screen. */
  demo: {
    word: 'PLAY',
    filler: 'ERTOSNIK',
    label: 'The word PLAY, traced round two corners',
  },
  rules: {
    trace: 'Drag through a word’s letters, or tap them. Words can turn corners.',
    timed: 'Each word tops up your life bar by 10%, but it drains faster. A mistake costs 5%.',
    untimed: 'There is no clock, and a mistake costs nothing. Stuck? Take a hint.',
  },
  keys: 'Keyboard: arrows move, Space begins a selection, Enter checks it, Escape clears it.',
  start: 'Start',
  options: 'Options',
  modes: {
    classic: 'Classic',
    daily: 'Timed daily',
    practice: 'Practice',
    lesson: 'Lesson',
    challenge: 'Challenge',
    puzzle: 'Puzzle',
    'past-puzzle': 'Earlier puzzle',
  },
  daily: {
    title: 'Today',
    puzzle: 'Today’s puzzle',
    numbered: (which?: number): string => (which ? `Puzzle ${number(which)}` : 'Puzzle'),
    puzzleNote: 'Eight words, no clock',
    solved: 'Solved',
    timedNote: 'One try counts',
    seeResult: 'See your result',
    play: 'Play today’s boards',
    next: (hours: number, minutes: number): string =>
      `New ones in ${number(hours)} h ${number(minutes)} min.`,
    streaks: (current: number, longest: number): string =>
      `Streak: ${count(current, 'day', 'days')}. Longest: ${count(longest, 'day', 'days')}.`,
    noStreak: 'Finish either one to begin a daily streak.',
  },
  words,
  statistics: 'Statistics',
  medals: { bronze: 'Bronze', silver: 'Silver', gold: 'Gold' },
  moreFor: {
    bronze: (left: number): string => `${number(left)} more for bronze`,
    silver: (left: number): string => `${number(left)} more for silver`,
    gold: (left: number): string => `${number(left)} more for gold`,
  },
  lastGame: (found: number): string => `Your last game: ${words(found)}`,
  teachers: 'For teachers',
  teachersNote: 'Lessons and worksheets',
  lists: { en: 'English', hu: 'Hungarian', bn: 'Bengali', own: 'Own words' },
  sound: 'Sound',
  wordsFailed: 'The words could not be loaded. Check the connection, then reload.',

  grid: 'Letter board',
  life: 'Life',
  found: 'Found',
  outOf: (total: number): string => `of ${number(total)}`,
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  hint: 'Hint',
  dragHint: 'Drag, or pause and switch on “Tap letters”.',
  rival: (found: number): string => `Rival: ${words(found)}`,
  rivalOut: (found: number): string => `Rival finished: ${words(found)}`,

  spoken: {
    clue: (clue: string, letters: number): string =>
      `the word for “${clue}”, ${number(letters)} letters`,
    word: (word: string): string => `Find ${word}.`,
    find: (found: number, next: string): string => `Found. ${words(found)}. Now find ${next}.`,
    miss: (life: number): string => `Wrong. Life ${number(life)}.`,
    low: 'Life is low.',
    hint: (letter: string, row: number, column: number): string =>
      `${letter} is in row ${number(row)}, column ${number(column)}.`,
  },
};
