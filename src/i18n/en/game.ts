import { format, words } from './format.ts';

const { number, count, duration } = format;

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
    puzzle: 'Today’s puzzle',
    numbered: (which?: number): string => (which ? `Puzzle ${number(which)}` : 'Puzzle'),
    next: (hours: number, minutes: number): string =>
      `The next comes in ${number(hours)} h ${number(minutes)} min.`,
    streaks: (current: number, longest: number): string =>
      `Streak: ${count(current, 'day', 'days')}. Longest: ${count(longest, 'day', 'days')}.`,
    noStreak: 'Solve it to begin a daily streak.',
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
    miss: 'Wrong.',
    life: (life: number): string => `Life ${number(life)}.`,
    low: 'Life is low.',
    hint: (letter: string, row: number, column: number): string =>
      `${letter} is in row ${number(row)}, column ${number(column)}.`,
  },
};

/** The options of the start screen and of the pause screen. */
export const gameOptions = {
  mode: 'Game',
  wordList: 'Word list',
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
  modeNotes: {
    classic: 'One word at a time, against the clock.',
    practice: 'No clock and no records. Hints are allowed.',
    lesson: 'Each word once, on a board of its own, with hints and no clock.',
    puzzle: 'Up to ten words on one board, with hints and no clock.',
  },
  tapLetters: 'Tap letters',

  pausedNote: 'The letters are hidden until you resume.',
  quit: 'Quit this game',
  quitWarning: 'This game will be lost, and will not count.',
  quitAnyway: 'Yes, quit',
  finish: 'Finish practice',
};

export const gameOver = {
  title: 'Game over',
  practiceTitle: 'Practice finished',
  wordsFound: (found: number): string => (found === 1 ? 'word found' : 'words found'),
  best: (best: number): string => `Personal best: ${words(best)}`,
  newBest: (best: number): string => `New personal best: ${words(best)}!`,
  won: (own: number, rival: number): string => `You won, ${number(own)} to ${number(rival)}!`,
  lost: (own: number, rival: number): string =>
    `Your rival won, ${number(rival)} to ${number(own)}.`,
  drawn: (each: number): string => `A draw, at ${words(each)} each.`,
  playAgain: 'Play again',
  back: 'Main menu',
  missed: 'The word you were looking for',
  missedPath: (word: string, row: number, column: number): string =>
    `The path of ${word}, from row ${number(row)}, column ${number(column)}`,
  rival: 'Rival',
  wordTimes: 'Your words',
  noWords: 'None this time.',
  tryPractice: 'Practice has hints and no clock.',
  pathNote: 'Follow the line from the circled letter.',
  nextIsClassic: 'Playing again gives you new words, in an ordinary timed game.',
  replay: 'Replay',
  replayNote: 'You have played these boards before, so only your first try counts.',
  firstTry: (found: number): string => `It holds your first try: ${words(found)}.`,
  medalTakes: (medal: string, needed: number): string => `${medal} takes ${words(needed)}.`,
  reply: 'Tell your rival',
  replyNote: 'This link shows them both results, and offers a rematch.',
  shareResult: 'Share result',
  lessonTitle: 'All done',
  columns: ['Word', 'Time', 'Hints', 'Mistakes'],
  copyResult: 'Copy result',
  effort: (time: number, hints: number, misses: number): string =>
    `${duration(time)}, ${count(hints, 'hint', 'hints')}, ${count(misses, 'mistake', 'mistakes')}`,
  bestLesson: (time: number, hints: number): string =>
    `Best lesson: ${duration(time)}, ${count(hints, 'hint', 'hints')}`,
  newBestLesson: 'Your best on this list!',
  challenge: 'Challenge a friend',
  challengeNote: 'They get the same boards, and see your score beside theirs as they play.',
  challengeLink: 'Challenge link',
  post: 'Join the score board',
  name: 'Your name',
  nameNote: 'It is copied with your result, for your teacher.',
  postPoints: (points: number): string => `Add ${count(points, 'point', 'points')}`,
  posted: (points: number, name: string): string =>
    `${count(points, 'point', 'points')} added for ${name}.`,
  seeBoard: 'See the board',
};

export const invitation = {
  challenge: 'You are challenged!',
  target: (found: number): string =>
    `Your rival found ${words(found)}. Can you find more on the same boards?`,
  words: 'A word list for you',
  listSize: (size: number): string => `Someone has picked ${words(size)} for you to find.`,
  ownLink: 'This is your own link. You know these boards, so another try will not count.',
  answered: (reply: number, first: number): string =>
    `The sender found ${words(reply)}, against someone who had found ${words(first)}.`,
  you: 'You',
  rematch: 'Rematch',
  rematchNote: 'Play new boards, then send that game’s link.',
  sameGridsAgain: 'Or play the same boards again, just for fun.',
  cover: 'The word is hidden once you begin to trace it.',
  halfDone: (found: number): string =>
    `Someone has found ${words(found)} of this puzzle on this device. Start begins it again.`,
  carryOn: 'That was me: carry on',
  replacesGame: 'Your paused game will be lost if you play this one.',
  replacesResult: 'Playing this closes your last result. You can open it again from Statistics.',
  backToGame: 'Back to that game',
  badLink: 'This link does not work',
  problems: {
    damaged: 'It is damaged or was cut short. Ask for it again, and copy all of it.',
    oversized: 'It is longer than any link that Arcade Night makes.',
    newer: 'It was made by a newer version of Arcade Night. Reload to get that version.',
  },
};

