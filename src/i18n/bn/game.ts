import type * as english from '../en/game.ts';
import { format, words } from './format.ts';

const { number, count, duration } = format;

export const game: typeof english.game = {
  title: 'শব্দ খোঁজা',
  tagline: 'বার ফুরোনোর আগে যত পারেন শব্দ খুঁজুন।',
  demo: {
    word: 'প্রজাপতি',
    filler: 'ঢমেঝুথগৌটেফষা',
    label: 'দুটি বাঁক নিয়ে টানা প্রজাপতি শব্দটি',
  },
  rules: {
    trace: 'অক্ষরের ওপর দিয়ে আঙুল টানুন বা ট্যাপ করুন। শব্দ ওপরে, নিচে, ডানে বা বাঁয়ে বাঁক নিতে পারে।',
    timed: 'প্রতিটি শব্দে লাইফ বার ১০% ভরে, তবে আরও দ্রুত কমতে থাকে। ভুল হলে ৫% কাটা যায়।',
    untimed: 'ঘড়ি নেই, ভুল হলেও ক্ষতি নেই। আটকে গেলে ইঙ্গিত নিন।',
  },
  keys: 'কিবোর্ড: তিরচিহ্ন চেপে সরুন, Space চেপে বাছাই শুরু করুন, Enter চেপে মেলান, Escape চেপে মুছুন।',
  start: 'শুরু করুন',
  options: 'সেটিংস',
  modes: {
    classic: 'ক্লাসিক',
    daily: 'দৈনিক দৌড়',
    practice: 'অনুশীলন',
    lesson: 'পাঠ',
    challenge: 'চ্যালেঞ্জ',
    puzzle: 'ধাঁধা',
    'past-puzzle': 'আগের ধাঁধা',
  },
  daily: {
    puzzle: 'আজকের ধাঁধা',
    numbered: (which?: number): string => (which ? `ধাঁধা ${number(which)}` : 'ধাঁধা'),
    next: (hours, minutes) => `পরেরটি আসবে ${number(hours)} ঘণ্টা ${number(minutes)} মিনিট পরে।`,
    streaks: (current: number, longest: number): string =>
      `টানা ${count(current, 'দিন')}। সর্বোচ্চ ${count(longest, 'দিন')}।`,
    noStreak: 'সমাধান করলেই টানা খেলার হিসাব শুরু হবে।',
  },
  words,
  statistics: 'পরিসংখ্যান',
  medals: { bronze: 'ব্রোঞ্জ', silver: 'রুপা', gold: 'সোনা' },
  moreFor: {
    bronze: (left: number): string => `আর ${number(left)}টি পেলে ব্রোঞ্জ`,
    silver: (left: number): string => `আর ${number(left)}টি পেলে রুপা`,
    gold: (left: number): string => `আর ${number(left)}টি পেলে সোনা`,
  },
  lastGame: (found: number): string => `আপনার শেষ খেলা: ${words(found)}`,
  teachers: 'শিক্ষকদের জন্য',
  teachersNote: 'পাঠ ও ওয়ার্কশিট',
  lists: { en: 'ইংরেজি', hu: 'হাঙ্গেরীয়', bn: 'বাংলা', own: 'নিজের শব্দ' },
  sound: 'আওয়াজ',
  wordsFailed: 'শব্দগুলো লোড করা যায়নি। সংযোগ দেখে নিয়ে রিলোড করুন।',

  grid: 'অক্ষরের বোর্ড',
  life: 'লাইফ',
  found: 'পেয়েছেন',
  outOf: (total: number): string => `/ ${number(total)}`,
  pause: 'বিরতি',
  paused: 'বিরতি চলছে',
  resume: 'চালিয়ে যান',
  hint: 'ইঙ্গিত',
  dragHint: 'টানুন, বা “ট্যাপ করে বাছাই” চালু করুন।',
  rival: (found: number): string => `প্রতিপক্ষ: ${words(found)}`,
  rivalOut: (found: number): string => `প্রতিপক্ষ আউট: ${words(found)}`,

  spoken: {
    clue: (clue: string, letters: number): string => `“${clue}”, ${number(letters)}টি অক্ষর`,
    word: (word: string): string => `খুঁজুন: ${word}।`,
    find: (found: number, next: string): string =>
      `পেয়েছেন। ${words(found)} হলো। এবার খুঁজুন: ${next}।`,
    miss: (life: number): string => `ভুল। লাইফ ${number(life)}।`,
    low: 'লাইফ কমে এসেছে।',
    hint: (letter: string, row: number, column: number): string =>
      `${letter} আছে ${number(row)} নম্বর সারির ${number(column)} নম্বর কলামে।`,
  },
};

