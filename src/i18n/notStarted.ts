import type { Language } from '../domain/language.ts';

/** The build writes all of these into index.html, since the catalogues may be what failed to load. */
export const NOT_STARTED: Readonly<Record<Language, string>> = {
  en: 'Arcade Night could not start. Check the connection, then reload. If that does not help, this browser is too old: update it, or use another.',
  hu: 'Az Arcade Night nem tudott elindulni. Ellenőrizd a kapcsolatot, majd töltsd újra az oldalt. Ha ez nem segít, a böngésző túl régi: frissítsd, vagy használj másikat.',
  bn: 'Arcade Night চালু হতে পারেনি। সংযোগ দেখে নিয়ে রিলোড করুন। তাতেও না হলে এই ব্রাউজারটি খুব পুরোনো: এটি আপডেট করুন, অথবা অন্য ব্রাউজার ব্যবহার করুন।',
};
