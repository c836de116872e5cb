import type { puzzle as english } from '../en/puzzle.ts';
import { format, words } from './format.ts';

const { number } = format;

export const puzzle: typeof english = {
  wordsToFind: 'যে শব্দগুলো খুঁজবেন',
  letters: 'অক্ষর',
  isFound: 'পাওয়া গেছে',
  gridOf: (place: number, grids: number): string => `বোর্ড ${number(place)} / ${number(grids)}`,
  nextGrid: 'পরের বোর্ড',
  bonuses: (found: string): string => `বোনাস: ${found}`,
  rules: {
    secret: 'গোল দাগের প্রতিটি অক্ষরে এই বিষয়ের একটি শব্দ শুরু। শব্দ বাঁক নিতে পারে।',
    listed: 'নিচের শব্দগুলো যেকোনো ক্রমে খুঁজুন। ভুল হলে ক্ষতি নেই।',
  },

  news: {
    find: (word: string, left: number): string => `${word} পেয়েছেন! আর ${words(left)} বাকি।`,
    repeat: (word: string): string => `${word} আগেই পেয়েছেন।`,
    bonus: (word: string): string => `${word} বোনাস! বিষয়ের সঙ্গে মেলে, তবে আটটির মধ্যে নেই।`,
    miss: (letters: string): string => `${letters} এই শব্দগুলোর মধ্যে নেই।`,
    loneClick: 'বোতাম চেপে রেখে পুরো শব্দের ওপর দিয়ে টানুন।',
    gridDone: 'এই বোর্ড শেষ!',
  },

  cells: {
    start: 'একটি শব্দের প্রথম অক্ষর',
    hinted: 'ইঙ্গিতে দেখানো',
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
