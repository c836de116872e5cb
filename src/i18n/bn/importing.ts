import type { importing as english } from '../en/importing.ts';
import { format } from './format.ts';

const { number, dateTime } = format;
const people = (amount: number): string => `${number(amount)} জন`;

export const importing: typeof english = {
  files: {
    title: 'স্প্রেডশিট',
    importFile: 'ফাইল ইমপোর্ট',
    paste: 'সারি পেস্ট করুন',
    exportCsv: 'CSV এক্সপোর্ট',
  },

  title: (board: string): string => `ইমপোর্ট: ${board}`,
  pasteField: 'স্প্রেডশিটের সারি',
  pasteNote: 'নাম আর স্কোর কপি করে আনুন। হেডার থাকলেও চলবে, না থাকলেও।',
  preview: 'প্রিভিউ',
  reading: 'পড়া হচ্ছে…',
  saving: 'সেভ হচ্ছে…',
  nameColumn: 'নামের কলাম',
  scoreColumn: 'স্কোরের কলাম',
  column: (place: number, example: string): string => `${number(place)}: ${example}`,
  sameColumn: 'দুটি আলাদা কলাম বেছে নিন।',
  headerLine: (line: number): string => `${number(line)} নম্বর লাইনকে হেডার ধরা হয়েছে।`,
  noHeader: 'কোনো হেডার পাওয়া যায়নি।',
  rule: 'একাধিকবার বা আগে থেকে থাকা নাম',
  rules: {
    highest: 'সর্বোচ্চটি রাখুন',
    add: 'স্কোর যোগ করুন',
    replace: 'শেষেরটি রাখুন',
  },
  summary: (fresh: number, known: number): string =>
    `${people(fresh)} নতুন, ${people(known)} বোর্ডে আগেই আছেন।`,
  firstRows: 'প্রথম সারিগুলো যেমন দাঁড়াবে',
  repeated: (names: number): string => `${number(names)}টি নাম একাধিকবার আছে`,
  times: (name: string, times: number): string => `${name} আছে ${number(times)} বার`,
  leftOut: (rows: number): string => `${number(rows)}টি সারি বাদ পড়েছে`,
  line: (line: number, cause: string, text: string): string =>
    `লাইন ${number(line)}: ${cause} (${text})`,
  rowProblems: {
    'no-name': 'নাম নেই',
    'long-name': 'নাম ৬০ অক্ষরের বেশি',
    empty: 'স্কোর নেই',
    'not-a-number': 'সংখ্যা নয়',
    'bad-grouping': 'সংখ্যা নয়, কমা বা বিন্দু ভুল জায়গায়',
    'not-whole': 'পূর্ণসংখ্যা নয়',
    'too-large': 'খুব বড়',
    totals: 'যোগফল বা গড়ের সারি',
    'split-number': 'কমায় সংখ্যাটি ভেঙে গেছে, উদ্ধৃতিচিহ্নের মধ্যে লিখুন',
    'above-header': 'হেডারের ওপরে আছে',
  },
  confirm: (amount: number): string => `${number(amount)} জনকে যোগ করুন`,
  unchanged: 'কিছুই ইমপোর্ট হয়নি।',
  problems: {
    'too-big': 'এটি ১০ MB সীমার চেয়ে বড়। কয়েক ভাগ করে ইমপোর্ট করুন।',
    'too-many-lines': `এতে ${number(1_048_576)}টির বেশি লাইন আছে। কয়েক ভাগ করে ইমপোর্ট করুন।`,
    'not-utf8':
      'ফাইলটি UTF-8 টেক্সট নয়। স্প্রেডশিটে Save As থেকে “CSV UTF-8” বেছে নিন, তারপর সেই ফাইল ইমপোর্ট করুন।',
    'unreadable-file': 'ফাইলটি খোলা যায়নি। হয়তো সরানো হয়েছে, বা অন্য কোথাও খোলা আছে।',
    'no-rows': 'এতে স্কোরের কোনো সারি নেই।',
    'no-columns':
      'নাম আর স্কোরের কলাম পাওয়া যায়নি। প্রতিটি নাম ও তার স্কোরের মাঝে কমা, সেমিকোলন বা ট্যাব দিন।',
  },
  openQuote: (line: number): string =>
    `লাইন ${number(line)}: একটি উদ্ধৃতিচিহ্ন বন্ধ হয়নি, বা ঘরের মাঝখানে বন্ধ হয়েছে। লাইনটি ঠিক করে আবার চেষ্টা করুন।`,
  cutShort: (at: number): string =>
    `ট্যাব বন্ধ হওয়ায় ইমপোর্ট (${dateTime(at)}) মাঝপথে থেমে গেছে। এর কিছুই সেভ হয়নি, আগের স্কোর ঠিক আছে। ফাইলটি আবার ইমপোর্ট করুন।`,
  finishedUnseen: (at: number): string =>
    `ট্যাব বন্ধ হওয়ার আগেই ইমপোর্ট (${dateTime(at)}) পুরোটা সেভ হয়েছে। আবার করার দরকার নেই।`,
};
