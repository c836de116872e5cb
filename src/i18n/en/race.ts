import { format } from './format.ts';

const { number, count } = format;

export const race = {
  timed: {
    title: 'Live race',
    name: 'Race',
    people: (amount: number): string => count(amount, 'player', 'players'),
    join: 'Join the race',
    rules:
      'Trace each word on the board: it may bend. Life drains, a find gives some back, and most words wins.',
    begun: 'Your race has begun!',
    start: 'Start race',
    again: 'Race again',
  },
  lesson: {
    title: 'Live lesson',
    name: 'Lesson',
    people: (amount: number): string => count(amount, 'pupil', 'pupils'),
    join: 'Join the lesson',
    rules:
      'Trace each word on the board: it may bend. Take your time, and use a hint when you need one.',
    begun: 'Your lesson has begun!',
    start: 'Start lesson',
    again: 'Repeat the lesson',
  },

  needsServer:
    'A race needs a shared hall: start Arcade Night with --share, and open the address that it prints.',
  offline: 'No connection to the hall. This page comes back by itself.',
  standings: 'Race standings',
  words: 'Words',
  away: 'away',
  getReady: 'Get ready',
  go: 'Go!',
  foundOf: (found: number, total: number): string =>
    `${number(found)} of ${count(total, 'word', 'words')}`,
  alsoInPlace: (place: number, names: readonly string[]): string =>
    `Also in place ${number(place)}: ${format.someOf(names)}`,

  noRace: 'No race is open. When staff open one, it shows here.',
  join: 'Join',
  changeName: 'Change name',
  saveName: 'Save',
  leave: 'Leave',
  news: {
    taken: (name: string): string =>
      `The name ${name} is taken. Choose another or, if that seat is yours, ask staff to give it back.`,
    blocked: (name: string): string =>
      `The name ${name} needs approval from staff. Wait a moment, or choose another.`,
    refused: (name: string): string => `Staff did not allow the name ${name}. Choose another.`,
    outdated: (name: string): string =>
      `Your request for the name ${name} ran out before staff answered. You can ask again.`,
    'seat-given': (name: string): string =>
      `Staff gave the seat of ${name} to another phone. If it is yours, join under that name to ask for it back.`,
    removed: (name: string): string =>
      `Staff took ${name} off the list. You can join again under another name.`,
  },
  joined: (name: string): string => `You’re in, ${name}!`,
  waiting: (people: string): string => `${people} so far. Waiting for the start…`,
  late: 'It is too late for this one. Whoever joins now is in the next.',
  inNext: 'This one began without you. Stay on this page, and you are in the next.',
  playNow: 'Play now',
  place: (place: number, total: number): string => `Place ${number(place)} of ${number(total)}`,
  setBack: 'Some moves came too late to count.',
  playOn: 'No connection. Play on!',
  notFinal: 'Your place can still change.',
  stayForNext: 'Stay on this page for the next race.',
  lessonOver: 'The lesson is over',

  intro: 'Everyone plays the same boards on their own phone, and the wall shows who leads.',
  newWords: { title: 'With other words', race: 'New race', lesson: 'New lesson' },
  changeWords: { title: 'Change the words', race: 'Use for a race', lesson: 'Use for a lesson' },
  chooseOwnList: 'For a lesson, choose one of your own lists.',
  makeOwnList: 'For a lesson, first make a list under Own words in the word search.',
  phases: {
    lobby: 'Guests join from the code on the wall. Start when all are in.',
    running: 'Under way. It goes on if you leave this page.',
    final: 'The results are final.',
  },
  end: 'End now',
  waitingFor: (names: readonly string[]): string =>
    names.length > 0
      ? `Waiting up to two minutes for ${format.someOf(names)}…`
      : 'The results will be final in a moment…',
  finish: 'Finish without them',
  close: 'Close it',
  results: {
    seeBoard: 'See the results on their board',
    takeBack: 'Undo the results',
    putBack: 'Put the results back',
    takenBack: 'Staff have undone these results.',
    notRecorded: 'The results could not be put on the hall’s board.',
    tryAgain: 'Try again',
    lacksBoard:
      'The hall has as many boards as it can hold, and none for this word list. The results will show only here and on the wall, until the next race.',
  },
  scanToJoin: 'Scan to play',
  nobodyYet: 'Nobody yet',
  inNextRace: 'In the next one',
  absent: 'Away, and not playing',
  removed: 'Removed',
  putBack: 'Put back',
  wasRemoved: (name: string): string => `You removed ${name}.`,
  undo: 'Undo',
  requests: {
    title: 'Names to decide',
    reasons: { taken: 'Someone else asks for this seat', blocked: 'This name may be rude' },
    inUse: 'Someone else asks for this seat, which is in use',
    inUseWarning: (name: string): string =>
      `${name} is using this seat right now. If you give it away, the other phone takes over the name and the game, and ${name} is told.`,
    grants: { taken: 'Give the seat', blocked: 'Admit' },
    refuse: 'Refuse',
  },
  pupils: 'Pupils',
  finished: 'Finished',
  report: {
    saved: 'Lesson reports',
    hardest: 'Hardest words',
    stuck: (amount: number): string => `${number(amount)} stuck on it`,
    average: (time: string): string => `${time} on average`,
    foundBy: (amount: number): string => `found by ${number(amount)}`,
    hinted: (amount: number): string => `${number(amount)} needed a hint`,
    misses: (amount: number): string => count(amount, 'miss', 'misses'),
    kept: 'The last ten reports are kept, and are in backups.',
    download: 'Download CSV',
    delete: 'Delete the report',
    deleteWarning: 'The pupils’ names and results are deleted for good.',
    csv: { columns: ['Name', 'Word', 'Seconds', 'Hints', 'Misses', 'Found'], yes: 'yes', no: 'no' },
  },

  newestShown: (amount: number): string => `the latest ${number(amount)}:`,
  podium: 'Podium',
  foundTogether: 'found by all together',
  classProgress: 'The class so far',
  wellDone: 'Well done, everyone!',
  finishedOf: (finished: number, total: number): string =>
    `Finished: ${number(finished)} of ${number(total)}`,
};
