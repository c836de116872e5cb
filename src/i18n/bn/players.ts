import type { players as english } from '../en/players.ts';
import { format } from './format.ts';

export const players: typeof english = {
  noMatch: 'এমন নামের কোনো খেলোয়াড় নেই।',
  bannedMark: 'নিষিদ্ধ',
  noScoresMark: 'স্কোর নেই',
  unknownTitle: 'এমন খেলোয়াড় নেই',
  unknown: 'এই ঠিকানায় হলের কোনো খেলোয়াড় দেখা যাচ্ছে না।',

  places: 'অবস্থান',
  noPlaces: 'এখন কোনো বোর্ডে নেই।',
  nextPlace: 'পরের স্থান',
  toBeat: (value, rank) => `${format.number(rank)} নম্বরে উঠতে ${value} ছাড়াতে হবে`,
  leads: 'শীর্ষে আছেন',
  setTotalNote:
    'নতুন মোট স্কোর সর্বকালের হিসাবে খেলোয়াড়ের আগের পয়েন্টের জায়গা নেয়। আজকের ও এই মাসের হিসাব একই থাকে।',
  setTotalOn: (board) => `মোট ঠিক করুন: ${board}`,

  scores: 'স্কোরগুলো',
  noDay: 'দিন নেই',
  total: 'বসানো মোট স্কোর',
  takenBack: 'ফিরিয়ে নেওয়া',
  correct: (value) => `সংশোধন: ${value}`,
  correctTitle: (board) => `স্কোর সংশোধন: ${board}`,
  correctNote: 'স্কোরের দিন একই থাকবে। অন্য কারও হলে নামটি বদলে দিন।',
  supersededNote:
    'স্কোরটির দিন একই থাকে, আর সেখানেই এটি বদলায়। এই খেলোয়াড়ের সর্বকালের স্কোর একই থাকে, কারণ মোট স্কোর পরে বসানো হয়েছে।',
  score: 'স্কোর',
  save: 'সেভ করুন',

  rename: 'নাম বদলান',
  renameTitle: (name) => `নতুন নাম: ${name}`,
  renameNote: 'নামটি সব বোর্ডে বদলাবে।',
  name: 'নাম',
  merge: 'এক করুন',
  mergeTitle: (name) => `অন্য খেলোয়াড়ের সঙ্গে এক করুন: ${name}`,
  mergeWith: 'অন্য খেলোয়াড়',
  chooseOther: 'স্কোরগুলো যাঁর কাছে থাকবে, তাঁর নাম লিখুন।',
  mergeNote: (name, other) =>
    `${other} আরেকজন খেলোয়াড়। দুজন একই মানুষ হলে, এক করলে ${name} নামের সব স্কোর পাবেন ${other}। এটি ফিরিয়ে নেওয়া যায়।`,
  mergeInto: (other) => `এঁর সঙ্গে এক করুন: ${other}`,
  ban: 'নিষিদ্ধ করুন',
  liftBan: 'নিষেধ তুলে নিন',
  bannedNote: 'এই খেলোয়াড় নিষিদ্ধ, তাই কোনো বোর্ডে নেই। তাঁর স্কোর রাখা আছে, নতুন স্কোর নেওয়া হবে না।',
};
