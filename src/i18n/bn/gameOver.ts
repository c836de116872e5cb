import type { gameOver as english } from '../en/gameOver.ts';
import { format, words } from './format.ts';

const { number, count, seconds, duration } = format;

export const gameOver: typeof english = {
  title: 'খেলা শেষ',
  practiceTitle: 'অনুশীলন শেষ',
  // The number is set apart from this label, so no classifier can be joined to it.
  wordsFound: (): string => 'শব্দ পেয়েছেন',
  best: (best: number): string => `আপনার রেকর্ড: ${words(best)}`,
  newBest: (best: number): string => `আপনার নতুন রেকর্ড: ${words(best)}!`,
  won: (own: number, rival: number): string =>
    `আপনি ${number(own)}–${number(rival)} ব্যবধানে জিতেছেন!`,
  lost: (own: number, rival: number): string =>
    `প্রতিপক্ষ ${number(rival)}–${number(own)} ব্যবধানে জিতেছেন।`,
  drawn: (each: number): string => `ড্র! দুজনেই ${words(each)} পেয়েছেন।`,
  playAgain: 'আবার খেলুন',
  back: 'মূল মেনু',
  missed: 'যে শব্দটি খুঁজছিলেন',
  missedPath: (word: string, row: number, column: number): string =>
    `${word} শব্দের পথ, ${number(row)} নম্বর সারির ${number(column)} নম্বর কলাম থেকে`,
  chart: 'লাইফের ওঠানামা',
  chartText: (finds: number, misses: number, lasted: number): string =>
    `${number(finds)}টি সঠিক, ${number(misses)}টি ভুল, সময় ${seconds(lasted)}`,
  find: 'সঠিক',
  miss: 'ভুল',
  rival: 'প্রতিপক্ষ',
  wordTimes: 'আপনার পাওয়া শব্দ',
  noWords: 'এবার একটিও হলো না।',
  tryPractice: 'অনুশীলনে ইঙ্গিত পাবেন, সময়ের তাড়াও নেই।',
  pathNote: 'গোল দাগ দেওয়া অক্ষর থেকে রেখাটি ধরে এগোন।',
  nextIsClassic: 'আবার খেললে নতুন শব্দ নিয়ে সাধারণ সময়ের খেলা শুরু হবে।',
  replay: 'পুনরাবৃত্তি',
  replayNote: 'এই বোর্ডগুলো আগে খেলেছেন, তাই শুধু প্রথম খেলাটিই ধরা হবে।',
  firstTry: (found: number): string => `এতে আছে আপনার প্রথম খেলা: ${words(found)}।`,
  medalTakes: (medal: string, needed: number): string => `${medal} পেতে লাগে ${words(needed)}।`,
  reply: 'প্রতিপক্ষকে জানান',
  replyNote: 'এই লিংকে তিনি দুজনের ফলাফল দেখবেন, আর ফিরতি ম্যাচ খেলতে পারবেন।',
  shareResult: 'ফলাফল শেয়ার করুন',
  lessonTitle: 'সব শেষ',
  columns: ['শব্দ', 'সময়', 'ইঙ্গিত', 'ভুল'],
  copyResult: 'ফলাফল কপি করুন',
  effort: (time: number, hints: number, misses: number): string =>
    `${duration(time)}, ${number(hints)}টি ইঙ্গিত, ${number(misses)}টি ভুল`,
  bestLesson: (time: number, hints: number): string =>
    `সেরা পাঠ: ${duration(time)}, ${number(hints)}টি ইঙ্গিত`,
  newBestLesson: 'এই তালিকায় এটিই আপনার সেরা!',
  challenge: 'বন্ধুকে চ্যালেঞ্জ করুন',
  challengeNote: 'বন্ধু একই বোর্ড পাবেন, আর খেলার সময় পাশে আপনার স্কোর দেখবেন।',
  challengeLink: 'চ্যালেঞ্জের লিংক',
  post: 'স্কোরবোর্ডে নাম তুলুন',
  name: 'আপনার নাম',
  nameNote: 'শিক্ষকের জন্য ফলাফলের সঙ্গে এটিও কপি হবে।',
  postPoints: (points: number): string => `${count(points, 'পয়েন্ট')} যোগ করুন`,
  posted: (points: number, name: string): string => `${name}: ${count(points, 'পয়েন্ট')} যোগ হয়েছে।`,
  seeBoard: 'স্কোরবোর্ড দেখুন',
};
