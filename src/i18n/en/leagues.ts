import { format } from './format.ts';

const { number, count } = format;
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const place = (rank: number): string => number(rank) + (ENDINGS[ordinals.select(rank)] ?? 'th');

export const leagues = {
  hall: 'The hall',
  toHall: 'Back to the hall',
  you: 'You',
  ownPlace: (rank: number, players: number): string => `You: ${place(rank)} of ${number(players)}`,
  machines: 'Machines',
  noLeader: 'No score yet',
  lists: { current: 'Leagues', past: 'Past leagues' },

  begins: (day: string): string => `Begins on ${day}`,
  daysLeft: (days: number): string => `${count(days, 'day', 'days')} left`,
  lastDayToday: 'Ends tonight',
  closing: 'Over, once the last scores are approved',
  ended: (day: string): string => `Ended on ${day}`,
  leading: 'In the lead',
  champions: (amount: number): string => (amount > 1 ? 'Champions' : 'Champion'),
  points: (amount: number): string => count(amount, 'point', 'points'),
  place,

  standings: 'League standings',
  empty: 'Nobody has a score on these machines in these days.',
  doesNotCount: 'does not count',
  rules: (points: readonly number[], best: number | null): string =>
    `On each machine the first places get ${points.map((each) => number(each)).join(', ')} points, and each place after that one less. ${
      best === null
        ? 'Every machine counts.'
        : `Of each player’s machines, the best ${best === 1 ? 'one counts' : `${number(best)} count`}.`
    }`,
  hiddenNote: 'This league is hidden from guests and from the wall.',
  hiddenByBoard:
    'One of this league’s boards is hidden, so guests and the wall do not see the league.',
  unknownTitle: 'No such league',
  unknown: 'This hall shows no league at this address.',

  newLeague: 'New league',
  edit: 'Edit league',
  hide: 'Hide league',
  show: 'Show league',
  runAgain: 'Run again next month',
  exportCsv: 'Export CSV',
  form: {
    name: 'League name',
    first: 'First day',
    last: 'Last day',
    points: 'Points by place',
    pointsNote: 'After the last number, each place gets one point less.',
    boardsThatCount: 'Boards that count',
    all: 'All',
    countNote: 'With 3, only each player’s three best boards are added up.',
    chooseAll: 'Choose all',
    chooseNone: 'Choose none',
    noMachines: 'A league is played on your own boards. First make one with “New board”.',
    mendFirst: 'Something above needs changing first.',
    create: 'Create league',
    save: 'Save',
    problems: {
      'no-boards': 'Choose at least one board.',
      'too-many-boards': 'A league can have up to 40 boards.',
      'no-day': 'Choose a day.',
      'ends-first': 'The last day cannot be before the first.',
      'bad-points': 'Type up to 100 whole numbers from 0 to 1,000,000, like this: 100, 90, 85.',
      'points-rise': 'A lower place cannot get more points than the one above it.',
      'bad-count':
        'Type a number from 1 to the number of chosen boards, or leave it empty for all.',
    },
  },
};
