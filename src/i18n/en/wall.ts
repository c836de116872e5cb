import { format } from './format.ts';

export const wall = {
  leave: 'Back to the score board',
  fullScreen: 'Full screen',
  show: 'Show',
  everyBoard: 'Every board',
  everyPeriod: 'Each in turn',
  pause: 'Stay on this page',
  resume: 'Turn the pages again',
  paused: 'Staying on this page',
  next: (title: string): string => `Next: ${title}`,

  kinds: {
    best: 'High scores',
    total: 'Most points',
    fastest: 'Fastest times',
    lowest: 'Lowest scores',
  },
  players: (amount: number): string => format.count(amount, 'player', 'players'),
  noBoard: 'There is no board to show here. It may be hidden.',
  join: 'Scan to join in',
  noConnection: 'No connection, so these scores may be out of date. Trying again…',
  noSocket: 'This network or a proxy is blocking WebSockets, so the scores cannot be updated.',

  leaders: 'Who leads',
  league: 'League',
  closing: 'Checking the last scores',
  climbs: 'Latest climbs',
  climbed: (from: number, to: number): string =>
    `from #${format.number(from)} to #${format.number(to)}`,
  entered: (to: number): string => `new at #${format.number(to)}`,

  records: { all: 'New record!', month: 'Best this month!', today: 'Best today!' },
  beaten: (value: string): string => `The one to beat was ${value}`,
};