export const gameOptions: typeof english.gameOptions = {
  mode: 'খেলার ধরন',
  wordList: 'শব্দতালিকা',
  theme: 'বিষয়',
  themes: {
    all: 'সবকিছু',
    animals: 'পশুপাখি',
    food: 'খাবার',
    nature: 'প্রকৃতি',
    home: 'ঘরবাড়ি',
    play: 'স্কুল ও খেলা',
    town: 'শহর',
  },
  modeNotes: {
    classic: 'একবারে একটি শব্দ, ঘড়ির সঙ্গে পাল্লা।',
    practice: 'ঘড়ি নেই, রেকর্ড নেই, ইঙ্গিত আছে।',
    lesson: 'প্রতিটি শব্দ একবার, আলাদা বোর্ডে। ইঙ্গিত আছে, ঘড়ি নেই।',
    puzzle: 'এক বোর্ডে দশটি পর্যন্ত শব্দ। ইঙ্গিত আছে, ঘড়ি নেই।',
  },
  tapLetters: 'ট্যাপ করে বাছাই',

  pausedNote: 'আবার শুরু না করা পর্যন্ত অক্ষরগুলো লুকোনো থাকবে।',
  quit: 'খেলা ছেড়ে দিন',
  quitWarning: 'এই খেলাটি হারিয়ে যাবে, হিসাবেও ধরা হবে না।',
  quitAnyway: 'হ্যাঁ, ছেড়ে দিন',
  finish: 'অনুশীলন শেষ করুন',
};

export const gameOver: typeof english.gameOver = {
  title: 'খেলা শেষ',
  practiceTitle: 'অনুশীলন শেষ',
  // The number is set apart from this label, so no classifier can be joined to it.
  wordsFound: (): string => 'শব্দ পেয়েছেন',
  best: (best: number): string => `আপনার রেকর্ড: ${words(best)}`,
  newBest: (best: number): string => `আপনার নতুন রেকর্ড: ${words(best)}!`,
  won: (own: number, rival: number): string =>
    `আপনি ${number(own)}–${number(rival)} ব্যবধানে জিতেছেন!`,
  lost: (own: number, rival: number): string =>
    `প্রতিপক্ষ ${number(rival)}–${number(own)} ব্যবধানে জিতেছেন।`,
  drawn: (each: number): string => `ড্র! দুজনেই ${words(each)} পেয়েছেন।`,
  playAgain: 'আবার খেলুন',
  back: 'মূল মেনু',
  missed: 'যে শব্দটি খুঁজছিলেন',
  missedPath: (word: string, row: number, column: number): string =>
    `${word} শব্দের পথ, ${number(row)} নম্বর সারির ${number(column)} নম্বর কলাম থেকে`,
  rival: 'প্রতিপক্ষ',
  wordTimes: 'আপনার পাওয়া শব্দ',
  noWords: 'এবার একটিও হলো না।',
  tryPractice: 'অনুশীলনে ইঙ্গিত পাবেন, সময়ের তাড়াও নেই।',
  pathNote: 'গোল দাগ দেওয়া অক্ষর থেকে রেখাটি ধরে এগোন।',
  nextIsClassic: 'আবার খেললে নতুন শব্দ নিয়ে সাধারণ সময়ের খেলা শুরু হবে।',
  replay: 'পুনরাবৃত্তি',
  replayNote: 'এই বোর্ডগুলো আগে খেলেছেন, তাই শুধু প্রথম খেলাটিই ধরা হবে।',
  firstTry: (found: number): string => `এতে আছে আপনার প্রথম খেলা: ${words(found)}।`,
  medalTakes: (medal: string, needed: number): string => `${medal} পেতে লাগে ${words(needed)}।`,
  reply: 'প্রতিপক্ষকে জানান',
  replyNote: 'এই লিংকে তিনি দুজনের ফলাফল দেখবেন, আর ফিরতি ম্যাচ খেলতে পারবেন।',
  shareResult: 'ফলাফল শেয়ার করুন',
  lessonTitle: 'সব শেষ',
  columns: ['শব্দ', 'সময়', 'ইঙ্গিত', 'ভুল'],
  copyResult: 'ফলাফল কপি করুন',
  effort: (time: number, hints: number, misses: number): string =>
    `${duration(time)}, ${number(hints)}টি ইঙ্গিত, ${number(misses)}টি ভুল`,
  bestLesson: (time: number, hints: number): string =>
    `সেরা পাঠ: ${duration(time)}, ${number(hints)}টি ইঙ্গিত`,
  newBestLesson: 'এই তালিকায় এটিই আপনার সেরা!',
  challenge: 'বন্ধুকে চ্যালেঞ্জ করুন',
  challengeNote: 'বন্ধু একই বোর্ড পাবেন, আর খেলার সময় পাশে আপনার স্কোর দেখবেন।',
  challengeLink: 'চ্যালেঞ্জের লিংক',
  post: 'স্কোরবোর্ডে নাম তুলুন',
  name: 'আপনার নাম',
  nameNote: 'শিক্ষকের জন্য ফলাফলের সঙ্গে এটিও কপি হবে।',
  postPoints: (points: number): string => `${count(points, 'পয়েন্ট')} যোগ করুন`,
  posted: (points: number, name: string): string => `${name}: ${count(points, 'পয়েন্ট')} যোগ হয়েছে।`,
  seeBoard: 'স্কোরবোর্ড দেখুন',
};

