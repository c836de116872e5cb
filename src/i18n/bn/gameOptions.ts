import type { gameOptions as english } from '../en/gameOptions.ts';

export const gameOptions: typeof english = {
  mode: 'খেলার ধরন',
  wordList: 'শব্দতালিকা',
  theme: 'বিষয়',
  themes: {
    all: 'সবকিছু',
    animals: 'পশুপাখি',
    food: 'খাবার',
    nature: 'প্রকৃতি',
    home: 'ঘরবাড়ি',
    play: 'স্কুল ও খেলা',
    town: 'শহর',
  },
  modeNotes: {
    classic: 'একবারে একটি শব্দ, ঘড়ির সঙ্গে পাল্লা।',
    practice: 'ঘড়ি নেই, রেকর্ড নেই, ইঙ্গিত আছে।',
    lesson: 'প্রতিটি শব্দ একবার, আলাদা বোর্ডে। ইঙ্গিত আছে, ঘড়ি নেই।',
    puzzle: 'এক বোর্ডে দশটি পর্যন্ত শব্দ। ইঙ্গিত আছে, ঘড়ি নেই।',
  },
  tapLetters: 'ট্যাপ করে বাছাই',

  pausedNote: 'আবার শুরু না করা পর্যন্ত অক্ষরগুলো লুকোনো থাকবে।',
  quit: 'খেলা ছেড়ে দিন',
  quitWarning: 'এই খেলাটি হারিয়ে যাবে, হিসাবেও ধরা হবে না।',
  quitAnyway: 'হ্যাঁ, ছেড়ে দিন',
  finish: 'অনুশীলন শেষ করুন',
};
