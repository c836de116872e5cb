import { formatsFor } from '../formats.ts';

export const format = formatsFor('hu');

export const words = (amount: number): string => format.count(amount, 'szó');
