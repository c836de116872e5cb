import type { race as english } from '../en/race.ts';
import { format } from './format.ts';

const { number } = format;
const players = (amount: number): string => `${number(amount)} জন খেলোয়াড়`;

export const race: typeof english = {
  title: 'লাইভ রেস',
  needsServer:
    'রেসের জন্য শেয়ার করা হল লাগবে: Arcade Night চালু করুন --share দিয়ে, তারপর যে ঠিকানা দেখায় সেটি খুলুন।',
  outOfTouch: 'হলের সঙ্গে সংযোগ নেই। রেস চলছে, এই পাতা নিজে থেকেই ফিরে আসবে।',
  standings: 'রেসের অবস্থান',
  words: 'শব্দ',
  away: 'দূরে',
  players,
  getReady: 'তৈরি হোন',
  go: 'শুরু!',
  foundOf: (found, total) => `${number(total)}টির মধ্যে ${number(found)}টি শব্দ`,

  noRace: 'এখন কোনো রেস নেই। পরিচালক রেস খুললে এখানে দেখাবে।',
  joinRace: 'রেসে যোগ দিন',
  joinLesson: 'পাঠে যোগ দিন',
  yourName: 'আপনার নাম',
  join: 'যোগ দিন',
  removed: 'পরিচালক আপনাকে তালিকা থেকে সরিয়েছেন। অন্য নামে আবার যোগ দিতে পারেন।',
  asked: {
    taken: (name) =>
      `${name} নামটি নেওয়া হয়ে গেছে। অন্য নাম নিন, অথবা জায়গাটি আপনার হলে পরিচালককে ফিরিয়ে দিতে বলুন।`,
    blocked: (name) => `${name} নামটিতে পরিচালকের অনুমোদন লাগবে। একটু অপেক্ষা করুন, বা অন্য নাম নিন।`,
  },
  joined: (name) => `${name}, আপনি আছেন!`,
  waiting: (amount) => `এ পর্যন্ত ${players(amount)}। শুরুর অপেক্ষায়…`,
  raceRules:
    'বোর্ডে প্রতিটি শব্দের ওপর দিয়ে টানুন: শব্দ বাঁকতে পারে। জীবন কমতে থাকে, শব্দ পেলে কিছুটা ফেরে, সবচেয়ে বেশি শব্দে জয়।',
  lessonRules: 'বোর্ডে প্রতিটি শব্দের ওপর দিয়ে টানুন: শব্দ বাঁকতে পারে। তাড়া নেই, দরকারে ইঙ্গিত নিন।',
  late: 'এটি শুরু হয়ে গেছে। এখন যোগ দিলে পরেরটিতে খেলবেন।',
  place: (place, total) => `${number(total)} জনের মধ্যে ${number(place)} নম্বরে`,
  setBack: 'কিছু চাল দেরিতে পৌঁছানোয় ধরা হয়নি।',
  playOn: 'সংযোগ নেই। খেলে যান!',
  gameOver: 'খেলা শেষ',
  notFinal: 'আপনার অবস্থান এখনো বদলাতে পারে।',
  stayForNext: 'পরের রেসের জন্য এই পাতায় থাকুন।',
  allDone: 'সব শেষ',
  lessonOver: 'পাঠ শেষ',

  intro: 'সবাই নিজের ফোনে একই বোর্ডে খেলেন, আর কে এগিয়ে তা বড় পর্দায় দেখা যায়।',
  another: 'অন্য শব্দ দিয়ে',
  wordList: 'শব্দতালিকা',
  newRace: 'নতুন রেস',
  newLesson: 'নতুন পাঠ',
  chooseOwnList: 'পাঠের জন্য নিজের একটি তালিকা বেছে নিন।',
  makeOwnList: 'পাঠের জন্য আগে শব্দ খোঁজার খেলায় নিজের একটি তালিকা বানান।',
  heading: (isLesson, list) => [isLesson ? 'পাঠ' : 'রেস', list].filter(Boolean).join(': '),
  phases: {
    lobby: 'অতিথিরা বড় পর্দার কোড থেকে যোগ দেন। সবাই এলে শুরু করুন।',
    running: 'চলছে। এই পাতা ছেড়ে গেলেও চলবে।',
    closing: 'দেরিতে আসা চালের জন্য সর্বোচ্চ ১৫ সেকেন্ড অপেক্ষা…',
    final: 'ফলাফল চূড়ান্ত।',
  },
  start: 'রেস শুরু করুন',
  end: 'এখনই শেষ করুন',
  again: 'আবার রেস',
  close: 'বন্ধ করুন',
  seeBoard: 'বোর্ডে ফলাফল দেখুন',
  scanToJoin: 'খেলতে স্ক্যান করুন',
  nobodyYet: 'এখনো কেউ নেই',
  inNextRace: 'পরেরটিতে খেলবেন',
  requests: {
    title: 'যে নামগুলোয় সিদ্ধান্ত লাগবে',
    reasons: { taken: 'অন্য কেউ এই জায়গাটি চাইছেন', blocked: 'নিষিদ্ধ শব্দের তালিকায় নামটি আটকেছে' },
    grants: { taken: 'জায়গাটি দিন', blocked: 'অনুমতি দিন' },
    refuse: 'ফিরিয়ে দিন',
  },
  pupils: 'শিক্ষার্থী',
  finished: 'শেষ করেছেন',
  report: {
    title: 'যে শব্দে বেশি সময় লেগেছে',
    nothingYet: 'এখনো কোনো শব্দ পাওয়া যায়নি।',
    found: (amount, time) => `গড়ে ${time}, পেয়েছেন ${number(amount)} জন`,
    notFound: 'এখনো পাওয়া যায়নি',
    hinted: (amount) => `${number(amount)} জন ইঙ্গিত নিয়েছেন`,
    notKept: 'পাঠ বন্ধ করলে বা নতুন পাঠ শুরু হলে এই রিপোর্ট আর থাকবে না।',
    download: 'CSV ডাউনলোড',
    columns: ['নাম', 'শব্দ', 'সেকেন্ড', 'ইঙ্গিত', 'ভুল'],
  },

  podium: 'বিজয়মঞ্চ',
  foundTogether: 'সবাই মিলে পাওয়া শব্দ',
  classProgress: 'ক্লাসের অগ্রগতি',
  wellDone: 'সবাই দারুণ করেছেন!',
  finishedOf: (finished, total) => `শেষ করেছেন: ${number(total)} জনের মধ্যে ${number(finished)} জন`,
};
