import type { sharing as english } from '../en/sharing.ts';
import { format } from './format.ts';

const { number } = format;

export const sharing: typeof english = {
  needsServer: 'এর জন্য শেয়ার করা হল লাগবে: Arcade Night চালু করুন --share দিয়ে।',
  qrCode: 'নিচের ঠিকানার কিউআর কোড',

  sent: {
    title: 'আপনি যা পাঠিয়েছেন',
    waiting: 'পরিচালকের অপেক্ষায়',
    saved: 'গৃহীত',
    declined: 'গৃহীত হয়নি',
    undone: 'বোর্ড থেকে সরানো হয়েছে',
  },
  waiting: {
    title: (amount) => `অপেক্ষার তালিকা (${number(amount)})`,
    record: 'এটি রেকর্ড হবে',
    accept: (name) => `গ্রহণ করুন: ${name}`,
    decline: (name) => `ফিরিয়ে দিন: ${name}`,
  },
  bringIn: {
    offer: (boards) =>
      `এই ব্রাউজারে ${number(boards)}টি বোর্ডে নিজস্ব স্কোর আছে। সেগুলো শেয়ার করা হলে আনবেন? কোনো নাম দুই জায়গায় থাকলে ভালো ফলটি থাকবে।`,
    bring: 'নিয়ে আসুন',
    decline: 'এখন নয়',
  },

  guests: {
    title: 'অতিথিদের জন্য',
    address: 'অতিথিদের ঠিকানা',
    cards: 'প্রতিটি মেশিনের কার্ড প্রিন্ট করুন',
  },
  cards: {
    title: 'মেশিনের কার্ড',
    print: 'প্রিন্ট করুন',
    invitation: 'স্কোর পাঠাতে আর সেরাদের দেখতে স্ক্যান করুন।',
  },
  devices: {
    title: 'পরিচালকদের ডিভাইস',
    unknown: 'একটি ব্রাউজার',
    thisOne: 'এই ডিভাইস',
    paired: (when) => `যুক্ত হয়েছে: ${when}`,
    remove: 'বিচ্ছিন্ন করুন',
    add: 'ডিভাইস যোগ করুন',
    link: 'যুক্ত করার লিংক',
    linkNote: 'এটি এক ঘণ্টার মধ্যে, একবারই, একটি ডিভাইসকে পরিচালক করে। অন্য কাউকে দেখাবেন না।',
    leaveTitle: 'এই ডিভাইসটিই বিচ্ছিন্ন করবেন?',
    leaveNote:
      'এটি সঙ্গে সঙ্গে অতিথি হয়ে যাবে। আবার যুক্ত করতে অন্য পরিচালকের লিংক লাগবে, বা সার্ভার আবার চালু করতে হবে।',
  },
  pair: {
    title: 'যুক্ত করা হচ্ছে',
    working: 'এই ডিভাইসকে পরিচালক করা হচ্ছে…',
    failed: 'যুক্ত করা যায়নি',
    noAnswer: 'হল সাড়া দেয়নি। নেটওয়ার্ক দেখে আবার চেষ্টা করুন।',
  },
};
