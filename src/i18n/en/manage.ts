import { format } from './format.ts';

const { count, dateTime } = format;

export const manage = {
  board: {
    title: 'This board',
    name: 'Name of this board',
    rename: 'Rename',
    place: 'Position in the list',
    first: 'First',
    after: (board: string): string => `After ${board}`,
    hidesLeagues: (names: string): string =>
      `While this board is hidden, so are its leagues: ${names}.`,
    hide: 'Hide this board',
    show: 'Show this board again',
  },

  hall: {
    title: 'The hall',
    name: 'Name on the wall',
    save: 'Save',
    timeZone: 'Time zone',
    note: 'A day at the hall ends at 05:00 in this time zone.',
  },

  backup: {
    title: 'Backup',
    make: 'Back up',
    restore: 'Restore',
    never: 'No backup has been made yet.',
    last: (at: number): string => `Last backup: ${dateTime(at)}.`,
    onServer: 'Scores are stored on the server. Keep a backup on another device too.',
    persistent: 'This browser has agreed to keep the data.',
    erasable:
      'This browser may erase the data if space runs low or it goes unused. Back up weekly.',
    made: {
      whole: 'Backup downloaded.',
      partial:
        'Backup downloaded, with all the scores. Some other data could not be read and is left out.',
    },
    confirmTitle: 'Restore this backup?',
    contents: (at: number, boards: number, changes: number): string =>
      `Made ${dateTime(at)}. It has ${count(boards, 'board', 'boards')}, and ${count(changes, 'change', 'changes')} in its history.`,
    warning:
      'It replaces every board, the history, game results, word lists, settings and the pizza plan.',
    hallWarning: 'It replaces every board and the history.',
    gameWarning: 'Your unfinished word search will be lost.',
    working: 'Working…',
    copyOnServer: 'The server first keeps the present hall among its backups, so you can go back.',
    copyAsDownload: 'What it replaces is downloaded first, so you can go back.',
    raceWarning: 'Any open race is closed.',
    waitingWarning: (amount: number): string =>
      `${count(amount, 'score', 'scores')} from guests will be declined, since the backup lacks the board.`,
    noCopy: 'The present hall is damaged, so no copy of it can be kept. Replace it anyway?',
    confirmWithoutCopy: 'Replace it without a copy',
    reading: 'Checking the backup…',
    restoring: 'Restoring…',
    confirm: 'Replace everything',
    restored: {
      whole: 'Backup restored.',
      partial:
        'The scores are restored. Some other data was left as it is: it comes from a newer version, or could not be saved.',
    },
    problems: {
      'not-a-backup': 'This file is not an Arcade Night backup. Nothing was changed.',
      'bad-name':
        'This backup holds a name that is blank, too long or has hidden characters. Nothing was changed.',
      'too-big': 'This file is larger than any backup can be. Nothing was changed.',
      unreadable: 'This backup is damaged or cut short. Nothing was changed.',
      newer:
        'This backup comes from a newer version. Reload to update the app. Nothing was changed.',
    },
  },
};
