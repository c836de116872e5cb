import type { invitation as english } from '../en/invitation.ts';
import { words } from './format.ts';

export const invitation: typeof english = {
  challenge: 'আপনার জন্য চ্যালেঞ্জ!',
  daily: 'আজকের দৈনিক দৌড়',
  dailyNote: 'আজ সবার জন্য একই বোর্ড। শুধু প্রথম শেষ করা খেলাটিই ধরা হয়।',
  target: (found: number): string =>
    `প্রতিপক্ষ ${words(found)} পেয়েছেন। একই বোর্ডে আপনি কি বেশি পাবেন?`,
  words: 'আপনার জন্য শব্দতালিকা',
  listSize: (size: number): string => `কেউ আপনার জন্য ${words(size)} বেছেছেন। খুঁজে বের করুন!`,
  ownLink: 'এটি আপনার নিজের লিংক। বোর্ডগুলো আপনার চেনা, তাই আবার খেললে তা ধরা হবে না।',
  answered: (reply: number, first: number): string =>
    `প্রেরক পেয়েছেন ${words(reply)}, আর তাঁকে যিনি চ্যালেঞ্জ করেছিলেন তিনি ${words(first)}।`,
  you: 'আপনি',
  rematch: 'ফিরতি ম্যাচ',
  rematchNote: 'নতুন বোর্ডে খেলুন, তারপর সেই খেলার লিংক পাঠান।',
  sameGridsAgain: 'অথবা শুধু মজার জন্য একই বোর্ড আবার খেলুন।',
  cover: 'বাছাই শুরু করলেই শব্দটি ঢেকে যাবে।',
  replacesGame: 'এটি শুরু করলে থামিয়ে রাখা খেলাটি আর থাকবে না।',
  replacesResult: 'এটি খেললে আগের ফলাফল বন্ধ হয়ে যাবে। পরিসংখ্যান থেকে তা আবার খুলতে পারবেন।',
  backToGame: 'সেই খেলায় ফিরুন',
  badLink: 'লিংকটি কাজ করছে না',
  problems: {
    damaged: 'এটি নষ্ট বা অসম্পূর্ণ। আবার চেয়ে নিন, আর পুরোটা কপি করুন।',
    oversized: 'Arcade Night এত লম্বা লিংক বানায় না।',
    newer: 'এটি Arcade Night-এর নতুন সংস্করণে বানানো। ওই সংস্করণ পেতে রিলোড করুন।',
  },
};
