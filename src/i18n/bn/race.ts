import type { race as english } from '../en/race.ts';
import { format } from './format.ts';

const { number } = format;
const pupils = (amount: number): string => `${number(amount)} জন শিক্ষার্থী`;

export const race: typeof english = {
  timed: {
    title: 'লাইভ রেস',
    name: 'রেস',
    people: (amount) => `${number(amount)} জন খেলোয়াড়`,
    join: 'রেসে যোগ দিন',
    rules:
      'বোর্ডে প্রতিটি শব্দের ওপর দিয়ে টানুন: শব্দ বাঁকতে পারে। জীবন কমতে থাকে, শব্দ পেলে কিছুটা ফেরে, সবচেয়ে বেশি শব্দে জয়।',
    begun: 'আপনার রেস শুরু হয়ে গেছে!',
    start: 'রেস শুরু করুন',
    again: 'আবার রেস',
  },
  lesson: {
    title: 'লাইভ পাঠ',
    name: 'পাঠ',
    people: pupils,
    join: 'পাঠে যোগ দিন',
    rules: 'বোর্ডে প্রতিটি শব্দের ওপর দিয়ে টানুন: শব্দ বাঁকতে পারে। তাড়া নেই, দরকারে ইঙ্গিত নিন।',
    begun: 'আপনার পাঠ শুরু হয়ে গেছে!',
    start: 'পাঠ শুরু করুন',
    again: 'পাঠটি আবার করুন',
  },

  needsServer:
    'রেসের জন্য শেয়ার করা হল লাগবে: Arcade Night চালু করুন --share দিয়ে, তারপর যে ঠিকানা দেখায় সেটি খুলুন।',
  offline: 'হলের সঙ্গে সংযোগ নেই। এই পাতা নিজে থেকেই ফিরে আসবে।',
  standings: 'রেসের অবস্থান',
  words: 'শব্দ',
  away: 'দূরে',
  getReady: 'তৈরি হোন',
  go: 'শুরু!',
  foundOf: (found, total) => `${number(total)}টির মধ্যে ${number(found)}টি শব্দ`,
  alsoInPlace: (place, names) => `${number(place)} নম্বরে আরও আছেন: ${format.someOf(names)}`,

  noRace: 'এখন কোনো রেস নেই। কর্মীরা রেস খুললে এখানে দেখাবে।',
  yourName: 'আপনার নাম',
  join: 'যোগ দিন',
  changeName: 'নাম বদলান',
  saveName: 'সেভ করুন',
  leave: 'বেরিয়ে যান',
  news: {
    taken: (name) =>
      `${name} নামটি নেওয়া হয়ে গেছে। অন্য নাম নিন, অথবা জায়গাটি আপনার হলে কর্মীদের ফিরিয়ে দিতে বলুন।`,
    blocked: (name) => `${name} নামটিতে কর্মীদের অনুমোদন লাগবে। একটু অপেক্ষা করুন, বা অন্য নাম নিন।`,
    refused: (name) => `কর্মীরা ${name} নামটির অনুমতি দেননি। অন্য নাম নিন।`,
    outdated: (name) =>
      `কর্মীরা উত্তর দেওয়ার আগেই ${name} নামের অনুরোধটির মেয়াদ ফুরিয়েছে। আবার চাইতে পারেন।`,
    'seat-given': (name) =>
      `কর্মীরা ${name} নামের জায়গাটি অন্য ফোনকে দিয়েছেন। এটি আপনার হলে ওই নামে যোগ দিয়ে ফেরত চান।`,
    removed: (name) => `কর্মীরা ${name} নামটি তালিকা থেকে সরিয়েছেন। অন্য নামে আবার যোগ দিতে পারেন।`,
  },
  joined: (name) => `${name}, আপনি আছেন!`,
  waiting: (people) => `এ পর্যন্ত ${people}। শুরুর অপেক্ষায়…`,
  late: 'এটিতে আর যোগ দেওয়া যাবে না। এখন যোগ দিলে পরেরটিতে খেলবেন।',
  inNext: 'এটি আপনাকে ছাড়াই শুরু হয়েছে। এই পাতায় থাকলে পরেরটিতে খেলবেন।',
  playNow: 'এখনই খেলুন',
  place: (place, total) => `${number(total)} জনের মধ্যে ${number(place)} নম্বরে`,
  setBack: 'কিছু চাল দেরিতে পৌঁছানোয় ধরা হয়নি।',
  playOn: 'সংযোগ নেই। খেলে যান!',
  gameOver: 'খেলা শেষ',
  notFinal: 'আপনার অবস্থান এখনো বদলাতে পারে।',
  stayForNext: 'পরের রেসের জন্য এই পাতায় থাকুন।',
  allDone: 'সব শেষ',
  lessonOver: 'পাঠ শেষ',

  intro: 'সবাই নিজের ফোনে একই বোর্ডে খেলেন, আর কে এগিয়ে তা বড় পর্দায় দেখা যায়।',
  wordList: 'শব্দতালিকা',
  newWords: { title: 'অন্য শব্দ দিয়ে', race: 'নতুন রেস', lesson: 'নতুন পাঠ' },
  changeWords: { title: 'শব্দ বদলান', race: 'এগুলো দিয়ে রেস', lesson: 'এগুলো দিয়ে পাঠ' },
  chooseOwnList: 'পাঠের জন্য নিজের একটি তালিকা বেছে নিন।',
  makeOwnList: 'পাঠের জন্য আগে শব্দ খোঁজার খেলায় নিজের একটি তালিকা বানান।',
  phases: {
    lobby: 'অতিথিরা বড় পর্দার কোড থেকে যোগ দেন। সবাই এলে শুরু করুন।',
    running: 'চলছে। এই পাতা ছেড়ে গেলেও চলবে।',
    final: 'ফলাফল চূড়ান্ত।',
  },
  end: 'এখনই শেষ করুন',
  waitingFor: (names) =>
    names.length > 0
      ? `সর্বোচ্চ দুই মিনিট অপেক্ষা করা হচ্ছে: ${format.someOf(names)}…`
      : 'ফলাফল এখনই চূড়ান্ত হবে…',
  finish: 'তাঁদের ছাড়াই শেষ করুন',
  close: 'বন্ধ করুন',
  results: {
    seeBoard: 'বোর্ডে ফলাফল দেখুন',
    takeBack: 'ফলাফল বাতিল করুন',
    putBack: 'ফলাফল ফিরিয়ে আনুন',
    takenBack: 'কর্মীরা এই ফলাফল বাতিল করেছেন।',
    notRecorded: 'ফলাফল হলের বোর্ডে তোলা যায়নি।',
    tryAgain: 'আবার চেষ্টা করুন',
    lacksBoard:
      'হলে আর বোর্ড ধরবে না, আর এই শব্দতালিকার কোনো বোর্ড নেই। ফলাফল শুধু এখানে আর বড় পর্দায় দেখা যাবে, পরের রেস পর্যন্ত।',
  },
  scanToJoin: 'খেলতে স্ক্যান করুন',
  nobodyYet: 'এখনো কেউ নেই',
  inNextRace: 'পরেরটিতে খেলবেন',
  absent: 'দূরে আছেন, খেলছেন না',
  removed: 'সরানো হয়েছে',
  putBack: 'ফিরিয়ে আনুন',
  wasRemoved: (name) => `আপনি ${name} নামটি সরিয়েছেন।`,
  undo: 'আনডু',
  requests: {
    title: 'যে নামগুলোয় সিদ্ধান্ত লাগবে',
    reasons: { taken: 'অন্য কেউ এই জায়গাটি চাইছেন', blocked: 'নামটি অশালীন হতে পারে' },
    inUse: 'অন্য কেউ এই জায়গাটি চাইছেন, কিন্তু এটি ব্যবহার হচ্ছে',
    inUseWarning: (name) =>
      `${name} এখন এই জায়গাটি ব্যবহার করছেন। দিয়ে দিলে নাম আর খেলা অন্য ফোনে চলে যাবে, এবং তাঁকে জানানো হবে।`,
    grants: { taken: 'জায়গাটি দিন', blocked: 'অনুমতি দিন' },
    refuse: 'ফিরিয়ে দিন',
  },
  pupils: 'শিক্ষার্থী',
  finished: 'শেষ করেছেন',
  report: {
    saved: 'পাঠের রিপোর্ট',
    pupils,
    hardest: 'সবচেয়ে কঠিন শব্দ',
    stuck: (amount) => `${number(amount)} জন আটকে গেছেন`,
    average: (time) => `গড়ে ${time}`,
    foundBy: (amount) => `পেয়েছেন ${number(amount)} জন`,
    hinted: (amount) => `${number(amount)} জন ইঙ্গিত নিয়েছেন`,
    misses: (amount) => `${number(amount)}টি ভুল`,
    kept: 'শেষ দশটি রিপোর্ট রাখা হয়, ব্যাকআপেও থাকে।',
    download: 'CSV ডাউনলোড',
    delete: 'রিপোর্ট মুছুন',
    deleteWarning: 'শিক্ষার্থীদের নাম ও ফলাফল চিরতরে মুছে যাবে।',
    csv: { columns: ['নাম', 'শব্দ', 'সেকেন্ড', 'ইঙ্গিত', 'ভুল', 'পেয়েছেন'], yes: 'হ্যাঁ', no: 'না' },
  },

  newestShown: (amount) => `সর্বশেষ ${number(amount)} জন:`,
  podium: 'বিজয়মঞ্চ',
  foundTogether: 'সবাই মিলে পাওয়া শব্দ',
  classProgress: 'ক্লাসের অগ্রগতি',
  wellDone: 'সবাই দারুণ করেছেন!',
  finishedOf: (finished, total) => `শেষ করেছেন: ${number(total)} জনের মধ্যে ${number(finished)} জন`,
};