export const invitation: typeof english.invitation = {
  challenge: 'আপনার জন্য চ্যালেঞ্জ!',
  target: (found: number): string =>
    `প্রতিপক্ষ ${words(found)} পেয়েছেন। একই বোর্ডে আপনি কি বেশি পাবেন?`,
  words: 'আপনার জন্য শব্দতালিকা',
  listSize: (size: number): string => `কেউ আপনার জন্য ${words(size)} বেছেছেন। খুঁজে বের করুন!`,
  ownLink: 'এটি আপনার নিজের লিংক। বোর্ডগুলো আপনার চেনা, তাই আবার খেললে তা ধরা হবে না।',
  answered: (reply: number, first: number): string =>
    `প্রেরক পেয়েছেন ${words(reply)}, আর তাঁকে যিনি চ্যালেঞ্জ করেছিলেন তিনি ${words(first)}।`,
  you: 'আপনি',
  rematch: 'ফিরতি ম্যাচ',
  rematchNote: 'নতুন বোর্ডে খেলুন, তারপর সেই খেলার লিংক পাঠান।',
  sameGridsAgain: 'অথবা শুধু মজার জন্য একই বোর্ড আবার খেলুন।',
  cover: 'বাছাই শুরু করলেই শব্দটি ঢেকে যাবে।',
  replacesGame: 'এটি শুরু করলে থামিয়ে রাখা খেলাটি আর থাকবে না।',
  replacesResult: 'এটি খেললে আগের ফলাফল বন্ধ হয়ে যাবে। পরিসংখ্যান থেকে তা আবার খুলতে পারবেন।',
  backToGame: 'সেই খেলায় ফিরুন',
  badLink: 'লিংকটি কাজ করছে না',
  problems: {
    damaged: 'এটি নষ্ট বা অসম্পূর্ণ। আবার চেয়ে নিন, আর পুরোটা কপি করুন।',
    oversized: 'Arcade Night এত লম্বা লিংক বানায় না।',
    newer: 'এটি Arcade Night-এর নতুন সংস্করণে বানানো। ওই সংস্করণ পেতে রিলোড করুন।',
  },
};

