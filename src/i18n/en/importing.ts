import { format } from './format.ts';

const { number, count, dateTime } = format;
const players = (amount: number): string => count(amount, 'player', 'players');

export const importing = {
  files: {
    title: 'Spreadsheets',
    importFile: 'Import file',
    paste: 'Paste rows',
    exportCsv: 'Export CSV',
  },

  title: (board: string): string => `Import to: ${board}`,
  pasteField: 'Rows from a spreadsheet',
  pasteNote: 'Copy the names and scores, with or without their headers.',
  preview: 'Preview',
  reading: 'Reading…',
  saving: 'Saving…',
  nameColumn: 'Name column',
  scoreColumn: 'Score column',
  column: (place: number, example: string): string => `${number(place)}: ${example}`,
  sameColumn: 'Choose two different columns.',
  headerLine: (line: number): string => `Line ${number(line)} is taken as the header.`,
  noHeader: 'No header was found.',
  rule: 'Repeated and known names',
  rules: {
    highest: 'Keep the highest score',
    add: 'Add the scores',
    replace: 'Replace with the last',
  },
  summary: (fresh: number, known: number): string =>
    `${number(fresh)} new, ${number(known)} already on the board.`,
  firstRows: 'The first rows, as they will be saved',
  repeated: (names: number): string => `${count(names, 'name', 'names')} repeated`,
  times: (name: string, times: number): string => `${name} appears ${number(times)} times`,
  leftOut: (rows: number): string => `${count(rows, 'row', 'rows')} left out`,
  line: (line: number, cause: string, text: string): string =>
    `Line ${number(line)}: ${cause} (${text})`,
  rowProblems: {
    'no-name': 'no name',
    'long-name': 'name longer than 60 characters',
    empty: 'no score',
    'not-a-number': 'not a number',
    'bad-grouping': 'not a number, as its separators are misplaced',
    'not-whole': 'not a whole number',
    'too-large': 'too large',
    totals: 'a total or an average',
    'split-number': 'a comma splits the number, so put it in quotes',
    'above-header': 'above the header',
  },
  confirm: (amount: number): string => `Import ${players(amount)}`,
  unchanged: 'Nothing was imported.',
  problems: {
    'too-big': 'This is larger than the limit of 10 MB. Split it, and import the parts.',
    'too-many-lines': 'This has more than 1,048,576 lines. Split it, and import the parts.',
    'not-utf8':
      'This file is not UTF-8 text. In your spreadsheet choose Save As, then “CSV UTF-8”, and import that file.',
    'unreadable-file': 'The file could not be opened. It may have been moved, or be in use.',
    'no-rows': 'There are no rows of scores in this.',
    'no-columns':
      'No column of names with a column of scores was found. Put a comma, semicolon or tab between each name and its score.',
  },
  openQuote: (line: number): string =>
    `Line ${number(line)}: a quote is never closed, or closes in the middle of a cell. Correct that line and try again.`,
  cutShort: (at: number): string =>
    `The import of ${dateTime(at)} was interrupted when its tab closed. None of it was saved, and the earlier scores are whole. Import the file again.`,
  finishedUnseen: (at: number): string =>
    `The import of ${dateTime(at)} was saved in full before its tab closed. There is no need to repeat it.`,
};