export const statistics = {
  empty: 'No games yet. Finish a timed game or a daily puzzle, and it will show here.',
  games: 'Timed games',
  words: 'Words found',
  best: 'Best game',
  average: 'Average',
  accuracy: 'Accuracy',
  streak: 'Daily streak',
  longestStreak: 'Longest streak',
  puzzles: 'Puzzles solved',
  spread: 'Timed games by medal',
  noMedal: 'No medal',
  fromWords: (medal: string, amount: number): string => `${medal}, ${format.number(amount)}+ words`,
  monthBefore: 'Previous month',
  monthAfter: 'Next month',
  open: (when: string): string => `Open the game of ${when}`,
  recent: 'Latest games',
};

export const puzzle = {
  wordsToFind: 'Words to find',
  letters: 'letters',
  isFound: 'found',
  keyWord: 'Key word',
  stars: (stars: number): string => `${number(stars)} of 3 stars`,
  gridOf: (place: number, grids: number): string => `Board ${number(place)} of ${number(grids)}`,
  nextGrid: 'Next board',
  bonuses: (found: string): string => `Bonus: ${found}`,
  rules: {
    riddle:
      'Each circle begins a word. Find all eight, and the key word that joins them. Words can turn corners.',
    secret:
      'Each circled letter begins a word on this theme. Words can turn corners. Wrong tries are free.',
    listed: 'Find the words below, in any order. Wrong tries are free.',
  },

  news: {
    find: (word: string, left: number): string => `You found ${word}! ${words(left)} to go.`,
    repeat: (word: string): string => `You have already found ${word}.`,
    key: (word: string, left: number): string => `${word} is the key word! ${words(left)} to go.`,
    onlyKey: (word: string): string =>
      `You found ${word}! The letters that are left spell the key word.`,
    miss: (letters: string): string => `${letters} is not one of the words.`,
    loneClick: 'Keep the button down, and drag through the whole word.',
    gridDone: 'This board is done!',
  },

  cells: {
    start: 'first letter of a word',
    hinted: 'shown by a hint',
    out: 'empty',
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
};

export const ownWords = {
  field: 'Paste or type the words',
  tooMany: (most: number): string => `That is too long. A list holds up to ${words(most)}.`,
  problems: {
    'too-short': 'A word needs at least 2 letters.',
    'too-long': 'A word can have at most 20 letters.',
    'not-letters': 'A word cannot have a digit or a symbol.',
    repeated: 'This word is already in the list.',
  },
  play: 'Play these words',
  link: 'Link to this list',
  words: 'Words in this list',
  example: 'Animals of the river\notter - It floats on its back\nheron - It has long legs',
  readAs: 'Each line holds',
  readings: {
    'word-clue': 'Word, then clue',
    'word-last': 'Clue in the last column',
    'clue-word': 'Clue, then word',
    'first-only': 'Word, with no clue',
    'label-words': 'Label, then words',
    'all-words': 'Only words',
    'single-words': 'Words between spaces',
  },
  word: (place: number): string => `Word ${number(place)}`,
  clueFor: (word: string): string => `Clue for ${word}`,
  addClue: 'Add a clue',
  onPaper: 'On paper',
  onScreens: 'On pupils’ screens',
  worksheet: 'Worksheet',
  grid: 'Worksheet grid',
  blank: 'Paste or type your words, and the worksheet appears here.',
  showKey: 'Show the answers',
  morePages: (shown: number): string =>
    `This page has ${words(shown)}. The others print on pages of their own.`,
  level: 'How the words run',
  levels: {
    across: 'Across and down',
    diagonals: 'With diagonals',
    backwards: 'Backwards too',
    corners: 'Round corners',
  },
  shuffle: 'Shuffle',
  versions: 'Versions',
  badVersions: (max: number): string => `Enter a number from 1 to ${number(max)}.`,
  name: 'Name of the list',
  opensAs: 'How the list is played',
  timed: 'Timed game',
  small: 'Small letters',
  cover: 'Hide the word while it is traced',
  straight: 'Straight words, up to ten letters',
  print: 'Print worksheet',
  sheet: {
    name: 'Name:',
    date: 'Date:',
    key: 'Answer key',
    findWords: 'Find and circle each word.',
    solveClues: 'Write the word for each clue, then circle it.',
    levels: {
      across: 'Words go across or down.',
      diagonals: 'Words go across, down or diagonally.',
      backwards: 'Words go in any straight line, backwards too.',
      corners: 'Words go up, down, left and right, and can turn corners.',
    },
    version: (version: number): string => `Version ${number(version)}`,
    page: (page: number, pages: number): string => `Page ${number(page)} of ${number(pages)}`,
  },
  showCode: 'QR code',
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
