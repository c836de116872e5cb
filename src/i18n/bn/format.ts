import { formatsFor } from '../formats.ts';

export const format = formatsFor('bn');
