import type { statistics as english } from '../en/statistics.ts';

export const statistics: typeof english = {
  empty: 'এখনো কোনো খেলা হয়নি। সময় ধরে একটি খেলা শেষ করলে এখানে দেখা যাবে।',
  games: 'খেলা',
  words: 'পাওয়া শব্দ',
  best: 'সেরা খেলা',
  average: 'গড়',
  accuracy: 'নির্ভুলতা',
  streak: 'টানা খেলার দিন',
  recent: 'সাম্প্রতিক খেলা',
  replay: 'পুনরাবৃত্তি',
};
