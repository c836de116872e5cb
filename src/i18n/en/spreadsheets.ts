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
    headerLine: 'Header line',
    none: 'None',
    separator: 'Separator',
    separators: { '\t': 'Tabs', ';': 'Semicolons', '|': 'Bars', ',': 'Commas', ' ': 'Spaces' },
    twoWay: (example: string): string => `Read ${example} as`,
  },

  questions: {
    separator: (line: string): string => `How is “${line}” to be read?`,
    names: (): string => 'Which column holds the players?',
    machine: (column: string): string => `Does “${column}” name the machines?`,
    scores: (): string => 'Which column holds the scores?',
    days: (): string => 'Which column holds the day played?',
    date: (date: string): string => `Which day is ${date}?`,
    thousands: (score: string): string => `Is ${score} thousands, or a decimal?`,
    player: (name: string): string => `Is “${name}” a player?`,
    totals: (): string => 'Are these rows the players’ totals, or the points of that day?',
  },
  answers: {
    yes: 'Yes',
    no: 'No',
    joined: 'Both, as one name',
    'machine-first': 'Machines first, then players',
    'player-each': 'Each column is a player',
    'all-count': 'Each is a score',
    'board-each': 'A board for each',
    'lowest-each': 'A Lowest score board for each',
    thousands: 'Thousands',
    decimal: 'A decimal',
    totals: 'Totals',
    points: 'That day’s points',
  },
  warnings: {
    'too-wide': (): string => 'Only the first 200 columns are read. Import the rest separately.',
    uncalculated: (column: string): string =>
      `“${column}” has formulas with no values. Open and save the file in a spreadsheet first.`,
    'shared-line': (name: string): string => `“${name}” may be several players. Give each a line.`,
    times: (): string => 'This file holds times. Import it on a Fastest time board.',
    'table-below': (row: string): string =>
      `A second table, from “${row}” on, is left out. Tick its rows, or choose its header line.`,
    rounded: (scores: string): string =>
      `Scores are rounded to whole numbers, which makes different ones equal: ${scores}.`,
  },

  destinations: {
    title: 'Where the scores go',
    board: (name: string, rule: string, scores: number): string =>
      `${name} (${rule}): ${count(scores, 'score', 'scores')}`,
    newBoard: 'new board',
    leader: (name: string, value: string): string => `${name} would lead, with ${value}.`,
    oldNames: 'Take old names for the renamed players',
    mode: 'What happens to the board',
    merge: 'Merge',
    replaceBoard: 'Replace the board',
    replaceBoards: 'Replace the boards',
    replaceNote: 'Periods and leagues lose the scores that this takes back.',
    totals: 'On a Total board',
    setTotals: 'Set each total to the file’s',
    addToTotals: 'Add the file’s points',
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
    roles: {
      day: 'Day',
      name: 'Player',
      restOfName: 'Last name',
      board: 'Own board',
      skip: 'Left out',
    },
    line: (line: number, note: string): string => `Line ${number(line)}: ${note}`,
    notes: {
      total: 'looks like a total or an average',
      'split-number': 'a comma splits the number, so check it',
      'not-whole': 'not a whole number. Tick it to round it',
      'other-rule': 'points, but the board of that name keeps times',
      'no-name': 'no name',
      'no-machine': 'no machine, or too long a name for one',
      empty: 'no score',
      rounded: 'rounded to a whole number',
      banned: 'this player is banned',
      outside: 'not part of the table',
      'bad-day': 'not a date. Tick it to import it without one',
      'no-day': 'no date',
      renamed: 'this player has been renamed',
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
    waiting: 'Answer the question above first.',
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
