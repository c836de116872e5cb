import { formatsFor } from '../formats.ts';

export const format = formatsFor('en');

export const words = (amount: number): string => format.count(amount, 'word', 'words');
