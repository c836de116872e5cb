import { format } from './format.ts';

const { number, signed, count, dateTime } = format;
const players = (amount: number): string => count(amount, 'player', 'players');

export const scores = {
  titles: { allTime: 'Hall of fame', monday: 'Monday board' },
  boardPicker: 'Boards',
  boards: { allTime: 'All-time', monday: 'Monday' },
  ranking: 'Ranking',
  headers: { rank: 'Rank', name: 'Name', score: 'Score' },
  openWall: 'Wall display',
  actions: 'Actions',
  search: 'Search',
  empty: 'Nobody is on this board yet. The first score takes the top spot.',
  noMatch: 'No name on this board has that in it.',
  range: (first: number, last: number, total: number): string =>
    `${number(first)}–${number(last)} of ${players(total)}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
  edit: (name: string): string => `Edit ${name}`,
  remove: (name: string): string => `Remove ${name}`,

  player: 'Player',
  points: 'Points',
  add: 'Add',
  willAdd: (name: string, score: number): string =>
    `${name} has ${number(score)}. The points are added to that.`,
  notSaved: (name: string, points: number): string => `Not saved (${name}, ${signed(points)})`,
  nameProblems: {
    'no-name': 'Enter a name.',
    'long-name': 'A name can have up to 60 characters.',
  },
  refusals: {
    'out-of-range':
      'A score would be too large: the limit is 9,007,199,254,740,991 either side of zero. Nothing was changed.',
    'board-full':
      'A board holds up to 100,000 players, and this would pass that. Nothing was changed.',
    'player-gone': 'That player was renamed or removed in another tab. Nothing was changed.',
    'name-taken': 'That name is already on the board.',
    'bonus-repeated': 'The bonus has already been applied today.',
    'nobody-there': 'Nobody is on the Monday board yet.',
    overtaken:
      'Another tab made a change first, so nothing was undone. Look at it, then try again.',
    'cannot-undo': 'This change can no longer be undone. The scores are as shown.',
  },

  editing: {
    name: 'New name',
    rename: 'Rename',
    score: 'New score',
    replace: 'Replace score',
    taken: (name: string, score: number): string =>
      `${name} is already on the board, with ${number(score)}. How should the two be merged?`,
    merges: {
      highest: (score: number): string => `Keep the highest: ${number(score)}`,
      add: (score: number): string => `Add them up: ${number(score)}`,
      replace: (score: number): string => `Keep the renamed player’s: ${number(score)}`,
    },
  },

  history: {
    title: 'History',
    undo: 'Undo',
    nothing: 'No changes yet.',
    nothingToUndo: 'Nothing to undo.',
    undone: (at: number): string => `Undone ${dateTime(at)}`,
    kept: (changes: number): string =>
      `The latest ${number(changes)} changes are kept, and can be undone one by one.`,
    enter: (name: string, points: number, score: number): string =>
      `${name} ${signed(points)}, now ${number(score)}`,
    game: (name: string, points: number): string =>
      `${name} ${signed(points)} from the word search`,
    replace: (name: string, was: number, score: number): string =>
      `${name}: ${number(was)} replaced with ${number(score)}`,
    remove: (name: string, score: number): string => `${name} removed, with ${number(score)}`,
    rename: (from: string, to: string): string => `${from} renamed to ${to}`,
    merge: (from: string, into: string): string => `${from} merged into ${into}`,
    bonus: (amount: number): string => `Monday bonus for ${players(amount)}`,
    'new-monday': (amount: number): string => `New Monday, ${players(amount)} cleared`,
    import: (amount: number): string => `${players(amount)} imported`,
  },

  monday: {
    title: 'End of the day',
    bonus: 'Apply Monday bonus',
    neverApplied: 'Adds 100 to every score. Not applied yet.',
    lastApplied: (at: number): string => `Adds 100 to every score. Last applied ${dateTime(at)}.`,
    againTitle: 'Apply the bonus again?',
    againNote: 'It has already been applied today. Everyone would get another 100.',
    again: 'Apply it again',
    startNew: 'Start a new Monday',
  },

  backup: {
    title: 'Backup',
    make: 'Back up',
    restore: 'Restore',
    never: 'No backup has been made yet.',
    last: (at: number): string => `Last backup: ${dateTime(at)}.`,
    persistent: 'This browser has agreed to keep the data.',
    erasable:
      'This browser may erase the data if space runs low or it goes unused. Back up weekly.',
    made: {
      whole: 'Backup downloaded.',
      partial:
        'Backup downloaded, with all the scores. Some other data could not be read and is left out.',
    },
    confirmTitle: 'Restore this backup?',
    contents: (at: number, allTime: number, monday: number): string =>
      `Made ${dateTime(at)}, with ${players(allTime)} on the all-time board and ${number(monday)} on the Monday board.`,
    warning:
      'It replaces both boards, the history, game results, settings and the pizza plan. This cannot be undone.',
    backUpFirst: 'Back up first',
    confirm: 'Replace everything',
    restored: {
      whole: 'Backup restored.',
      partial: 'Scores and results are restored, but some settings could not be saved.',
    },
    problems: {
      'not-a-backup': 'This file is not an Arcade Night backup. Nothing was changed.',
      'too-big': 'This file is larger than any backup can be. Nothing was changed.',
      unreadable: 'This backup is damaged or cut short. Nothing was changed.',
      newer:
        'This backup comes from a newer version. Reload to update the app. Nothing was changed.',
    },
  },
};
