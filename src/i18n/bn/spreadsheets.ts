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
    headers: { machine: 'মেশিন', kind: 'ধরন' },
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
    headerLine: 'হেডারের লাইন',
    none: 'নেই',
    separator: 'ঘরের বিভাজক',
    separators: { '\t': 'ট্যাব', ';': 'সেমিকোলন', '|': 'খাড়া দাগ', ',': 'কমা', ' ': 'স্পেস' },
    twoWay: (example) => `${example} যেভাবে পড়া হবে`,
  },

  questions: {
    separator: (line) => `“${line}” কীভাবে পড়া হবে?`,
    names: () => 'কোন কলামে খেলোয়াড়দের নাম?',
    machine: (column) => `“${column}” কলামে কি মেশিনের নাম?`,
    scores: () => 'কোন কলামে স্কোর?',
    days: () => 'কোন কলামে খেলার দিন?',
    date: (date) => `${date} কোন দিন?`,
    thousands: (score) => `${score} কি হাজার, নাকি দশমিক?`,
    player: (name) => `“${name}” কি একজন খেলোয়াড়?`,
    totals: () => 'এই সারিগুলো কি খেলোয়াড়দের মোট স্কোর, নাকি সেই দিনের পয়েন্ট?',
  },
  answers: {
    yes: 'হ্যাঁ',
    no: 'না',
    joined: 'দুটি মিলে এক নাম',
    'machine-first': 'আগে মেশিন, পরে খেলোয়াড়',
    'player-each': 'প্রতি কলাম একজন খেলোয়াড়',
    'all-count': 'প্রতিটিই স্কোর',
    'board-each': 'প্রতিটির আলাদা বোর্ড',
    'lowest-each': 'প্রতিটির আলাদা সর্বনিম্ন স্কোরের বোর্ড',
    thousands: 'হাজার',
    decimal: 'দশমিক',
    totals: 'মোট স্কোর',
    points: 'সেই দিনের পয়েন্ট',
  },
  warnings: {
    'too-wide': () => 'শুধু প্রথম ২০০টি কলাম পড়া হয়। বাকিগুলো আলাদা করে ইমপোর্ট করুন।',
    uncalculated: (column) =>
      `“${column}” কলামের সূত্রগুলোর মান নেই। আগে ফাইলটি স্প্রেডশিটে খুলে সেভ করুন।`,
    'shared-line': (name) => `“${name}” একাধিক খেলোয়াড় হতে পারেন। আলাদা লাইনে লিখুন।`,
    times: () => 'ফাইলে সময় আছে। সময়ের কোনো বোর্ডে ইমপোর্ট করুন।',
    'table-below': (row) =>
      `“${row}” থেকে আরেকটি টেবিল শুরু, সেটি বাদ যাচ্ছে। তার সারিতে টিক দিন, বা তার হেডারের লাইন বেছে নিন।`,
    rounded: (scores) => `স্কোর পূর্ণসংখ্যায় নেওয়া হয়, তাতে আলাদা স্কোর সমান হয়ে যাচ্ছে: ${scores}।`,
  },

  destinations: {
    title: 'স্কোর কোথায় যাবে',
    board: (name, rule, scores) => `${name} (${rule}): ${number(scores)}টি স্কোর`,
    newBoard: 'নতুন বোর্ড',
    leader: (name, value) => `${value} নিয়ে শীর্ষে থাকবেন ${name}।`,
    oldNames: 'পুরোনো নামকে নাম-বদলানো খেলোয়াড় ধরুন',
    mode: 'বোর্ডের কী হবে',
    merge: 'মিলিয়ে নিন',
    replaceBoard: 'বোর্ড বদলে দিন',
    replaceBoards: 'বোর্ডগুলো বদলে দিন',
    replaceNote: 'এতে ফিরিয়ে নেওয়া স্কোরগুলো সময়কাল ও লিগ থেকেও বাদ যাবে।',
    totals: 'মোট পয়েন্টের বোর্ডে',
    setTotals: 'মোট হবে ফাইলের সংখ্যা',
    addToTotals: 'ফাইলের পয়েন্ট যোগ হবে',
    totalsHaveNoDay: 'মোট স্কোরের কোনো দিন থাকে না, তা শুধু সর্বকালের হিসাবে গোনা হয়।',
    again: (rows) => `হলে আগে থেকেই থাকা ${number(rows)}টি সারি আবার যোগ করুন`,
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
    roles: { day: 'দিন', name: 'খেলোয়াড়', restOfName: 'পদবি', board: 'নিজস্ব বোর্ড', skip: 'বাদ' },
    line: (line, note) => `লাইন ${number(line)}: ${note}`,
    notes: {
      total: 'যোগফল বা গড় বলে মনে হচ্ছে',
      'split-number': 'কমায় সংখ্যাটি ভেঙে গেছে, মিলিয়ে দেখুন',
      'not-whole': 'পূর্ণসংখ্যা নয়। টিক দিলে কাছের পূর্ণসংখ্যা নেওয়া হবে',
      'other-rule': 'পয়েন্ট, কিন্তু এই নামের বোর্ডে সময় রাখা হয়',
      'no-name': 'নাম নেই',
      'no-machine': 'মেশিন নেই, বা তার নাম খুব বড়',
      empty: 'স্কোর নেই',
      rounded: 'পূর্ণসংখ্যা করা হয়েছে',
      banned: 'এই খেলোয়াড় নিষিদ্ধ',
      outside: 'টেবিলের অংশ নয়',
      'bad-day': 'তারিখ নয়। টিক দিলে দিন ছাড়াই নেওয়া হবে',
      'no-day': 'তারিখ নেই',
      renamed: 'এই খেলোয়াড়ের নাম বদলেছে',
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
    waiting: 'আগে ওপরের প্রশ্নের উত্তর দিন।',
    none: 'কোনো সারিতে টিক নেই।',
    skipped: (rows) => `${number(rows)}টি সারি বাদ গেছে, কারণ হলে সেগুলো আগে থেকেই আছে।`,
    changesNothing: 'এতে কিছুই বদলাবে না, তাই ইমপোর্ট করার কিছু নেই।',
  },
  confirm: (players) => `${number(players)} জনকে যোগ করুন`,
  confirmScores: (scores) => `${number(scores)}টি স্কোর যোগ করুন`,

  nothingImported: 'কিছুই ইমপোর্ট হয়নি।',
  problems: {
    'too-big': `এটি ১০ MB বা ${number(1_048_576)} লাইনের সীমার চেয়ে বড়। কয়েক ভাগ করে ইমপোর্ট করুন।`,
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
