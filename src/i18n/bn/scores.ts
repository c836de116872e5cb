import type { scores as english } from '../en/scores.ts';
import { format } from './format.ts';

const { number, signed, dateTime } = format;
const people = (amount: number): string => `${number(amount)} জন`;
const players = (amount: number): string => `${people(amount)} খেলোয়াড়`;

export const scores: typeof english = {
  titles: { allTime: 'হল অব ফেম', monday: 'সোমবারের বোর্ড' },
  boardPicker: 'বোর্ড',
  boards: { allTime: 'সর্বকালের', monday: 'সোমবার' },
  ranking: 'ক্রমতালিকা',
  headers: { rank: 'স্থান', name: 'নাম', score: 'স্কোর' },
  openWall: 'বড় পর্দা',
  actions: 'অপশন',
  search: 'খুঁজুন',
  empty: 'এই বোর্ডে এখনো কেউ নেই। প্রথম স্কোরটিই উঠবে শীর্ষে।',
  noMatch: 'এই বোর্ডে এমন কোনো নাম নেই।',
  range: (first: number, last: number, total: number): string =>
    `${number(total)} জনের মধ্যে ${number(first)}–${number(last)}`,
  previousPage: 'আগের পাতা',
  nextPage: 'পরের পাতা',
  edit: (name: string): string => `এডিট করুন: ${name}`,
  remove: (name: string): string => `বাদ দিন: ${name}`,

  player: 'খেলোয়াড়',
  points: 'পয়েন্ট',
  add: 'যোগ করুন',
  willAdd: (name: string, score: number): string =>
    `${name}: এখন স্কোর ${number(score)}। নতুন পয়েন্ট এর সঙ্গে যোগ হবে।`,
  notSaved: (name: string, points: number): string => `সেভ হয়নি (${name}, ${signed(points)})`,
  nameProblems: {
    'no-name': 'একটি নাম লিখুন।',
    'long-name': 'নাম সর্বোচ্চ ৬০ অক্ষরের হতে পারে।',
  },
  refusals: {
    'out-of-range': `একটি স্কোর খুব বড় হয়ে যেত: সীমা ±${number(Number.MAX_SAFE_INTEGER)}। কিছু বদলায়নি।`,
    'board-full': `এক বোর্ডে সর্বোচ্চ ${players(100_000)} ধরে, এতে তার বেশি হয়ে যেত। কিছু বদলায়নি।`,
    'player-gone': 'অন্য ট্যাবে এই খেলোয়াড়ের নাম বদলানো বা বাদ দেওয়া হয়েছে। এখানে কিছু বদলানো হয়নি।',
    'name-taken': 'এই নাম বোর্ডে আগেই আছে।',
    'bonus-repeated': 'আজকের বোনাস আগেই দেওয়া হয়েছে।',
    'nobody-there': 'সোমবারের বোর্ডে এখনো কেউ নেই।',
    overtaken: 'এর মধ্যে অন্য ট্যাবে পরিবর্তন হয়েছে, তাই কিছু আনডু হয়নি। সেটি দেখে আবার চেষ্টা করুন।',
    'cannot-undo': 'এই পরিবর্তন আর আনডু করা যাবে না। স্কোর যা দেখাচ্ছে তা-ই আছে।',
  },

  editing: {
    name: 'নতুন নাম',
    rename: 'নাম বদলান',
    score: 'নতুন স্কোর',
    replace: 'স্কোর বদলান',
    taken: (name: string, score: number): string =>
      `${name} বোর্ডে আগেই আছেন, স্কোর ${number(score)}। দুটিকে কীভাবে এক করবেন?`,
    merges: {
      highest: (score: number): string => `বেশিটা রাখুন: ${number(score)}`,
      add: (score: number): string => `যোগ করুন: ${number(score)}`,
      replace: (score: number): string => `যাঁর নাম বদলাচ্ছে তাঁরটা: ${number(score)}`,
    },
  },

  history: {
    title: 'ইতিহাস',
    undo: 'আনডু',
    nothing: 'এখনো কোনো পরিবর্তন হয়নি।',
    nothingToUndo: 'আনডু করার কিছু নেই।',
    undone: (at: number): string => `আনডু হয়েছে: ${dateTime(at)}`,
    kept: (changes: number): string =>
      `শেষ ${number(changes)}টি পরিবর্তন রাখা থাকে, একে একে আনডু করা যায়।`,
    enter: (name: string, points: number, score: number): string =>
      `${name} ${signed(points)}, এখন ${number(score)}`,
    game: (name: string, points: number): string =>
      `${name} ${signed(points)}, শব্দ খোঁজার খেলা থেকে`,
    replace: (name: string, was: number, score: number): string =>
      `${name}: ${number(was)} বদলে ${number(score)}`,
    remove: (name: string, score: number): string => `${name} বাদ, স্কোর ছিল ${number(score)}`,
    rename: (from: string, to: string): string => `নাম বদল: ${from} থেকে ${to}`,
    merge: (from: string, into: string): string => `${from} ও ${into} এক হয়ে এখন ${into}`,
    bonus: (amount: number): string => `সোমবারের বোনাস পেলেন ${people(amount)}`,
    'new-monday': (amount: number): string => `নতুন সোমবার, ${number(amount)} জনের নাম মোছা হয়েছে`,
    import: (amount: number): string => `${number(amount)} জনের স্কোর ইমপোর্ট হয়েছে`,
  },

  monday: {
    title: 'দিনের শেষে',
    bonus: 'সোমবারের বোনাস দিন',
    neverApplied: 'সবার স্কোরে ১০০ যোগ হবে। এখনো দেওয়া হয়নি।',
    lastApplied: (at: number): string =>
      `সবার স্কোরে ১০০ যোগ হবে। শেষ দেওয়া হয়েছে: ${dateTime(at)}।`,
    againTitle: 'আবার বোনাস দেবেন?',
    againNote: 'আজকের বোনাস আগেই দেওয়া হয়েছে। আবার দিলে সবাই আরও ১০০ পাবেন।',
    again: 'আবার দিন',
    startNew: 'নতুন সোমবার শুরু',
  },

  backup: {
    title: 'ব্যাকআপ',
    make: 'ব্যাকআপ নিন',
    restore: 'ফিরিয়ে আনুন',
    never: 'এখনো কোনো ব্যাকআপ নেওয়া হয়নি।',
    last: (at: number): string => `শেষ ব্যাকআপ: ${dateTime(at)}।`,
    persistent: 'এই ব্রাউজার ডেটা রেখে দিতে রাজি হয়েছে।',
    erasable:
      'জায়গা কমে গেলে বা অনেক দিন ব্যবহার না হলে ব্রাউজার ডেটা মুছে ফেলতে পারে। প্রতি সপ্তাহে ব্যাকআপ নিন।',
    made: {
      whole: 'ব্যাকআপ ডাউনলোড হয়েছে।',
      partial: 'সব স্কোরসহ ব্যাকআপ ডাউনলোড হয়েছে। অন্য কিছু ডেটা পড়া যায়নি বলে বাদ পড়েছে।',
    },
    confirmTitle: 'এই ব্যাকআপ ফিরিয়ে আনবেন?',
    contents: (at: number, allTime: number, monday: number): string =>
      `নেওয়া হয়েছে: ${dateTime(at)}। সর্বকালের বোর্ডে ${players(allTime)}, সোমবারের বোর্ডে ${people(monday)}।`,
    warning:
      'এতে দুটি বোর্ড, ইতিহাস, খেলার ফল, সেটিংস আর পিৎজার প্ল্যান মুছে ব্যাকআপেরগুলো বসবে। এটি আনডু করা যাবে না।',
    backUpFirst: 'আগে ব্যাকআপ নিন',
    confirm: 'সব বদলে দিন',
    restored: {
      whole: 'ব্যাকআপ ফিরিয়ে আনা হয়েছে।',
      partial: 'স্কোর আর ফলাফল ফিরে এসেছে, তবে কিছু সেটিংস সেভ করা যায়নি।',
    },
    problems: {
      'not-a-backup': 'ফাইলটি Arcade Night-এর ব্যাকআপ নয়। কিছু বদলায়নি।',
      'too-big': 'কোনো ব্যাকআপ এই ফাইলের মতো বড় হয় না। কিছু বদলায়নি।',
      unreadable: 'ব্যাকআপটি নষ্ট বা অসম্পূর্ণ। কিছু বদলায়নি।',
      newer: 'ব্যাকআপটি নতুন সংস্করণের। ওই সংস্করণ পেতে রিলোড করুন। কিছু বদলায়নি।',
    },
  },
};
