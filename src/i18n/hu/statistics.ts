import type { statistics as english } from '../en/statistics.ts';

export const statistics: typeof english = {
  empty: 'Még nincs eredményed. Játssz végig egy időre menő játékot, és itt megjelenik.',
  games: 'Játékok',
  words: 'Megtalált szavak',
  best: 'Legjobb játék',
  average: 'Átlag',
  accuracy: 'Pontosság',
  streak: 'Napi sorozat',
  recent: 'Legutóbbi játékok',
  replay: 'Ismétlés',
};
