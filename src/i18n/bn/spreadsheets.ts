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

  title: 'স্কোর ইমপোর্ট',
  pasteField: 'স্প্রেডশিটের সারি',
  pasteNote: 'হেডারসহ বা হেডার ছাড়া নাম আর স্কোর কপি করে আনুন, অথবা প্রতি লাইনে একজন করে লিখুন।',
  preview: 'প্রিভিউ',
  reading: 'পড়া হচ্ছে…',
  saving: 'সেভ হচ্ছে…',
  column: (place, header) => header || `কলাম ${number(place)}`,

  options: {
    sheet: 'শিট',
    turn: 'সারি ও কলাম অদলবদল',
    boardEach: 'প্রতি কলামে একটি বোর্ড',
    headerLine: 'হেডারের লাইন',
    none: 'নেই',
    separator: 'ঘরের বিভাজক',
    separators: { '\t': 'ট্যাব', ';': 'সেমিকোলন', '|': 'খাড়া দাগ', ',': 'কমা', ' ': 'স্পেস' },
    twoWay: (example) => `${example} যেভাবে পড়া হবে`,
    thousands: 'হাজার',
    decimal: 'দশমিক',
  },

  doubts: {
    'no-names': 'কোনো কলামকেই নাম বলে মনে হচ্ছে না। একটি কলামের মাথায় “খেলোয়াড়” বেছে নিন।',
    'no-scores': 'কোনো কলামকেই স্কোর বলে মনে হচ্ছে না। একটি কলামের মাথায় “স্কোর” বেছে নিন।',
    'too-wide': 'শুধু প্রথম ২০০টি কলাম পড়া হয়। বাকিগুলো আরেকটি ফাইল থেকে ইমপোর্ট করুন।',
    'table-beside': (column) =>
      `“${column}” থেকে আরেকটি টেবিল শুরু, সেটি বাদ যাচ্ছে। সেটি চাইলে তার কলামগুলো বেছে নিন।`,
    'time-of-day': (column) => `“${column}” ল্যাপের সময় ধরা হয়েছে, তবে ঘড়ির সময়ও হতে পারে।`,
    uncalculated: (column) =>
      `“${column}” কলামের সূত্রগুলোর মান নেই। আগে ফাইলটি স্প্রেডশিটে খুলে সেভ করুন।`,
    'shared-line': (line) => `লাইন ${line}: একাধিক খেলোয়াড় থাকতে পারেন। আলাদা লাইনে লিখুন।`,
    times: 'ফাইলে সময় আছে, কিন্তু এই বোর্ডে পয়েন্ট গোনা হয়। সময়ের কোনো বোর্ডে ইমপোর্ট করুন।',
    'typed-list': 'কমাগুলোকে সংখ্যার অংশ ধরা হয়েছে। ওগুলো ঘরের বিভাজক হলে নিচে বদলে দিন।',
    'two-names': (taken, other) => `দুটি কলাম নাম হতে পারে: “${taken}” নেওয়া হয়েছে, “${other}” নয়।`,
    'two-scores': (taken, other) =>
      `দুটি কলাম স্কোর হতে পারে: “${taken}” নেওয়া হয়েছে, “${other}” নয়।`,
    'table-below': (line) =>
      `${line} নম্বর লাইনে আরেকটি টেবিল শুরু হয়েছে, সেটি বাদ যাচ্ছে। তার সারিতে টিক দিন, বা তার হেডারের লাইন বেছে নিন।`,
    rounded: (scores) => `${scores}টি স্কোরে দশমিক আছে, সেগুলো কাছের পূর্ণসংখ্যায় নেওয়া হয়েছে।`,
    thousands: (example) => `${example} হাজার হিসেবে পড়া হয়েছে। এটি দশমিক হলে নিচে বদলে দিন।`,
  },

  destinations: {
    title: 'স্কোর কোথায় যাবে',
    board: (name, rule, scores) => `${name} (${rule}): ${number(scores)}টি স্কোর`,
    newBoard: 'নতুন বোর্ড',
    mode: 'বোর্ডের কী হবে',
    merge: 'মিলিয়ে নিন',
    replaceBoard: 'বোর্ড বদলে দিন',
    replaceBoards: 'বোর্ডগুলো বদলে দিন',
    replaceNote: 'এতে ফিরিয়ে নেওয়া স্কোরগুলো সময়কাল ও লিগ থেকেও বাদ যাবে।',
    totals: 'মোট পয়েন্টের বোর্ডে',
    setTotals: 'মোট হবে ফাইলের সংখ্যা',
    addToTotals: 'ফাইলের পয়েন্ট যোগ হবে',
    day: 'খেলার দিন',
    noDay: 'দিন না দিলে স্কোর শুধু “সব সময়”-এ ধরা হবে।',
  },

  rows: {
    title: 'ফাইলের সারি',
    tickPage: 'এই পাতার সব সারি',
    range: (first, last, all) => `${number(all)}টি সারির ${number(first)}–${number(last)}`,
    columnsShown: 'যে কলামগুলো দেখানো হচ্ছে',
    columns: (first, last, all) => `${number(all)}টির ${number(first)}–${number(last)}`,
    takenFor: (column) => `${column} যা হিসেবে ধরা হবে`,
    roles: { name: 'খেলোয়াড়', restOfName: 'পদবি', board: 'নিজস্ব বোর্ড', skip: 'বাদ' },
    line: (line, note) => `লাইন ${number(line)}: ${note}`,
    notes: {
      total: 'যোগফল বা গড় বলে মনে হচ্ছে',
      'maybe-total': 'খেলোয়াড় ধরা হয়েছে, তবে যোগফলও হতে পারে',
      title: 'শিরোনাম বলে মনে হচ্ছে',
      'split-number': 'কমায় সংখ্যাটি ভেঙে গেছে, মিলিয়ে দেখুন',
      'not-whole': 'পূর্ণসংখ্যা নয়। টিক দিলে কাছের পূর্ণসংখ্যা নেওয়া হবে',
      'other-rule': 'পয়েন্ট, কিন্তু এই নামের বোর্ডে সময় রাখা হয়',
      'no-name': 'নাম নেই',
      'no-machine': 'মেশিন নেই, বা তার নাম খুব বড়',
      empty: 'স্কোর নেই',
      'above-header': 'হেডারের ওপরে আছে',
      header: 'হেডার ধরা হয়েছে',
      rounded: 'পূর্ণসংখ্যা করা হয়েছে',
      banned: 'এই খেলোয়াড় নিষিদ্ধ',
      'second-table': 'আরেকটি টেবিলের অংশ',
    },
  },

  summary: {
    counts: (added, changed, unchanged) =>
      `${number(added)} জন নতুন, ${number(changed)} জনের বদলাবে, ${number(unchanged)} জন অপরিবর্তিত।`,
    removed: (players) => `${number(players)} জন বাদ যাবেন।`,
    all: (scores, players, boards) =>
      `${number(boards)}টি বোর্ডে ${number(players)} জনের ${number(scores)}টি স্কোর।`,
    repeats: 'একই নাম একাধিকবার থাকলে তার সর্বোচ্চ স্কোরটিই মোট হবে।',
    leftOut: (rows) => `${number(rows)}টি সারি বাদ পড়েছে।`,
    none: 'কোনো সারিতে টিক নেই।',
    changesNothing: 'এতে কিছুই বদলাবে না, তাই ইমপোর্ট করার কিছু নেই।',
  },
  confirm: (players) => `${number(players)} জনকে যোগ করুন`,
  confirmScores: (scores) => `${number(scores)}টি স্কোর যোগ করুন`,

  nothingImported: 'কিছুই ইমপোর্ট হয়নি।',
  problems: {
    'too-big': 'এটি ১০ MB সীমার চেয়ে বড়। কয়েক ভাগ করে ইমপোর্ট করুন।',
    'too-many-lines': `এতে ${number(1_048_576)}টির বেশি লাইন আছে। কয়েক ভাগ করে ইমপোর্ট করুন।`,
    'workbook-too-big':
      'ওয়ার্কবুকটি খোলার পর ৬৪ MB বা এক কোটি ঘরের সীমা ছাড়িয়ে গেছে। স্কোরগুলো নতুন ওয়ার্কবুকে কপি করে সেটি ইমপোর্ট করুন।',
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
