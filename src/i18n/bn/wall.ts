import type { wall as english } from '../en/wall.ts';
import { format } from './format.ts';

export const wall: typeof english = {
  leave: 'স্কোরবোর্ডে ফিরুন',
  fullScreen: 'ফুল স্ক্রিন',
  show: 'দেখান',
  everyBoard: 'সব বোর্ড',
  everyPeriod: 'পালা করে',
  pause: 'এই পাতায় থাকুন',
  resume: 'আবার পাতা ওল্টান',
  paused: 'পাতা ওল্টানো থেমে আছে',
  next: (title) => `এরপর: ${title}`,

  kinds: {
    best: 'সেরা স্কোর',
    total: 'সবচেয়ে বেশি পয়েন্ট',
    fastest: 'দ্রুততম সময়',
    lowest: 'সর্বনিম্ন স্কোর',
  },
  players: (amount) => `${format.number(amount)} জন খেলোয়াড়`,
  noBoard: 'এখানে দেখানোর মতো কোনো বোর্ড নেই। হয়তো লুকানো আছে।',
  join: 'স্ক্যান করে যোগ দিন',
  noConnection: 'সংযোগ নেই, তাই এটি পুরোনো হতে পারে। আবার চেষ্টা চলছে…',
  noSocket: 'এই নেটওয়ার্ক বা কোনো প্রক্সি WebSocket আটকাচ্ছে, তাই স্কোর আপডেট হচ্ছে না।',

  leaders: 'কে এগিয়ে',
  league: 'লিগ',
  closing: 'শেষ স্কোরগুলো যাচাই চলছে',
  climbs: 'সদ্য যাঁরা এগোলেন',
  climbed: (from, to) => `${format.number(from)} থেকে ${format.number(to)} নম্বরে`,
  entered: (to) => `নতুন, ${format.number(to)} নম্বরে`,

  records: { all: 'নতুন রেকর্ড!', month: 'মাসের সেরা!', today: 'আজকের সেরা!' },
  beaten: (value) => `আগের সেরা ছিল ${value}`,
};
