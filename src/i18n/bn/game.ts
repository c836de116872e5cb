import type { game as english } from '../en/game.ts';
import { format, words } from './format.ts';

const { number, count } = format;

export const game: typeof english = {
  title: 'শব্দ খোঁজা',
  tagline: 'লাইফ ফুরোনোর আগেই শব্দটি খুঁজে বের করুন।',
  demo: {
    word: 'প্রজাপতি',
    filler: 'ঢমেঝুথগৌটেফষা',
    label: 'একটি আঙুল দুটি বাঁক নিয়ে প্রজাপতি শব্দটি টানছে',
  },
  rules: {
    trace: 'অক্ষরের ওপর দিয়ে আঙুল টানুন বা ট্যাপ করুন। শব্দ ওপরে, নিচে, ডানে বা বাঁয়ে বাঁক নিতে পারে।',
    timed: 'শব্দ পেলে লাইফ ১০ বাড়ে, ভুল হলে ৫ কমে। প্রতিটি শব্দের পর লাইফ আরও দ্রুত ফুরোয়।',
    untimed: 'ঘড়ি নেই, ভুল হলেও ক্ষতি নেই। আটকে গেলে ইঙ্গিত নিন।',
  },
  keys: 'কিবোর্ড: তিরচিহ্ন চেপে সরুন, Space চেপে বাছাই শুরু করুন, Enter চেপে মেলান, Escape চেপে মুছুন।',
  start: 'শুরু করুন',
  options: 'সেটিংস',
  mode: 'খেলার ধরন',
  modes: {
    classic: 'ক্লাসিক',
    daily: 'দৈনিক',
    practice: 'অনুশীলন',
    lesson: 'পাঠ',
    challenge: 'চ্যালেঞ্জ',
  },
  modeNotes: {
    classic: 'প্রতিবার নতুন বোর্ড, ঘড়ির সঙ্গে পাল্লা।',
    daily: 'আজ সবার জন্য একই বোর্ড। প্রথম শেষ করা খেলাটিই ধরা হয়, পরেরগুলো পুনরাবৃত্তি।',
    practice: 'ঘড়ি নেই, রেকর্ড নেই, ইঙ্গিত আছে।',
    lesson: 'প্রতিটি শব্দ একবার। ইঙ্গিত আছে, ঘড়ি নেই।',
  },
  daily: {
    title: 'আজকের খেলা',
    play: 'আজকের বোর্ড খেলুন',
    next: (hours: number, minutes: number): string =>
      `পরেরটি ${number(hours)} ঘণ্টা ${number(minutes)} মিনিট পরে।`,
    streaks: (current: number, longest: number): string =>
      `টানা ${count(current, 'দিন')}। সর্বোচ্চ ${count(longest, 'দিন')}।`,
    noStreak: 'রোজ খেলার ধারা আজই শুরু করুন।',
  },
  words,
  statistics: 'পরিসংখ্যান',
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

  grid: 'অক্ষরের বোর্ড',
  life: 'লাইফ',
  found: 'পেয়েছেন',
  outOf: (total: number): string => `/ ${number(total)}`,
  pause: 'বিরতি',
  paused: 'বিরতি চলছে',
  pausedNote: 'আবার শুরু না করা পর্যন্ত অক্ষরগুলো লুকোনো থাকবে।',
  resume: 'চালিয়ে যান',
  quit: 'খেলা ছেড়ে দিন',
  quitWarning: 'এই খেলাটি হারিয়ে যাবে, হিসাবেও ধরা হবে না।',
  quitAnyway: 'হ্যাঁ, ছেড়ে দিন',
  finish: 'অনুশীলন শেষ করুন',
  hint: 'ইঙ্গিত',
  dragHint: 'টানুন, বা “ট্যাপ করে বাছাই” চালু করুন।',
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
};
