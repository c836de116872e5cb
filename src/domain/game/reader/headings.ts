// The words by which a title or a table's header is told from the words of a list.

export const CAPITAL = /^\p{Lu}/u;

const COLUMN_NAME =
  /^(?:words?|terms?|english|singular|spellings?|vocabulary|szó|szavak|angol|magyar|শব্দ|ইংরেজি|বাংলা)$/i;

const LIST_WORD = /(?:^| )(?:words|spellings|vocabulary|szavak|szavai|শব্দতালিকা)(?: |$)/i;

const TAUGHT_LANGUAGES =
  'ar bn cs cy da de el en es fi fr ga he hi hr hu it ja ko la nl no pl pt ro ru sk sr sv tr uk ur zh';

/** Each language's name in itself, and in the languages in which most lists are headed. */
const LANGUAGE_NAMES = new Set(
  TAUGHT_LANGUAGES.split(' ').flatMap((language) =>
    [language, 'en', 'hu', 'bn', 'de', 'es', 'fr'].map((locale) =>
      new Intl.DisplayNames(locale, { type: 'language' }).of(language)?.toLowerCase(),
    ),
  ),
);

export function isColumnName(text: string): boolean {
  return COLUMN_NAME.test(text.trim());
}

/** "Topic Words", wherever in the list it stands. */
export function namesList(text: string): boolean {
  const name = text.trim();
  return (
    !/^\p{Ll}/u.test(name) && name.includes(' ') && !name.includes(',') && LIST_WORD.test(name)
  );
}

/** Whether a table's first row names its columns: "Word | Meaning", or "Spanish | English". */
export function isHeader(top: readonly string[], body: readonly (readonly string[])[]): boolean {
  // A table of the languages themselves has their names in every row.
  const namesLanguages = top.some(isLanguage) && !body.some(([first]) => isLanguage(first));
  const standsOut = top.every(hasCapital) && body.length > 1 && !body.flat().some(hasCapital);
  return isColumnName(top[0] ?? '') || namesLanguages || standsOut;
}

function isLanguage(cell = ''): boolean {
  return LANGUAGE_NAMES.has(cell.trim().toLowerCase());
}

function hasCapital(cell: string): boolean {
  return CAPITAL.test(cell.trim());
}
