import type { invitation as english } from '../en/invitation.ts';
import { words } from './format.ts';

export const invitation: typeof english = {
  challenge: 'আপনার জন্য চ্যালেঞ্জ!',
  target: (found: number): string =>
    `প্রতিপক্ষ ${words(found)} পেয়েছেন। আপনি একই বোর্ড পাবেন, আর পাল্লা দেবেন তাঁর রিপ্লের সঙ্গে।`,
  words: 'আপনার জন্য শব্দতালিকা',
  listSize: (size: number): string => `কেউ আপনার জন্য ${words(size)} বেছেছেন। খুঁজে বের করুন!`,
  ownLink: 'এটি আপনার নিজের লিংক। বোর্ডগুলো আপনার চেনা, তাই আবার খেললে তা পুনরাবৃত্তি।',
  answered: 'চ্যালেঞ্জের জবাব এসেছে',
  you: 'আপনি',
  challenger: 'চ্যালেঞ্জকারী',
  reply: 'জবাব',
  rematch: 'ফিরতি ম্যাচ',
  rematchNote: 'নতুন বোর্ডে খেলুন, তারপর সেই খেলার লিংক পাঠান।',
  sameGrids: 'অথবা তাঁদের খেলা বোর্ডগুলোই খেলুন।',
  sameGridsAgain: 'অথবা একই বোর্ড আবার খেলুন, তাতে রেকর্ড হবে না।',
  cover: 'বাছাই শুরু করলেই শব্দটি ঢেকে যাবে।',
  replacesGame: 'এটি শুরু করলে থামিয়ে রাখা খেলাটি আর থাকবে না।',
  replacesResult: 'খেলা শুরু করলে আগের ফলাফল বন্ধ হয়ে যাবে। চাইলে আগে তার পয়েন্ট যোগ করুন বা শেয়ার করুন।',
  backToGame: 'সেই খেলায় ফিরুন',
  badLink: 'লিংকটি কাজ করছে না',
  problems: {
    damaged: 'এটি নষ্ট বা অসম্পূর্ণ। আবার চেয়ে নিন, আর পুরোটা কপি করুন।',
    oversized: 'Arcade Night এত লম্বা লিংক বানায় না।',
    newer: 'এটি Arcade Night-এর নতুন সংস্করণে বানানো। ওই সংস্করণ পেতে রিলোড করুন।',
  },
};
