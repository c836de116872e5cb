import { format } from './format.ts';

const { number, count, seconds } = format;
// Not imported from game.ts: sharing it would split that file off, and add to the first download.
const words = (amount: number): string => count(amount, 'word', 'words');

export const gameOver = {
  title: 'Game over',
  practiceTitle: 'Practice finished',
  wordsFound: (found: number): string => (found === 1 ? 'word found' : 'words found'),
  best: (best: number): string => `Personal best: ${words(best)}`,
  newBest: (best: number): string => `New personal best: ${words(best)}!`,
  won: (own: number, rival: number): string => `You won, ${number(own)} to ${number(rival)}!`,
  lost: (own: number, rival: number): string =>
    `Your rival won, ${number(rival)} to ${number(own)}.`,
  drawn: (each: number): string => `A draw, at ${words(each)} each.`,
  playAgain: 'Play again',
  changeOptions: 'Change options',
  missed: 'The one that got away',
  missedPath: (word: string, row: number, column: number): string =>
    `The path of ${word}, from row ${number(row)}, column ${number(column)}`,
  chart: 'Life over time',
  chartText: (finds: number, misses: number, lasted: number): string =>
    `${count(finds, 'find', 'finds')} and ${count(misses, 'miss', 'misses')} in ${seconds(lasted)}`,
  find: 'Find',
  miss: 'Miss',
  rival: 'Rival',
  wordTimes: 'Your words',
  noWords: 'None this time. Practice has hints and no clock.',
  challenge: 'Challenge a friend',
  challengeNote: 'They get the same boards, and race your ghost.',
  challengeLink: 'Challenge link',
  post: 'Join the score board',
  name: 'Your name',
  postPoints: (points: number): string => `Add ${count(points, 'point', 'points')}`,
  posted: (points: number, name: string): string =>
    `${count(points, 'point', 'points')} added for ${name}.`,
  seeBoard: 'See the board',
};
