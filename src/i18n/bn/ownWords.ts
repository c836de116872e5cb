import type { ownWords as english } from '../en/ownWords.ts';
import { format, words } from './format.ts';

const { number } = format;

export const ownWords: typeof english = {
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
  columns: 'কোন কলাম ধরা হবে?',
  column: (place: number, sample: string): string => `কলাম ${number(place)}: ${sample}`,
  splitsAtSpaces: 'স্পেসের পরে নতুন শব্দ',
  name: 'তালিকার নাম',
  opensAs: 'লিংকটি যেভাবে খুলবে',
  timed: 'সময় ধরে খেলা',
  small: 'ছোট হাতের অক্ষর',
  cover: 'দেখুন, ঢাকুন, খুঁজুন',
  showCode: 'QR কোড দেখান',
  code: 'তালিকা খোলার QR কোড',
  noCode: 'তালিকাটি QR কোডে ধরছে না। লিংক পাঠান, বা তালিকাটি ভাগ করুন।',
  lists: 'আপনার তালিকা',
  newList: 'নতুন তালিকা',
  remove: 'তালিকা মুছুন',
  removeAnyway: 'হ্যাঁ, মুছুন',
  removeWarning: 'তালিকাটি এই ডিভাইস থেকে মুছে যাবে। পাঠানো লিংকগুলো কাজ করবে।',
};
