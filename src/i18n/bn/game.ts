import type { game as english } from '../en/game.ts';
import { format, words } from './format.ts';

const { number, count } = format;

export const game: typeof english = {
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
    title: 'আজ',
    puzzle: 'আজকের ধাঁধা',
    numbered: (which?: number): string => (which ? `ধাঁধা ${number(which)}` : 'ধাঁধা'),
    puzzleNote: 'আটটি শব্দ, ঘড়ি নেই',
    solved: 'সমাধান হয়েছে',
    timedNote: 'একবারই ধরা হয়',
    seeResult: 'আপনার ফলাফল',
    play: 'আজকের বোর্ড খেলুন',
    next: (hours: number, minutes: number): string =>
      `নতুন খেলা ${number(hours)} ঘণ্টা ${number(minutes)} মিনিট পরে।`,
    streaks: (current: number, longest: number): string =>
      `টানা ${count(current, 'দিন')}। সর্বোচ্চ ${count(longest, 'দিন')}।`,
    noStreak: 'রোজ খেলার ধারা আজই শুরু করুন।',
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
