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
