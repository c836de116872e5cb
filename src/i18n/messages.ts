import type { Language } from '../domain/language.ts';

/** English sets the shape, so a message that another language lacks is a type error. */
export type Messages = typeof import('./en/messages.ts');

/** A language's messages are fetched in one piece. */
export const CATALOGUES: Readonly<Record<Language, () => Promise<Messages>>> = {
  en: () => import('./en/messages.ts'),
  hu: () => import('./hu/messages.ts'),
  bn: () => import('./bn/messages.ts'),
};

/** Each language under its own name, the same in every catalogue. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  hu: 'Magyar',
  bn: 'বাংলা',
};
