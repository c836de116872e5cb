import type { pizza as english } from '../en/pizza.ts';
import { format } from './format.ts';

const { number } = format;
const pizzas = (amount: number): string => `${number(amount)}টি পিৎজা`;
const slices = (amount: number): string => `${number(amount)} টুকরো`;
const people = (amount: number): string => `${number(amount)} জন`;

export const pizza: typeof english = {
  title: 'পিৎজা ক্যালকুলেটর',
  systems: { metric: 'মেট্রিক', us: 'মার্কিন' },
  units: {
    cm: 'সেমি',
    in: 'ইঞ্চি',
    ml: 'মিলি',
    floz: 'তরল আউন্স',
    g: 'গ্রাম',
    kg: 'কেজি',
    oz: 'আউন্স',
    lb: 'পাউন্ড',
    percent: '%',
    currency: '',
  },
  fields: {
    friends: 'বন্ধুর সংখ্যা',
    children: 'তাদের মধ্যে শিশু',
    pizzas: 'পিৎজার সংখ্যা',
    persons: 'এক পিৎজায় কতজন',
    can: 'ক্যানের মাপ',
    side: 'চিজ কিউবের বাহু',
    thickness: 'চিজের পুরুত্ব',
    diameter: 'পিৎজার ব্যাস',
    hydration: 'হাইড্রেশন',
    flourPack: 'ময়দার প্যাকেট',
    yeastPack: 'ইস্টের স্যাশে',
    cheesePack: 'মোজারেলার প্যাকেট',
    haveFlour: 'ঘরে থাকা ময়দা',
    haveDough: 'ঘরে থাকা ডো',
    haveYeast: 'ঘরে থাকা ইস্ট',
    haveCans: 'ঘরে থাকা ক্যান',
    haveCheese: 'ঘরে থাকা মোজারেলা',
    haveCubes: 'ঘরে থাকা কিউব',
    fees: 'ডেলিভারি ও বকশিশ',
    payers: 'কতজন টাকা দেবেন',
    name: 'পার্টির নাম',
    units: 'একক',
    appetite: 'খিদে কেমন?',
    list: 'বাজারের ফর্দ',
  },
  size: (row) => `মাপ ${number(row)}`,
  price: (row) => `দাম ${number(row)}`,

  problems: {
    'not-positive': 'শূন্যের বেশি হতে হবে।',
    'not-cents': 'দামে দশমিকের পরে বড়জোর দুই ঘর থাকতে পারে।',
    below: (limit) => `অন্তত ${number(limit)} হতে হবে।`,
    above: (limit) => `সর্বোচ্চ ${number(limit)} হতে পারে।`,
    'more-than-friends': (limit) => `শিশুদেরও বন্ধুর সংখ্যায় ধরুন: এখন মোট ${people(limit)}।`,
    wrongUnit: (word) => `“${word}” এই ঘরের একক নয়।`,
    useUnits: (metric, us) => `${metric} বা ${us} লিখুন।`,
  },
  readAs: (amount) => `${amount} ধরা হয়েছে`,
  exactly: (amount) => `ঠিক ${amount}`,
  waitingFor: (fields) => `এখনো দরকার: ${fields}`,
  tooExtreme: 'এত বড় বা এত ছোট মাপে হিসাব করা যায় না।',

  plan: {
    startOver: 'নতুন করে',
    notSaved: 'এই প্ল্যান একটি লিংক থেকে এসেছে। ইচ্ছেমতো বদলান: আপনার সেভ করা প্ল্যান একই থাকবে।',
    keep: 'এই প্ল্যান রাখুন',
    backToOwn: 'আমার প্ল্যানে ফিরুন',
    replaced: {
      'start-over': 'শুরুর মানগুলো ফিরে এসেছে।',
      keep: 'এখন এটিই আপনার সেভ করা প্ল্যান।',
    },
    undo: 'ফিরিয়ে নিন',
    print: 'প্রিন্ট করুন',
    copyLink: 'লিংক কপি করুন',
    headCount: (all, children) =>
      children === 0 ? people(all) : `${people(all)}, তাদের মধ্যে ${people(children)} শিশু`,
  },

  link: {
    unreadable: (fields) => `লিংকের এই মান পড়া যায়নি: ${fields}।`,
    cutShort: 'লিংকটি অসম্পূর্ণ মনে হচ্ছে। যে মান এতে নেই, তার বদলে সাধারণ মান দেখানো হচ্ছে।',
    newer: 'লিংকটি Arcade Night-এর নতুন সংস্করণে বানানো, তাই খোলা হয়নি।',
    oversized: 'পিৎজার প্ল্যানের লিংক এত লম্বা হয় না, তাই এটি খোলা হয়নি।',
  },

  party: {
    title: 'কারা আসছেন?',
    everyone: 'যতজন খাবেন, সবাই',
    appetites: { light: 'অল্প', normal: 'মাঝারি', hungry: 'খুব' },
    portions: (adult, child) => `বড়দের ${slices(adult)}, শিশুদের ${slices(child)} করে।`,
    mode: 'বানাবেন না অর্ডার করবেন',
    modes: { bake: 'ঘরে বানাব', order: 'অর্ডার করব' },
  },

  answer: {
    unknown: 'কয়টি পিৎজা লাগবে?',
    make: (amount) => `${pizzas(amount)} বানান`,
    order: (amount, size) => `${size} মাপের ${pizzas(amount)} অর্ডার করুন`,
    enough: (wanted, spare) =>
      `সবাই মিলে ${slices(wanted)} খাবেন, ${spare === 0 ? 'কিছুই বাড়তি থাকবে না' : `বাড়তি থাকবে ${slices(spare)}`}।`,
    tooFew: (needed, short) => `${slices(short)} কম পড়বে। এই পার্টিতে ${pizzas(needed)} লাগবে।`,
    noPrice: 'কোন মাপ সবচেয়ে সস্তা জানতে নিচে দামগুলো লিখুন।',
    cost: (money) => `দাম পড়বে ${money}।`,
    follows: 'লোকসংখ্যা ধরে চলছে',
    follow: 'লোকসংখ্যা ধরে চলুক',
    picture: 'টুকরোগুলো, কে খাবেন সেই নম্বর দেওয়া',
    skipped: (amount) => `আরও ${number(amount)}টি`,
    adult: 'বড়',
    child: 'শিশু',
    spare: 'বাড়তি',
  },

  list: {
    heading: (made) => `${number(made)}টি পিৎজার বাজারের ফর্দ`,
    groceries: {
      flour: 'ময়দা',
      yeast: 'শুকনো ইস্ট',
      salt: 'লবণ',
      sauce: 'টমেটো সস',
      cheese: 'মোজারেলা',
    },
    packs: {
      flour: (packs, size) => `${number(packs)} প্যাকেট (${size})`,
      yeast: (packs, size) => `${number(packs)} স্যাশে (${size})`,
      sauce: (packs, size) => `${number(packs)} ক্যান (${size})`,
      cheese: (packs, size) => `${number(packs)} প্যাকেট (${size})`,
    },
    nothingToBuy: 'কিনতে হবে না',
    needed: (amount) => `লাগবে ${amount}`,
    atHand: (amount) => `ঘরে আছে ${amount}`,
    cubes: (amount, side) => `লিলির সূত্রে ${side} বাহুর ${number(amount)}টি কিউব`,
    cubeTooSmall: 'লিলির কিউবে একটি পিৎজাও ঢাকে না',
    newLine: 'আর কী কিনতে হবে',
    newLineExample: 'পেঁয়াজ, জলপাই…',
    add: 'যোগ করুন',
    remove: (line) => `${line} বাদ দিন`,
    lineProblems: {
      empty: () => 'কী কিনতে হবে লিখুন।',
      repeated: () => 'এটি ফর্দে আগেই আছে।',
      'too-long': (most) => `এক লাইনে সর্বোচ্চ ${number(most)}টি অক্ষর থাকতে পারে।`,
      'too-many': (most) => `সর্বোচ্চ ${number(most)}টি লাইন যোগ করা যায়।`,
    },
    copy: 'ফর্দ কপি করুন',
  },

  dough: {
    title: 'ডো মাখা',
    ingredients: { flour: 'ময়দা', water: 'পানি', salt: 'লবণ', yeast: 'শুকনো ইস্ট' },
    balls: (balls, weight, aHead) => `${number(balls)}টি বল, প্রতিটি ${weight}। জনপ্রতি ডো ${aHead}।`,
    lessAtHand: 'এতটুকু মাখুন, সঙ্গে ঘরে থাকা ডো যোগ করুন।',
    diameter: 'ব্যাস বাড়লেও লিলির ডো বাড়ে না: বড় পিৎজা শুধু পাতলা হয়।',
  },

  pantry: {
    title: 'ঘরে যা আছে',
    prompt: 'ঘরে যা আছে, তা ফর্দ থেকে বাদ যাবে। আধা ক্যান হলে লিখুন ১/২ বা ০.৫।',
    enough: (amount) => `এতে ${pizzas(amount)} হবে`,
    first: (groceries) => `আগে ফুরোবে: ${groceries}`,
    packs: 'দোকানের প্যাকেটের মাপ',
  },

  menu: {
    title: 'মেনু',
    prompt:
      'প্রতিটি ব্যাস আর তার দাম লিখুন। হিসাব হয় ক্ষেত্রফলে: এক টুকরো মানে ৩০ সেমি পিৎজার আট ভাগের এক ভাগ।',
    offer: (amount, size) => `${number(amount)} × ${size}`,
    cheapest: 'সবচেয়ে সস্তা',
    noSize: 'মেনু থেকে একটি মাপ লিখুন।',
  },

  bill: {
    title: 'অর্ডার',
    noPrice: 'বিল ভাগ করতে এর দাম লিখুন।',
    total: 'মোট',
    payers: (amount) => (amount === 1 ? '১ জন দেবেন' : `${people(amount)} প্রত্যেকে দেবেন`),
    copy: 'অর্ডার কপি করুন',
  },

  results: {
    title: 'লিলির চারটি সূত্র',
    dough: 'ডো',
    sauce: 'সস',
    cheese: 'এক কিউব চিজে',
    leftOver: 'বাড়তি',
    cans: () => 'ক্যান',
    pizzas: () => 'পিৎজা',
    slices: () => 'টুকরো',
    roundedUp: 'ওপরের পূর্ণসংখ্যা ধরে',
    roundedDown: 'নিচের পূর্ণসংখ্যা ধরে',
    remainder: 'সবাই সমান পেলে যা বাকি থাকে',
    tooFewToShare: 'খুব কম: জনপ্রতি এক টুকরোও হয় না।',
    even: 'বাড়তি না রেখে সমান ভাগ করতে:',
    take: (amount) => `${pizzas(amount)} ধরুন`,
  },
};
