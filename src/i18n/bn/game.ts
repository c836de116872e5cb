import type { game as english } from '../en/game.ts';
import { format } from './format.ts';

const { number, count } = format;
const words = (amount: number): string => `${number(amount)}টি শব্দ`;

export const game: typeof english = {
  title: 'শব্দ খোঁজা',
  tagline: 'লাইফ ফুরোনোর আগেই শব্দটি খুঁজে বের করুন।',
  demo: { word: 'প্রজাপতি', filler: 'ঢমেঝুথগৌটেফষা' },
  rules: [
    'অক্ষরগুলোর ওপর দিয়ে আঙুল টানুন। শব্দ ওপরে, নিচে, ডানে বা বাঁয়ে বাঁক নিতে পারে।',
    'শব্দ পেলে লাইফ ১০ বাড়ে, ভুল হলে ৫ কমে। প্রতিটি শব্দের পর লাইফ আরও দ্রুত ফুরোয়।',
  ],
  keys: 'কিবোর্ড: তিরচিহ্ন চেপে সরুন, Space চেপে বাছাই শুরু করুন, Enter চেপে মেলান, Escape চেপে মুছুন।',
  start: 'শুরু করুন',
  options: 'সেটিংস',
  mode: 'খেলার ধরন',
  modes: { classic: 'ক্লাসিক', daily: 'দৈনিক', practice: 'অনুশীলন', challenge: 'চ্যালেঞ্জ' },
  modeNotes: {
    classic: 'প্রতিবার নতুন বোর্ড, ঘড়ির সঙ্গে পাল্লা।',
    daily: 'আজ সবার জন্য একই বোর্ড।',
    practice: 'ঘড়ি নেই, রেকর্ড নেই, ইঙ্গিত আছে।',
  },
  streak: (days: number): string =>
    days === 0 ? 'রোজ খেলার ধারা আজই শুরু করুন।' : `টানা ${count(days, 'দিন')} খেলেছেন।`,
  wordList: 'শব্দতালিকা',
  lists: { en: 'ইংরেজি', hu: 'হাঙ্গেরীয়', bn: 'বাংলা', own: 'নিজের শব্দ' },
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
  tapLetters: 'ট্যাপ করে বাছাই',
  sound: 'আওয়াজ',
  wordsFailed: 'শব্দগুলো লোড করা যায়নি। সংযোগ দেখে নিয়ে রিলোড করুন।',

  board: 'অক্ষরের বোর্ড',
  life: 'লাইফ',
  found: 'পেয়েছেন',
  pause: 'বিরতি',
  paused: 'বিরতি চলছে',
  pausedNote: 'আবার শুরু না করা পর্যন্ত অক্ষরগুলো লুকোনো থাকবে।',
  resume: 'চালিয়ে যান',
  quit: 'খেলা ছেড়ে দিন',
  finish: 'অনুশীলন শেষ করুন',
  hint: 'ইঙ্গিত',
  dragHint: 'অক্ষরের ওপর দিয়ে আঙুল টানুন, বা বিরতি নিয়ে “ট্যাপ করে বাছাই” চালু করুন।',
  rival: (found: number): string => `প্রতিপক্ষ: ${words(found)}`,
  rivalOut: (found: number): string => `প্রতিপক্ষ আউট: ${words(found)}`,

  spoken: {
    word: (word: string): string => `খুঁজুন: ${word}।`,
    find: (found: number, next: string): string =>
      `পেয়েছেন। ${words(found)} হলো। এবার খুঁজুন: ${next}।`,
    miss: (life: number): string => `ভুল। লাইফ ${number(life)}।`,
    low: 'লাইফ কমে এসেছে।',
    hint: (letter: string, row: number, column: number): string =>
      `${letter} আছে ${number(row)} নম্বর সারির ${number(column)} নম্বর কলামে।`,
  },

  own: {
    title: 'নিজের শব্দ',
    field: 'শব্দগুলো লিখুন বা পেস্ট করুন',
    note: (most: number): string =>
      `প্রতি লাইনে একটি, অথবা মাঝে কমা বা সেমিকোলন দিন। সর্বোচ্চ ${words(most)}।`,
    tooMany: (most: number): string => `খুব লম্বা হয়ে গেছে। এক তালিকায় সর্বোচ্চ ${words(most)} ধরে।`,
    ready: (ready: number): string => `${words(ready)} খেলার জন্য তৈরি।`,
    leftOut: (entries: number): string => `${number(entries)}টি বাদ পড়েছে`,
    problems: {
      'too-short': '২ অক্ষরের কম',
      'too-long': '২০ অক্ষরের বেশি',
      'not-letters': 'স্পেস, সংখ্যা বা চিহ্ন আছে',
      repeated: 'তালিকায় আগেই আছে',
    },
    play: 'এগুলো দিয়ে খেলুন',
    link: 'এই তালিকার লিংক',
  },

  invitation: {
    challenge: 'আপনার জন্য চ্যালেঞ্জ!',
    target: (found: number): string =>
      `প্রতিপক্ষ ${words(found)} পেয়েছেন। আপনি একই বোর্ড পাবেন, আর পাল্লা দেবেন তাঁর রিপ্লের সঙ্গে।`,
    words: 'আপনার জন্য শব্দতালিকা',
    listSize: (size: number): string => `কেউ আপনার জন্য ${words(size)} বেছেছেন। খুঁজে বের করুন!`,
    replacesGame: 'এটি শুরু করলে থামিয়ে রাখা খেলাটি আর থাকবে না।',
    badLink: 'লিংকটি কাজ করছে না',
    problems: {
      damaged: 'এটি নষ্ট বা অসম্পূর্ণ। আবার চেয়ে নিন, আর পুরোটা কপি করুন।',
      oversized: 'Arcade Night এত লম্বা লিংক বানায় না।',
      newer: 'এটি Arcade Night-এর নতুন সংস্করণে বানানো। ওই সংস্করণ পেতে রিলোড করুন।',
    },
  },

  statistics: {
    title: 'পরিসংখ্যান',
    empty: 'এখনো কোনো খেলা হয়নি। সময় ধরে একটি খেলা শেষ করলে এখানে দেখা যাবে।',
    games: 'খেলা',
    words: 'পাওয়া শব্দ',
    best: 'সেরা খেলা',
    average: 'গড়',
    accuracy: 'নির্ভুলতা',
    streak: 'টানা খেলার দিন',
    recent: 'সাম্প্রতিক খেলা',
    result: (found: number): string => words(found),
  },
};