export const statistics: typeof english.statistics = {
  empty: 'এখনো কোনো খেলা হয়নি। সময়ের খেলা বা দৈনিক ধাঁধা শেষ করলে এখানে দেখা যাবে।',
  games: 'সময়ের খেলা',
  words: 'পাওয়া শব্দ',
  best: 'সেরা খেলা',
  average: 'গড়',
  accuracy: 'নির্ভুলতা',
  streak: 'টানা খেলার দিন',
  longestStreak: 'সর্বোচ্চ টানা দিন',
  puzzles: 'সমাধান করা ধাঁধা',
  spread: 'পদক অনুযায়ী সময়ের খেলা',
  noMedal: 'পদক ছাড়া',
  fromWords: (medal: string, amount: number): string => `${medal}, ${format.number(amount)}+ শব্দ`,
  monthBefore: 'আগের মাস',
  monthAfter: 'পরের মাস',
  open: (when: string): string => `খেলাটি খুলুন: ${when}`,
  recent: 'সাম্প্রতিক খেলা',
  replay: 'পুনরাবৃত্তি',
};

export const puzzle: typeof english.puzzle = {
  wordsToFind: 'যে শব্দগুলো খুঁজবেন',
  letters: 'অক্ষর',
  isFound: 'পাওয়া গেছে',
  keyWord: 'চাবি-শব্দ',
  stars: (stars) => `তিনটির মধ্যে ${number(stars)}টি তারা`,
  gridOf: (place: number, grids: number): string => `বোর্ড ${number(place)} / ${number(grids)}`,
  nextGrid: 'পরের বোর্ড',
  bonuses: (found: string): string => `বোনাস: ${found}`,
  rules: {
    riddle:
      'প্রতিটি গোল দাগে একটি শব্দ শুরু। আটটি শব্দ আর তাদের মিলের চাবি-শব্দটি খুঁজুন। শব্দ বাঁক নিতে পারে।',
    secret: 'গোল দাগের প্রতিটি অক্ষরে এই বিষয়ের একটি শব্দ শুরু। শব্দ বাঁক নিতে পারে।',
    listed: 'নিচের শব্দগুলো যেকোনো ক্রমে খুঁজুন। ভুল হলে ক্ষতি নেই।',
  },

  news: {
    find: (word: string, left: number): string => `${word} পেয়েছেন! আর ${words(left)} বাকি।`,
    repeat: (word: string): string => `${word} আগেই পেয়েছেন।`,
    key: (word, left) => `${word} হলো চাবি-শব্দ! আরও ${words(left)} বাকি।`,
    onlyKey: (word) => `${word} পেয়েছেন! বাকি অক্ষরগুলো দিয়েই চাবি-শব্দ।`,
    miss: (letters: string): string => `${letters} এই শব্দগুলোর মধ্যে নেই।`,
    loneClick: 'বোতাম চেপে রেখে পুরো শব্দের ওপর দিয়ে টানুন।',
    gridDone: 'এই বোর্ড শেষ!',
  },

  cells: {
    start: 'একটি শব্দের প্রথম অক্ষর',
    hinted: 'ইঙ্গিতে দেখানো',
    out: 'ফাঁকা',
    found: (word: string): string => `${word} শব্দের অংশ`,
  },
  summary: (found: number, hints: number): string =>
    `${words(found)}, ${hints > 0 ? `${number(hints)}টি ইঙ্গিত` : 'ইঙ্গিত ছাড়াই'}`,
  hintedWords: (hinted: string): string => `ইঙ্গিত নিয়ে পাওয়া: ${hinted}`,
  earlier: 'আগের ধাঁধা',
  earlierNote: 'একটি দিন বেছে নিন। শুধু সেদিনই সমাধান করা ধাঁধা টানা দিনের হিসাবে ধরা হয়।',
  backToGame: 'থামিয়ে রাখা খেলা',
  noPuzzle: 'এখানে ধাঁধা নেই',
  missing: {
    list: 'এই শব্দতালিকা এই ডিভাইসে নেই। তালিকার লিংক চেয়ে নিন।',
    address: 'লিংকটি হয়তো ভুল বা অসম্পূর্ণ।',
    future: 'সেই দিন এখনো আসেনি। সেদিন আবার আসুন।',
  },
  tooAlike: 'শব্দগুলো এত একরকম যে একসঙ্গে লুকোনো যায় না। কম শব্দ নিন, অথবা পাঠ হিসেবে খেলুন।',
  tooLongForLine: (tooLong: string): string =>
    `সোজা শব্দে সর্বোচ্চ ১০টি অক্ষর থাকতে পারে। এগুলো বাদ দিন, অথবা শব্দকে বাঁক নিতে দিন: ${tooLong}`,
};

