import type { wall as english } from '../en/wall.ts';

export const wall: typeof english = {
  leave: 'স্কোরবোর্ডে ফিরুন',
  fullScreen: 'ফুল স্ক্রিন',
};
