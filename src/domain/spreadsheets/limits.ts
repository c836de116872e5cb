export const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** A workbook is a zip of XML. 100,000 rows of a few columns unpack to about 30 MB. */
export const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;

/** This is as many rows as a spreadsheet program allows. */
export const MAX_LINES = 1_048_576;

/** A workbook's limit, which also counts the empty cells above and to the left of a filled one. */
export const MAX_CELLS = 10_000_000;

/** Columns past this one are not looked at. */
export const MAX_COLUMNS = 200;

export const ROWS_PER_PAGE = 50;

/** A wide table is shown in parts, with fewer rows to a page, so that drawing it does not hold up the screen. */
export const COLUMNS_PER_PAGE = 30;
export const CELLS_PER_PAGE = 600;

/** If two separators fit equally well the earlier wins, since the later are likelier to stand inside a name or a number. */
export const SEPARATORS = ['\t', ';', '|', ',', ' '] as const;

export type Separator = (typeof SEPARATORS)[number];

/** Formats that are not read, but that their programs can save as one that is. */
export const OTHER_FORMATS = ['xls', 'ods', 'numbers'] as const;

export type FileProblem =
  | { readonly kind: 'too-big' | 'workbook-too-big' }
  | { readonly kind: 'not-utf8' | 'not-a-workbook' | (typeof OTHER_FORMATS)[number] }
  | { readonly kind: 'no-rows' | 'no-columns' }
  | { readonly kind: 'open-quote'; readonly line: number };