export const ownWords: typeof english.ownWords = {
  field: 'শব্দগুলো লিখুন বা পেস্ট করুন',
  note: (most: number): string =>
    `ক্রমিক নম্বর বা অর্থসহ তালিকাটি যেমন আছে তেমনই পেস্ট করুন। সর্বোচ্চ ${words(most)}।`,
  tooMany: (most: number): string => `খুব লম্বা হয়ে গেছে। এক তালিকায় সর্বোচ্চ ${words(most)} ধরে।`,
  ready: (ready: number): string => `${words(ready)} খেলার জন্য তৈরি।`,
  leftOut: (entries: number): string => `${number(entries)}টি বাদ পড়েছে`,
  problems: {
    'too-short': '২ অক্ষরের কম',
    'too-long': '২০ অক্ষরের বেশি',
    'not-letters': 'সংখ্যা বা চিহ্ন আছে',
    note: 'শিরোনাম বা মন্তব্য',
    repeated: 'তালিকায় আগেই আছে',
  },
  play: 'এগুলো দিয়ে খেলুন',
  link: 'এই তালিকার লিংক',
  words: 'এই তালিকার শব্দ',
  columns: 'খোঁজার শব্দগুলো কোন কলামে?',
  column: (place: number, sample: string): string => `কলাম ${number(place)}: ${sample}`,
  clues: 'শিক্ষার্থীরা কি শব্দের বদলে অর্থ দেখবে?',
  cluesFrom: (place: number): string => `কলাম ${number(place)} থেকে সূত্র`,
  cluesReady: (ready: number): string => `${number(ready)}টি সূত্র`,
  noClue: 'সূত্র নেই, তাই শব্দটিই দেখা যাবে',
  splitsAtSpaces: 'শব্দগুচ্ছ ভেঙে আলাদা শব্দ করুন',
  name: 'তালিকার নাম',
  opensAs: 'তালিকাটি যেভাবে খেলা হবে',
  timed: 'সময় ধরে খেলা',
  small: 'ছোট হাতের অক্ষর',
  cover: 'বাছাইয়ের সময় শব্দটি ঢেকে রাখুন',
  straight: 'শুধু সোজা শব্দ',
  straightNote: 'ছোটদের জন্য: ধাঁধা ও ওয়ার্কশিটে শব্দ শুধু ডানে বা নিচে যাবে।',
  print: 'ওয়ার্কশিট প্রিন্ট করুন',
  sheet: {
    name: 'নাম:',
    date: 'তারিখ:',
    key: 'উত্তরমালা',
    findWords: 'প্রতিটি শব্দ খুঁজে তার অক্ষরগুলোর ওপর দাগ টানো।',
    solveClues: 'প্রতিটি সূত্রের শব্দটি লেখো, তারপর খুঁজে তার অক্ষরগুলোর ওপর দাগ টানো।',
    bent: 'শব্দ ওপরে, নিচে, ডানে বা বাঁয়ে যায়, আর বাঁক নিতে পারে।',
    straight: 'শব্দ সোজা ডানে অথবা সোজা নিচে যায়।',
  },
  showCode: 'QR কোড দেখান',
  code: 'তালিকা খোলার QR কোড',
  noCode: 'তালিকাটি QR কোডে ধরছে না। লিংক পাঠান, বা তালিকাটি ভাগ করুন।',
  lists: 'আপনার তালিকা',
  newList: 'নতুন তালিকা',
  undo: 'আমার বদলগুলো ফেরান',
  keptBeside: (name: string): string => `এটি নতুন তালিকা। “${name}” আগের মতোই রাখা আছে।`,
  backToList: 'সেই তালিকায় ফিরুন',
  remove: 'তালিকা মুছুন',
  removeAnyway: 'হ্যাঁ, মুছুন',
  removeWarning: 'তালিকাটি এই ডিভাইস থেকে মুছে যাবে। পাঠানো লিংকগুলো কাজ করবে।',
};
