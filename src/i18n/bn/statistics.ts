import type { statistics as english } from '../en/statistics.ts';
import { format } from './format.ts';

export const statistics: typeof english = {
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
  fromWords: (medal: string, words: number): string => `${medal}, ${format.number(words)}+ শব্দ`,
  dailies: 'আপনার দৈনিক খেলা',
  monthBefore: 'আগের মাস',
  monthAfter: 'পরের মাস',
  puzzleSolved: 'ধাঁধার সমাধান হয়েছে',
  timedPlayed: 'দৈনিক দৌড় খেলা হয়েছে',
  open: (when: string): string => `খেলাটি খুলুন: ${when}`,
  recent: 'সাম্প্রতিক খেলা',
  replay: 'পুনরাবৃত্তি',
};
