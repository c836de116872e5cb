import { format, words } from './format.ts';

const { number, count, seconds, duration } = format;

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
  noWords: 'None this time.',
  tryPractice: 'Practice has hints and no clock.',
  startsAtRing: 'It starts at the ring.',
  nextIsClassic: 'That is a Classic game, on new boards.',
  replay: 'Replay',
  replayNote: 'Replay: only the first try on these boards counts.',
  reply: 'Tell your rival',
  replyNote: 'This link shows them both results, and offers a rematch.',
  shareResult: 'Share result',
  lessonTitle: 'All done',
  columns: ['Word', 'Time', 'Hints', 'Misses'],
  copyResult: 'Copy result',
  effort: (time: number, hints: number, misses: number): string =>
    `${duration(time)}, ${count(hints, 'hint', 'hints')}, ${count(misses, 'miss', 'misses')}`,
  bestLesson: (time: number, hints: number): string =>
    `Best lesson: ${duration(time)}, ${count(hints, 'hint', 'hints')}`,
  newBestLesson: 'Your best on this list!',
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
