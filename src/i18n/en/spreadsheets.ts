import { format } from './format.ts';

const { number, count, dateTime } = format;

export const spreadsheets = {
  files: {
    title: 'Spreadsheets',
    note: 'Excel workbooks, CSV and typed lists. You see every row before anything changes.',
    importFile: 'Import file',
    paste: 'Paste rows',
    exportCsv: 'Export CSV',
    exportAll: 'Export all boards',
    headers: { machine: 'Machine', kind: 'Kind' },
  },

  title: 'Import scores',
  pasteField: 'Rows from a spreadsheet',
  pasteNote: 'Copy the names and scores, with or without their headers, or type one player a line.',
  preview: 'Preview',
  reading: 'Reading…',
  saving: 'Saving…',
  column: (place: number, header: string): string => header || `Column ${number(place)}`,

  options: {
    sheet: 'Sheet',
    turn: 'Swap rows and columns',
    boardEach: 'A board for each column',
    headerLine: 'Header line',
    none: 'None',
    separator: 'Separator',
    separators: { '\t': 'Tabs', ';': 'Semicolons', '|': 'Bars', ',': 'Commas', ' ': 'Spaces' },
    twoWay: (example: string): string => `Read ${example} as`,
    thousands: 'Thousands',
    decimal: 'A decimal',
  },

  doubts: {
    'no-names': 'No column looks like names. Choose “Player” in a column’s head.',
    'no-scores': 'No column looks like scores. Choose “Score” in a column’s head.',
    'too-wide': 'Only the first 200 columns are read. Import any others from a second file.',
    'table-beside': (column: string): string =>
      `A second table begins at “${column}”, and is left out. To import it instead, choose its columns in their heads.`,
    'time-of-day': (column: string): string =>
      `“${column}” was taken for lap times, but may hold times of day.`,
    uncalculated: (column: string): string =>
      `“${column}” has formulas with no values. Open and save the file in a spreadsheet first.`,
    'shared-line': (line: string): string =>
      `Line ${line} may hold several players. Give each a line of their own.`,
    times:
      'This file holds times, but this board counts points. Import it on a Fastest time board.',
    'typed-list':
      'The commas were taken as part of the numbers. If they separate the cells, say so below.',
    'two-names': (taken: string, other: string): string =>
      `Two columns could be the names: “${taken}” was taken, not “${other}”.`,
    'two-scores': (taken: string, other: string): string =>
      `Two columns could be the scores: “${taken}” was taken, not “${other}”.`,
    'maybe-wide': (column: string): string =>
      `Only “${column}” was taken. Is each column a machine?`,
    'maybe-machine': (column: string): string =>
      `“${column}” is left out. If it names machines, choose “Machine” in its head.`,
    'table-below': (line: string): string =>
      `Line ${line} begins a second table, which is left out. Tick its rows, or choose its header line.`,
    rounded: (scores: string): string =>
      `${scores} scores have decimals, and are rounded. Lap times need a Fastest time board.`,
    thousands: (example: string): string =>
      `${example} was read as thousands. If it is a decimal, say so below.`,
  },

  destinations: {
    title: 'Where the scores go',
    board: (name: string, rule: string, scores: number): string =>
      `${name} (${rule}): ${count(scores, 'score', 'scores')}`,
    newBoard: 'new board',
    mode: 'What happens to the board',
    merge: 'Merge',
    replaceBoard: 'Replace the board',
    replaceBoards: 'Replace the boards',
    replaceNote: 'Periods and leagues lose the scores that this takes back.',
    totals: 'On a Total board',
    setTotals: 'Set each total to the file’s',
    addToTotals: 'Add the file’s points',
    totalsOrPoints:
      'On a Total board, are these rows the players’ totals, or the points of that day?',
    areTotals: 'Totals',
    arePoints: 'That day’s points',
    totalsHaveNoDay: 'Totals get no day, and count for All time only.',
    again: (rows: number): string =>
      `Add again the ${count(rows, 'row', 'rows')} that the hall has already`,
    day: 'Day played',
    noDay: 'Without a day, the scores count for All time only.',
  },

  rows: {
    title: 'Rows of the file',
    tickPage: 'All rows on this page',
    range: (first: number, last: number, all: number): string =>
      `${number(first)}–${number(last)} of ${count(all, 'row', 'rows')}`,
    columnsShown: 'Columns shown',
    columns: (first: number, last: number, all: number): string =>
      `${number(first)}–${number(last)} of ${number(all)}`,
    takenFor: (column: string): string => `${column} is taken for`,
    roles: { name: 'Player', restOfName: 'Last name', board: 'Own board', skip: 'Left out' },
    line: (line: number, note: string): string => `Line ${number(line)}: ${note}`,
    notes: {
      total: 'looks like a total or an average',
      'maybe-total': 'taken for a player, but could be a total',
      title: 'looks like a title',
      'split-number': 'a comma splits the number, so check it',
      'not-whole': 'not a whole number. Tick it to round it',
      'other-rule': 'points, but the board of that name keeps times',
      'no-name': 'no name',
      'no-machine': 'no machine, or too long a name for one',
      empty: 'no score',
      'above-header': 'above the header',
      header: 'taken for a header',
      rounded: 'rounded to a whole number',
      banned: 'this player is banned',
      'second-table': 'part of a second table',
    },
  },

  summary: {
    counts: (added: number, changed: number, unchanged: number): string =>
      `${number(added)} new, ${number(changed)} changed, ${number(unchanged)} unchanged.`,
    removed: (players: number): string => `${number(players)} removed.`,
    all: (scores: number, players: number, boards: number): string =>
      `${count(scores, 'score', 'scores')} of ${count(players, 'player', 'players')} on ${count(boards, 'board', 'boards')}.`,
    repeats: 'Where a name repeats, its highest score becomes the total.',
    leftOut: (rows: number): string => `${count(rows, 'row', 'rows')} left out.`,
    none: 'No row is ticked.',
    skipped: (rows: number): string =>
      `${count(rows, 'row', 'rows')} skipped, which the hall has already.`,
    changesNothing: 'This would change nothing, so there is nothing to import.',
  },
  confirm: (players: number): string => `Import ${count(players, 'player', 'players')}`,
  confirmScores: (scores: number): string => `Import ${count(scores, 'score', 'scores')}`,

  nothingImported: 'Nothing was imported.',
  problems: {
    'too-big':
      'This is past the limit of 10 MB or 1,048,576 lines. Split it, and import the parts.',
    'workbook-too-big':
      'This workbook is past the limit of 64 MB unpacked or of 10 million cells. Copy the scores to a new one, and import that.',
    'too-slow':
      'This file took over a minute to open. Save the scores as “CSV UTF-8”, and import that.',
    'not-utf8':
      'This file is not UTF-8 text. In your spreadsheet choose Save As, then “CSV UTF-8”, and import that file.',
    'not-a-workbook':
      'This is not an Excel workbook, or it is damaged. Save it again as .xlsx or “CSV UTF-8”, and import that.',
    xls: 'This is an old Excel file, or one with a password. In Excel choose Save As, then “Excel Workbook (.xlsx)” with no password.',
    ods: 'This is an OpenDocument file. In LibreOffice choose Save As, then “Excel (.xlsx)”, and import that.',
    numbers:
      'This is a Numbers file. In Numbers choose File, Export To, Excel, and import the .xlsx file.',
    'reader-failed':
      'The file could not be read. It may have been moved, or be in use. If it is not, reload this page and try again.',
    'no-rows': 'There are no rows of scores in this.',
    'no-columns':
      'No names with scores were found. Put a space, comma, semicolon or tab between each name and its score.',
  },
  openQuote: (line: number): string =>
    `Line ${number(line)}: a quote is never closed. Correct that line and try again.`,
  cutShort: {
    lost: (at: number): string =>
      `The import of ${dateTime(at)} was interrupted when its tab closed. None of it was saved, and the earlier scores are safe. Import the file again.`,
    saved: (at: number): string =>
      `The import of ${dateTime(at)} was saved in full before its tab closed. There is no need to repeat it.`,
    unknown: (at: number): string =>
      `The import of ${dateTime(at)} was cut short when its tab closed. If the history shows it, all of it was saved. If not, none was.`,
  },
};
