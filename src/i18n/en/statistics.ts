import { format } from './format.ts';

export const statistics = {
  empty: 'No games yet. Finish a timed game or a daily puzzle, and it will show here.',
  games: 'Timed games',
  words: 'Words found',
  best: 'Best game',
  average: 'Average',
  accuracy: 'Accuracy',
  streak: 'Daily streak',
  longestStreak: 'Longest streak',
  puzzles: 'Puzzles solved',
  spread: 'Timed games by medal',
  noMedal: 'No medal',
  fromWords: (medal: string, words: number): string => `${medal}, ${format.number(words)}+ words`,
  dailies: 'Your dailies',
  monthBefore: 'Previous month',
  monthAfter: 'Next month',
  puzzleSolved: 'Puzzle solved',
  timedPlayed: 'Timed daily played',
  open: (when: string): string => `Open the game of ${when}`,
  recent: 'Latest games',
  replay: 'Replay',
};
