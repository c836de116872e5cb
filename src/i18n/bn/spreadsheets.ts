import type { spreadsheets as english } from '../en/spreadsheets.ts';
import { format } from './format.ts';

const { number, dateTime } = format;

export const spreadsheets: typeof english = {
  files: {
    title: 'স্প্রেডশিট',
    note: 'Excel ওয়ার্কবুক, CSV বা টাইপ করা তালিকা। কিছু বদলানোর আগে প্রতিটি সারি দেখতে পাবেন।',
    importFile: 'ফাইল ইমপোর্ট',
    paste: 'সারি পেস্ট করুন',
    exportCsv: 'CSV এক্সপোর্ট',
    exportAll: 'সব বোর্ড এক্সপোর্ট',
    headers: {
      machine: 'মেশিন',
      kind: 'ধরন',
      rank: 'স্থান',
      name: 'নাম',
      score: 'স্কোর',
      time: 'সময়',
    },
  },

  title: (board) => `ইমপোর্ট: ${board}`,
  splitTitle: 'প্রতিটি মেশিনের বোর্ডে ইমপোর্ট',
  pasteField: 'স্প্রেডশিটের সারি',
  pasteNote: 'হেডারসহ বা হেডার ছাড়া নাম আর স্কোর কপি করে আনুন, অথবা প্রতি লাইনে একজন করে লিখুন।',
  preview: 'প্রিভিউ',
  reading: 'পড়া হচ্ছে…',
  saving: 'সেভ হচ্ছে…',
  column: (place, example) => `${number(place)}: ${example}`,

  options: {
    sheet: 'শিট',
    name: 'নামের কলাম',
    score: 'স্কোরের কলাম',
    more: 'হেডার, পদবি, মেশিন',
    restOfName: 'নামের বাকি অংশ',
    machine: 'মেশিনের কলাম',
    headerLine: 'হেডারের লাইন',
    none: 'নেই',
    separator: 'ঘরের বিভাজক',
    separators: { '\t': 'ট্যাব', ';': 'সেমিকোলন', '|': 'খাড়া দাগ', ',': 'কমা', ' ': 'স্পেস' },
    twoWay: (example) => `${example} যেভাবে পড়া হবে`,
    thousands: 'হাজার',
    decimal: 'দশমিক',
  },

  doubts: {
    'no-names': 'কোনো কলামকেই নাম বলে মনে হচ্ছে না। নিচে একটি বেছে নিন।',
    'no-scores': 'কোনো কলামকেই স্কোর বলে মনে হচ্ছে না। নিচে একটি বেছে নিন।',
    times: 'ফাইলে সময় আছে, কিন্তু এই বোর্ডে পয়েন্ট গোনা হয়। সময়ের কোনো বোর্ডে ইমপোর্ট করুন।',
    'typed-list': 'কমাগুলোকে সংখ্যার অংশ ধরা হয়েছে। ওগুলো ঘরের বিভাজক হলে নিচে বদলে দিন।',
    'two-names': (taken, other) => `দুটি কলাম নাম হতে পারে: “${taken}” নেওয়া হয়েছে, “${other}” নয়।`,
    'two-scores': (taken, other) =>
      `দুটি কলাম স্কোর হতে পারে: “${taken}” নেওয়া হয়েছে, “${other}” নয়।`,
    'table-beside': (column) =>
      `পাশে আরেকটি টেবিল আছে, সেটি বাদ যাচ্ছে। সেটি চাইলে নামের কলাম হিসেবে “${column}” বেছে নিন।`,
    'table-below': (line) =>
      `${number(line)} নম্বর লাইনে আরেকটি টেবিল শুরু হয়েছে, সেটি বাদ যাচ্ছে। তার সারিতে টিক দিন, বা তার হেডারের লাইন বেছে নিন।`,
    machines: (column) =>
      `সব সারি এই বোর্ডে যাবে। প্রতিটি মেশিনের আলাদা বোর্ড চাইলে মেশিনের কলাম হিসেবে “${column}” বেছে নিন।`,
    rounded: (scores) => `${number(scores)}টি স্কোরে দশমিক আছে, সেগুলো কাছের পূর্ণসংখ্যায় নেওয়া হয়েছে।`,
    thousands: (example) => `${example} হাজার হিসেবে পড়া হয়েছে। এটি দশমিক হলে নিচে বদলে দিন।`,
  },

  mode: 'বোর্ডের কী হবে',
  merge: 'মিলিয়ে নিন',
  replaceBoard: 'বোর্ড বদলে দিন',
  replaceBoards: 'বোর্ডগুলো বদলে দিন',
  knownNames: 'একাধিকবার বা আগে থেকে থাকা নাম',
  repeatedNames: 'একাধিকবার থাকা নাম',
  merges: { best: 'সেরাটি রাখুন', add: 'যোগ করুন', replace: 'ফাইলের শেষেরটি রাখুন' },
  times: (name, times) => `${name} আছে ${number(times)} বার`,
  repeats: (rows, examples) => `${number(rows)}টি সারিতে আগের নাম আবার এসেছে: ${examples}।`,

  rows: {
    title: 'ফাইলের সারি',
    tickPage: 'এই পাতার সব সারি',
    range: (first, last, all) => `${number(all)}টি সারির ${number(first)}–${number(last)}`,
    newBoard: (name, rule) => `${name} (নতুন বোর্ড, ${rule})`,
    line: (line, note) => `লাইন ${number(line)}: ${note}`,
    roundedFrom: (cell) => `${cell} থেকে পূর্ণসংখ্যা করা হয়েছে`,
    notes: {
      total: 'যোগফল বা গড় বলে মনে হচ্ছে',
      'maybe-total': 'খেলোয়াড় ধরা হয়েছে, তবে যোগফলও হতে পারে',
      title: 'শিরোনাম বলে মনে হচ্ছে',
      'line-break': 'নামের মাঝে লাইন ভেঙেছে',
      'split-number': 'কমায় সংখ্যাটি ভেঙে গেছে, মিলিয়ে দেখুন',
      'not-whole': 'পূর্ণসংখ্যা নয়। টিক দিলে কাছের পূর্ণসংখ্যা নেওয়া হবে',
      'other-rule': 'পয়েন্ট, কিন্তু এই নামের বোর্ডে সময় রাখা হয়',
      'no-name': 'নাম নেই',
      'long-name': 'নাম ৬০ অক্ষরের বেশি',
      'no-machine': 'মেশিন নেই, বা তার নাম খুব বড়',
      empty: 'স্কোর নেই',
      'not-a-number': 'সংখ্যা নয়',
      'bad-grouping': 'সংখ্যা নয়, কমা বা বিন্দু ভুল জায়গায়',
      'too-large': 'খুব বড়',
      'not-a-time': 'সময় নয়',
      'over-59': 'মিনিট বা সেকেন্ড ৫৯-এর বেশি',
      'not-positive': 'সময় শূন্যের বেশি হতে হবে',
      'above-header': 'হেডারের ওপরে আছে',
      header: 'হেডার ধরা হয়েছে',
      'second-table': 'আরেকটি টেবিলের অংশ',
    },
  },

  summary: {
    counts: (added, changed, unchanged) =>
      `${number(added)} জন নতুন, ${number(changed)} জনের বদলাবে, ${number(unchanged)} জন অপরিবর্তিত।`,
    removed: (players) => `${number(players)} জন বাদ যাবেন।`,
    boards: (all, fresh) => `${number(all)}টি বোর্ড, তার ${number(fresh)}টি নতুন।`,
    leftOut: (rows) => `${number(rows)}টি সারি বাদ পড়েছে।`,
    noneTicked: 'কোনো সারিতে টিক নেই।',
    changesNothing: 'এতে কিছুই বদলাবে না, তাই ইমপোর্ট করার কিছু নেই।',
  },
  confirm: (players) => `${number(players)} জনকে যোগ করুন`,

  nothingImported: 'কিছুই ইমপোর্ট হয়নি।',
  problems: {
    'too-big': 'এটি ১০ MB সীমার চেয়ে বড়। কয়েক ভাগ করে ইমপোর্ট করুন।',
    'too-many-lines': `এতে ${number(1_048_576)}টির বেশি লাইন আছে। কয়েক ভাগ করে ইমপোর্ট করুন।`,
    'unpacks-too-big':
      'খোলার পর ওয়ার্কবুকটি ৬৪ MB সীমার চেয়ে বড়। স্কোরের শিটটি আলাদা সেভ করে সেটি ইমপোর্ট করুন।',
    'too-many-cells':
      'ওয়ার্কবুকটি এক কোটি ঘরের সীমা ছাড়িয়ে গেছে। স্কোরগুলো নতুন ওয়ার্কবুকে কপি করে সেটি ইমপোর্ট করুন।',
    'too-slow': 'এক মিনিটেও ফাইলটি খোলেনি। স্কোরগুলো “CSV UTF-8” হিসেবে সেভ করে সেটি ইমপোর্ট করুন।',
    'not-utf8':
      'ফাইলটি UTF-8 টেক্সট নয়। স্প্রেডশিটে Save As থেকে “CSV UTF-8” বেছে নিন, তারপর সেই ফাইল ইমপোর্ট করুন।',
    'not-a-workbook':
      'এটি Excel ওয়ার্কবুক নয়, অথবা নষ্ট। আবার .xlsx বা “CSV UTF-8” হিসেবে সেভ করে ইমপোর্ট করুন।',
    xls: 'এটি পুরোনো বা পাসওয়ার্ড দেওয়া Excel ফাইল। Excel-এ Save As থেকে পাসওয়ার্ড ছাড়া “Excel Workbook (.xlsx)” বেছে নিন।',
    ods: 'এটি OpenDocument ফাইল। LibreOffice-এ Save As থেকে “Excel (.xlsx)” বেছে নিন, তারপর সেটি ইমপোর্ট করুন।',
    numbers:
      'এটি Numbers ফাইল। Numbers-এ File, Export To, Excel বেছে নিন, তারপর .xlsx ফাইলটি ইমপোর্ট করুন।',
    'reader-failed':
      'ফাইলটি পড়া যায়নি। হয়তো সরানো হয়েছে, বা অন্য কোথাও খোলা আছে। তা না হলে পাতাটি রিলোড করে আবার চেষ্টা করুন।',
    'no-rows': 'এতে স্কোরের কোনো সারি নেই।',
    'no-columns':
      'স্কোরসহ কোনো নাম পাওয়া যায়নি। প্রতিটি নাম ও তার স্কোরের মাঝে স্পেস, কমা, সেমিকোলন বা ট্যাব দিন।',
  },
  openQuote: (line) =>
    `লাইন ${number(line)}: একটি উদ্ধৃতিচিহ্ন বন্ধ হয়নি। লাইনটি ঠিক করে আবার চেষ্টা করুন।`,
  cutShort: {
    lost: (at) =>
      `ট্যাব বন্ধ হওয়ায় ইমপোর্ট (${dateTime(at)}) মাঝপথে থেমে গেছে। এর কিছুই সেভ হয়নি, আগের স্কোর ঠিক আছে। ফাইলটি আবার ইমপোর্ট করুন।`,
    saved: (at) =>
      `ট্যাব বন্ধ হওয়ার আগেই ইমপোর্ট (${dateTime(at)}) পুরোটা সেভ হয়েছে। আবার করার দরকার নেই।`,
    unknown: (at) =>
      `ইমপোর্টের (${dateTime(at)}) মাঝে ট্যাব বন্ধ হয়েছিল। ইতিহাসে এটি থাকলে পুরোটাই সেভ হয়েছে, না থাকলে কিছুই হয়নি।`,
  },
};
