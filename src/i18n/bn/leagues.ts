import type { leagues as english } from '../en/leagues.ts';
import { format } from './format.ts';

const { number } = format;

export const leagues: typeof english = {
  hall: 'হল',
  toHall: 'হলে ফিরুন',
  you: 'আপনি',
  ownPlace: (rank, players) => `আপনি: ${number(players)} জনের মধ্যে ${number(rank)} নম্বরে`,
  machines: 'মেশিন',
  noLeader: 'এখনও স্কোর নেই',
  lists: { current: 'চলতি লিগ', past: 'আগের লিগ' },

  begins: (day) => `শুরু ${day}`,
  daysLeft: (days) => `আর ${number(days)} দিন বাকি`,
  lastDayToday: 'আজ রাতে শেষ',
  closing: 'শেষ স্কোরগুলো অনুমোদন হলেই ফল',
  ended: (day) => `শেষ হয়েছে ${day}`,
  leading: 'এগিয়ে',
  champions: (amount) => (amount > 1 ? 'যুগ্ম চ্যাম্পিয়ন' : 'চ্যাম্পিয়ন'),
  points: (amount) => `${number(amount)} পয়েন্ট`,
  place: (rank) => `স্থান ${number(rank)}`,

  standings: 'লিগের অবস্থান',
  empty: 'এই দিনগুলোতে এই মেশিনগুলোয় কারও স্কোর নেই।',
  doesNotCount: 'গোনা হয় না',
  rules: (points, best) =>
    `প্রতিটি মেশিনে প্রথম স্থানগুলো পায় ${points.map((each) => number(each)).join(', ')} পয়েন্ট, তার পরের প্রতিটি স্থান এক করে কম। ${
      best === null ? 'সব মেশিন গোনা হয়।' : `প্রত্যেকের সেরা ${number(best)}টি মেশিন গোনা হয়।`
    }`,
  hiddenNote: 'অতিথিরা আর বড় পর্দা এই লিগ দেখতে পায় না।',
  hiddenByBoard: 'এই লিগের একটি বোর্ড লুকানো, তাই অতিথিরা আর বড় পর্দা লিগটিও দেখতে পায় না।',
  unknownTitle: 'এমন কোনো লিগ নেই',
  unknown: 'এই ঠিকানায় হল কোনো লিগ দেখায় না।',

  newLeague: 'নতুন লিগ',
  edit: 'লিগ বদলান',
  hide: 'লিগ লুকান',
  show: 'লিগ দেখান',
  runAgain: 'পরের মাসে আবার চালান',
  exportCsv: 'CSV নামান',
  form: {
    name: 'লিগের নাম',
    first: 'প্রথম দিন',
    last: 'শেষ দিন',
    points: 'স্থান অনুযায়ী পয়েন্ট',
    pointsNote: 'শেষ সংখ্যার পরে প্রতিটি স্থান এক পয়েন্ট করে কম পায়।',
    boardsThatCount: 'কয়টি বোর্ড গোনা হবে',
    all: 'সব',
    countNote: '৩ লিখলে প্রত্যেকের শুধু সেরা তিনটি বোর্ড যোগ হয়।',
    chooseAll: 'সব বেছে নিন',
    chooseNone: 'সব বাদ দিন',
    noMachines: 'লিগ হয় আপনার নিজের বোর্ডে। আগে একটি নতুন বোর্ড বানান।',
    mendFirst: 'আগে ওপরের ভুলটি ঠিক করুন।',
    create: 'লিগ বানান',
    save: 'সেভ করুন',
    problems: {
      'no-boards': 'অন্তত একটি বোর্ড বেছে নিন।',
      'too-many-boards': 'একটি লিগে সর্বোচ্চ ৪০টি বোর্ড থাকতে পারে।',
      'no-day': 'একটি দিন বেছে নিন।',
      'ends-first': 'শেষ দিন প্রথম দিনের আগে হতে পারে না।',
      'bad-points': '০ থেকে ১০,০০,০০০-এর মধ্যে সর্বোচ্চ ১০০টি পূর্ণসংখ্যা লিখুন, যেমন: ১০০, ৯০, ৮৫।',
      'points-rise': 'নিচের স্থান তার ওপরের স্থানের চেয়ে বেশি পয়েন্ট পেতে পারে না।',
      'bad-count': '১ থেকে বাছাই করা বোর্ডের সংখ্যার মধ্যে একটি সংখ্যা লিখুন, অথবা সব গুনতে খালি রাখুন।',
    },
  },
};
