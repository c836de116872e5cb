import type { pizza as english } from '../en/pizza.ts';
import { format } from './format.ts';

const { number } = format;
const pizzas = (amount: number): string => `${number(amount)}টি পিৎজা`;
const slices = (amount: number): string => `${number(amount)} টুকরো`;

export const pizza: typeof english = {
  title: 'পিৎজা ক্যালকুলেটর',
  systems: { metric: 'মেট্রিক', us: 'মার্কিন' },
  units: {
    metric: { length: 'সেমি', volume: 'মিলি', weight: 'গ্রাম' },
    us: { length: 'ইঞ্চি', volume: 'fl oz', weight: 'আউন্স' },
  },
  fields: {
    pizzas: 'পিৎজার সংখ্যা',
    persons: 'এক পিৎজায় কতজন',
    can: 'ক্যানের মাপ',
    side: 'চিজ কিউবের বাহু',
    thickness: 'চিজের পুরুত্ব',
    diameter: 'পিৎজার ব্যাস',
    friends: 'বন্ধুর সংখ্যা',
    slices: 'জনপ্রতি টুকরো',
    hydration: 'হাইড্রেশন (%)',
    haveBase: 'হাতে থাকা ওজন',
    haveCans: 'হাতে থাকা ক্যান',
    haveCubes: 'হাতে থাকা কিউব',
    units: 'একক',
    base: 'ডো না ময়দা',
  },
  notPositive: 'শূন্যের বেশি হতে হবে।',
  below: (limit: number): string => `অন্তত ${number(limit)} হতে হবে।`,
  above: (limit: number): string => `সর্বোচ্চ ${number(limit)} হতে পারে।`,
  readAs: (amount: string): string => `${amount} ধরা হয়েছে`,
  exactly: (amount: string): string => `ঠিক ${amount}`,
  waitingFor: (fields: string): string => `এখনো দরকার: ${fields}`,
  tooExtreme: 'এত বড় বা এত ছোট মাপে হিসাব করা যায় না।',

  link: {
    unreadable: (fields: string): string => `লিংকের এই মান পড়া যায়নি: ${fields}।`,
    missing: (fields: string): string =>
      `লিংকটি অসম্পূর্ণ মনে হচ্ছে। এতে নেই: ${fields}। তার বদলে সাধারণ মান দেখানো হচ্ছে।`,
    newer: 'লিংকটি Arcade Night-এর নতুন সংস্করণে বানানো, তাই খোলা হয়নি।',
    oversized: 'পিৎজার প্ল্যানের লিংক এত লম্বা হয় না, তাই এটি খোলা হয়নি।',
  },

  results: {
    title: 'ফলাফল',
    dough: 'ডো',
    sauce: 'সস',
    cheese: 'এক কিউব চিজে',
    leftOver: 'বাড়তি',
    cans: (): string => 'ক্যান',
    pizzas: (): string => 'পিৎজা',
    slices: (): string => 'টুকরো',
    roundedUp: 'ওপরের পূর্ণসংখ্যা ধরে',
    roundedDown: 'নিচের পূর্ণসংখ্যা ধরে',
    remainder: 'ভাগশেষ',
  },

  plan: {
    title: 'পার্টির প্ল্যান',
    suggestion: (friends: number, each: number, needed: number): string =>
      `${number(friends)} জন বন্ধুকে ${slices(each)} করে দিতে ${pizzas(needed)} বানান।`,
    take: (amount: number): string => `${pizzas(amount)} ধরুন`,
    incomplete: 'কার ভাগে কত, তা দেখতে চিহ্নিত ঘরগুলো ঠিক করুন।',
    shares: (made: number, each: number, left: number): string =>
      `${pizzas(made)} হলে প্রত্যেকে ${slices(each)} পাবেন, ${left === 0 ? 'কিছুই বাড়তি থাকবে না' : `বাড়তি থাকবে ${slices(left)}`}।`,
    even: 'বাড়তি না রাখতে চাইলে:',
    alsoEven: 'এগুলোতেও বাড়তি থাকবে না:',
    picture: (made: number, friends: number, each: number, left: number): string =>
      `আট টুকরো করে কাটা ${pizzas(made)}, ${number(friends)} জন বন্ধুর মধ্যে ভাগ করা: জনপ্রতি ${slices(each)}, বাড়তি ${slices(left)}`,
    noPizzas: 'পিৎজা নেই, ভাগ করারও কিছু নেই।',
    skipped: (amount: number): string => `আরও ${number(amount)}টি`,
    friendKey: 'এক একটি নম্বর এক একজন বন্ধু',
    leftOverKey: 'বাড়তি',
  },

  list: {
    title: 'বাজারের ফর্দ',
    heading: (made: number): string => `${number(made)}টি পিৎজার বাজারের ফর্দ`,
    dough: 'ডো',
    balls: (balls: number, weight: string): string => `${number(balls)}টি বল, প্রতিটি ${weight}`,
    flour: 'ময়দা',
    water: 'পানি',
    salt: 'লবণ',
    yeast: 'শুকনো ইস্ট',
    percent: (percent: number): string => `${number(percent, 2)}%`,
    sauce: 'সস',
    cans: (amount: number): string => `${number(amount)}টি ক্যান`,
    sauceNote: (size: string, left: string): string => `প্রতিটি ${size}, বাড়তি থাকবে ${left}`,
    cheese: 'চিজ',
    cubes: (amount: number): string => `${number(amount)}টি কিউব`,
    cheeseNote: (side: string, covers: number): string => `বাহু ${side}, প্রতিটিতে ${pizzas(covers)}`,
    cubeTooSmall: 'এক কিউবে একটি পিৎজাও ঢাকে না। আরও বড় কিউব নিন বা স্তর পাতলা করুন।',
    discNote: (covers: number): string =>
      `চিজের হিসাব লিলির নিজের সূত্রে করা। পুরো গোল পিৎজা জুড়ে ছড়ালে এক কিউবে ${pizzas(covers)} ঢাকা যেত।`,
    incomplete: 'পুরো ফর্দ পেতে চিহ্নিত ঘরগুলো ঠিক করুন।',
    copy: 'ফর্দ কপি করুন',
    copyLink: 'লিংক কপি করুন',
    print: 'প্রিন্ট করুন',
  },

  pantry: {
    title: 'ঘরে যা আছে',
    supplies: { dough: 'ডো', flour: 'ময়দা', sauce: 'সস', cheese: 'চিজ' },
    prompt: 'রান্নাঘরে যা আছে লিখুন। যা ফাঁকা রাখবেন, তা হিসাবে ধরা হবে না।',
    incomplete: 'কতটা কুলোবে দেখতে চিহ্নিত ঘরগুলো ঠিক করুন।',
    enough: (amount: number): string => `এতে ${pizzas(amount)} হবে`,
    first: (supplies: string): string => `আগে ফুরোবে: ${supplies}`,
    pizzas,
  },
};
