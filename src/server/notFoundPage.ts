import type { Language } from '../domain/language.ts';

/** The server does not know the visitor's choice of language, so the page speaks them all. */
const WORDS: Record<Language, { lost: string; home: string }> = {
  en: { lost: 'There is no page at this address.', home: 'Open Arcade Night' },
  hu: { lost: 'Ezen a címen nincs oldal.', home: 'Az Arcade Night megnyitása' },
  bn: { lost: 'এই ঠিকানায় কোনো পাতা নেই।', home: 'Arcade Night খুলুন' },
};

export function notFoundPage(home: string): string {
  const lines = Object.entries(WORDS).map(
    ([language, words]) =>
      `<p lang="${language}">${words.lost}<br><a href="${home}">${words.home}</a></p>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Page not found · Arcade Night</title>
<style>
  body { margin: 15vh 1rem; font: 1.125rem/1.6 system-ui, sans-serif; text-align: center;
    background: #17122b; color: #f7f2ff; }
  a { color: #ffc24f; }
</style>
<main><h1>Arcade Night</h1>${lines.join('')}</main>
</html>`;
}
