import { format } from './format.ts';

const { number, count } = format;
const players = (amount: number): string => count(amount, 'player', 'players');

export const race = {
  title: 'Live race',
  needsServer:
    'A race needs a shared hall: start Arcade Night with --share, and open the address that it prints.',
  outOfTouch: 'No connection to the hall. The race goes on, and this page comes back by itself.',
  standings: 'Race standings',
  words: 'Words',
  away: 'away',
  players,
  getReady: 'Get ready',
  go: 'Go!',
  foundOf: (found: number, total: number): string =>
    `${number(found)} of ${count(total, 'word', 'words')}`,

  noRace: 'No race is open. When the attendant opens one, it shows here.',
  joinRace: 'Join the race',
  joinLesson: 'Join the lesson',
  yourName: 'Your name',
  join: 'Join',
  removed: 'The attendant took you off the list. You can join again under another name.',
  asked: {
    taken: (name: string): string =>
      `The name ${name} is taken. Choose another or, if that seat is yours, ask the attendant to give it back.`,
    blocked: (name: string): string =>
      `The name ${name} needs the attendant’s approval. Wait a moment, or choose another.`,
  },
  joined: (name: string): string => `You’re in, ${name}!`,
  waiting: (amount: number): string => `${players(amount)} so far. Waiting for the start…`,
  raceRules:
    'Trace each word on the board: it may bend. Life drains, a find gives some back, and most words wins.',
  lessonRules:
    'Trace each word on the board: it may bend. Take your time, and use a hint when you need one.',
  late: 'This one has begun. Whoever joins now is in the next.',
  place: (place: number, total: number): string => `Place ${number(place)} of ${number(total)}`,
  setBack: 'Some moves came too late to count.',
  playOn: 'No connection. Play on!',
  gameOver: 'Game over',
  notFinal: 'Your place can still change.',
  stayForNext: 'Stay on this page for the next race.',
  allDone: 'All done',
  lessonOver: 'The lesson is over',

  intro: 'Everyone plays the same boards on their own phone, and the wall shows who leads.',
  another: 'With other words',
  wordList: 'Word list',
  newRace: 'New race',
  newLesson: 'New lesson',
  chooseOwnList: 'For a lesson, choose one of your own lists.',
  makeOwnList: 'For a lesson, first make a list under Own words in the word search.',
  heading: (isLesson: boolean, list: string): string =>
    [isLesson ? 'Lesson' : 'Race', list].filter(Boolean).join(': '),
  phases: {
    lobby: 'Guests join from the code on the wall. Start when all are in.',
    running: 'Under way. It goes on if you leave this page.',
    closing: 'Waiting up to 15 seconds for late moves…',
    final: 'The results are final.',
  },
  start: 'Start race',
  end: 'End now',
  again: 'Race again',
  close: 'Close it',
  seeBoard: 'See the results on their board',
  scanToJoin: 'Scan to play',
  nobodyYet: 'Nobody yet',
  inNextRace: 'In the next one',
  requests: {
    title: 'Names to decide',
    reasons: { taken: 'Someone else asks for this seat', blocked: 'A block list stops this name' },
    grants: { taken: 'Give the seat', blocked: 'Admit' },
    refuse: 'Refuse',
  },
  pupils: 'Pupils',
  finished: 'Finished',
  report: {
    title: 'Words that took longest',
    nothingYet: 'No word has been found yet.',
    found: (amount: number, time: string): string =>
      `${time} on average, found by ${number(amount)}`,
    notFound: 'Not found yet',
    hinted: (amount: number): string => `${number(amount)} needed a hint`,
    notKept: 'This report is gone once the lesson is closed or another starts.',
    download: 'Download CSV',
    columns: ['Name', 'Word', 'Seconds', 'Hints', 'Misses'],
  },

  podium: 'Podium',
  foundTogether: 'found by all together',
  classProgress: 'The class so far',
  wellDone: 'Well done, everyone!',
  finishedOf: (finished: number, total: number): string =>
    `Finished: ${number(finished)} of ${number(total)}`,
};
