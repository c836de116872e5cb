import { formatsFor } from '../formats.ts';

export const format = formatsFor('bn');

export const words = (amount: number): string => `${format.number(amount)}টি শব্দ`;
