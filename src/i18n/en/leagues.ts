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
  hallBoards: 'The whole hall',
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
  empty: 'Nobody has a score on these boards in these days.',
  doesNotCount: 'does not count',
  rules: {
    board: (points: string): string =>
      `Points on each board, from first place: ${points}, and then one less a place.`,
    byPlayers:
      'On each board the winner gets as many points as the round has players, and each place after that one less.',
    bonus: 'More than twice the second score earns one more.',
    round: (points: string): string =>
      `Points for a round, from first place: ${points}, and then one less a place.`,
    ties: 'Tied players split the points of their places.',
  },
  plan: {
    highScores: (days: number, best: number | null): string =>
      `The best scores of ${count(days, 'day', 'days')}. ${best ? `Each player’s best ${count(best, 'board counts', 'boards count')}.` : 'Every board counts.'}`,
    nights: (nights: number, weekday: string): string => count(nights, weekday, `${weekday}s`),
    weeks: (weeks: number): string => count(weeks, 'week', 'weeks'),
    rounds: (best: number | null): string =>
      best ? `the best ${count(best, 'counts', 'count')}` : 'every round counts',
    final: (players: number, day: string, isOneNight: boolean): string =>
      `the top ${number(players)} play the final ${isOneNight ? 'on' : 'from'} ${day}`,
    sentence: (text: string): string => `${text}.`,
  },
  round: (round: number): string => `Round ${number(round)}`,
  final: 'Final',
  cut: 'The last place in the final',
  back: 'Back to the table',
  toBoard: 'Open the board',
  tips: {
    title: 'Play next',
    unplayed: (board: string, points: number): string =>
      `${board}: not played yet, up to ${count(points, 'point', 'points')}.`,
    beat: (board: string, value: string, rank: number): string =>
      `${board}: beat ${value} for ${place(rank)}.`,
  },
  upset: {
    title: 'This changes a league’s result',
    champion: (names: string): string => `It changes the champion of ${names}.`,
    finalists: (names: string): string => `It changes who plays the final of ${names}.`,
    anyway: 'Change it anyway',
  },
  crown: 'Crown the champion',
  approveFirst: 'The champion can be crowned once no score of this league awaits approval.',
  hiddenNote: 'This league is hidden from guests and from the wall.',
  hiddenByBoard:
    'One of this league’s boards is hidden, so guests and the wall do not see the league.',
  unknownTitle: 'No such league',
  unknown: 'This hall shows no league at this address.',

  newLeague: 'New league',
  edit: 'Edit league',
  hide: 'Hide league',
  show: 'Show league',
  runAgain: 'Run again',
  exportCsv: 'Export CSV',
  form: {
    name: 'League name',
    first: 'First day',
    last: 'Last day',
    points: 'Points by place',
    pointsNote: 'After the last number, each place gets one point less.',
    boardsThatCount: 'Boards that count',
    all: 'All',
    format: 'Format',
    highScores: 'High scores',
    season: 'Season',
    oneNight: 'One night a week',
    roundsThatCount: 'Rounds that count',
    finalists: 'Finalists',
    noFinal: 'No final',
    bonus: 'Bonus for doubling the second score',
    boardPoints: 'Points by place on a board',
    byPlayers: 'As many as there are players',
    seasonPoints: 'Points by place in a round',
    chooseNone: 'Choose none',
    noBoards: 'A league is played on your own boards. First make one with “New board”.',
    mendFirst: 'Something above needs changing first.',
    create: 'Create league',
    problems: {
      'no-boards': 'Choose at least one board.',
      'no-day': 'Choose a day.',
      'ends-first': 'The last day cannot be before the first.',
      'bad-points': 'Type up to 100 whole numbers from 0 to 1,000,000, like this: 100, 90, 85.',
      'points-rise': 'A lower place cannot get more points than the one above it.',
      'bad-count': 'Type a whole number from 1 up, or leave it empty.',
      'too-long': 'A season can last up to 104 weeks.',
      'no-rounds': 'A final needs at least one week before it.',
    },
  },
};
