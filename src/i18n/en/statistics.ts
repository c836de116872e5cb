export const statistics = {
  empty: 'No games yet. Finish a timed game and it will show here.',
  games: 'Games',
  words: 'Words found',
  best: 'Best game',
  average: 'Average',
  accuracy: 'Accuracy',
  streak: 'Daily streak',
  recent: 'Latest games',
  replay: 'Replay',
};
