export const shell = {
  panels: 'Panels',
  play: 'Words',
  scores: 'Scores',
  race: 'Race',
  pizza: 'Pizza',
  language: 'Language',
  loading: 'Loading…',
  close: 'Close',
  cancel: 'Cancel',
  reload: 'Reload',
  reloadLater: 'No connection. Try reloading again',
  copy: 'Copy',
  share: 'Share',
  copied: 'Copied.',
  showMore: 'Show more',
  tooLong: 'That text is too long for this field, and was not taken.',
  copyFailed: 'This browser would not copy it. Select the text and copy it yourself.',
  updateReady: 'A new version is ready.',
  oldBrowser:
    'This browser is too old for this screen, so parts may look wrong or fail. The wall display works here.',
  languageFailed: 'That language could not be loaded. Check the connection, then reload.',

  titles: {
    play: 'Word search',
    challenge: 'Challenge',
    words: 'Shared word list',
    lists: 'Own words and worksheets',
    puzzle: 'Word search puzzle',
    scores: 'Scores',
    players: 'Players',
    player: 'Player',
    hall: 'The hall',
    setup: 'Setting up',
    settings: 'Settings',
    league: 'League',
    mondays: 'Past Mondays',
    race: 'Live race',
    pair: 'Pairing',
    cards: 'Cards for the machines',
    history: 'History',
    display: 'Wall display',
    pizza: 'Pizza calculator',
    unknown: 'Page not found',
  },

  unknownAddress: 'There is no page at this address. The link may be mistyped or cut short.',
  toWordSearch: 'Go to the word search',
  crashTitle: 'Something went wrong',
  crashAdvice:
    'This page has stopped working. Saved data is untouched, and the other pages still work.',
  notFetched:
    'This part could not be loaded. Check the connection. It will be tried again in a moment.',

  numberProblems: {
    empty: 'Enter a number.',
    'not-a-number': 'This is not a number. Use digits only.',
    'bad-grouping': 'The commas, points or spaces are not where a number has them.',
    'not-whole': 'This must be a whole number.',
    'too-large': 'This number is too large.',
  },

  storageProblems: {
    full: 'This browser’s storage is full, so the change was not saved. Earlier data is whole. Free some space on the device, then try again.',
    blocked:
      'This browser is blocking storage, so nothing can be read or saved. Allow site data for this address, then reload.',
    failed:
      'This browser’s storage did not answer, so nothing was changed. Check that site data is allowed, then reload and try again.',
    unreadable:
      'Saved data is damaged and cannot be read. It has been left as it is. Download a copy to keep, then restore a backup or start afresh.',
    newer:
      'Saved data comes from a newer version of Arcade Night, and has been left as it is. Reload to get that version, or download a copy.',
  },
  savedParts: {
    preferences: 'Settings',
    game: 'Paused game',
    puzzles: 'Puzzles',
    pizza: 'Pizza plan',
    importing: 'Record of the last import',
  },
  downloadData: 'Download the data',
  discardData: 'Discard it and start afresh',
};
