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
  back: 'Main menu',
  missed: 'The word you were looking for',
  missedPath: (word: string, row: number, column: number): string =>
    `The path of ${word}, from row ${number(row)}, column ${number(column)}`,
  chart: 'Your life bar over time',
  chartText: (finds: number, misses: number, lasted: number): string =>
    `${count(finds, 'word', 'words')} and ${count(misses, 'mistake', 'mistakes')} in ${seconds(lasted)}`,
  find: 'Word found',
  miss: 'Mistake',
  rival: 'Rival',
  wordTimes: 'Your words',
  noWords: 'None this time.',
  tryPractice: 'Practice has hints and no clock.',
  pathNote: 'Follow the line from the circled letter.',
  nextIsClassic: 'Playing again gives you new words, in an ordinary timed game.',
  replay: 'Replay',
  replayNote: 'You have played these boards before, so only your first try counts.',
  firstTry: (found: number): string => `It holds your first try: ${words(found)}.`,
  medalTakes: (medal: string, needed: number): string => `${medal} takes ${words(needed)}.`,
  reply: 'Tell your rival',
  replyNote: 'This link shows them both results, and offers a rematch.',
  shareResult: 'Share result',
  lessonTitle: 'All done',
  columns: ['Word', 'Time', 'Hints', 'Mistakes'],
  copyResult: 'Copy result',
  effort: (time: number, hints: number, misses: number): string =>
    `${duration(time)}, ${count(hints, 'hint', 'hints')}, ${count(misses, 'mistake', 'mistakes')}`,
  bestLesson: (time: number, hints: number): string =>
    `Best lesson: ${duration(time)}, ${count(hints, 'hint', 'hints')}`,
  newBestLesson: 'Your best on this list!',
  challenge: 'Challenge a friend',
  challengeNote: 'They get the same boards, and see your score beside theirs as they play.',
  challengeLink: 'Challenge link',
  post: 'Join the score board',
  name: 'Your name',
  nameNote: 'It is copied with your result, for your teacher.',
  postPoints: (points: number): string => `Add ${count(points, 'point', 'points')}`,
  posted: (points: number, name: string): string =>
    `${count(points, 'point', 'points')} added for ${name}.`,
  seeBoard: 'See the board',
};
