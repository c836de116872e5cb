import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { everySlide, lapOf } from '../../../src/domain/wall/lap.ts';
import { leaderPages } from '../../../src/domain/wall/slides.ts';

const named = (name: string, length: number) => Array.from({ length }, (_, index) => name + index);

function hallOf(leaders: number, leagues: number, played: number, quiet: number) {
  const boards = [...named('quiet', quiet), ...named('played', played)].map((name) => ({
    slides: [name, `${name} month`],
    isPlayedToday: name.startsWith('played'),
  }));
  return { leaders: named('leaders', leaders), leagues: named('league', leagues), boards };
}

test('a small hall shows everything in each lap, in its own order', () => {
  expect(lapOf(hallOf(1, 1, 1, 1), 7).join()).toBe(
    'leaders0,league0,quiet0,quiet0 month,played0,played0 month',
  );
});

test('a large hall shows its leaders, its leagues, today’s boards, and the others in turn', () => {
  const hall = hallOf(1, 2, 4, 20);
  const start = ['leaders0', 'league0', 'league1'];
  expect(lapOf(hall, 0)).toEqual([...start, ...named('played', 4), ...named('quiet', 5)]);
  expect(lapOf(hall, 1)).toEqual([
    ...start,
    ...named('played', 4).map((name) => `${name} month`),
    ...named('quiet', 10).slice(5),
  ]);
});

test('whatever the hall, a lap has at most twelve different slides, and each slide has its turn', () => {
  fc.assert(
    fc.property(fc.nat(9), fc.nat(40), fc.nat(60), fc.nat(60), (...counts) => {
      const hall = hallOf(...counts);
      const laps = Array.from({ length: 60 }, (_, lap) => lapOf(hall, lap));
      expect(laps.filter((lap) => lap.length > 12 || new Set(lap).size < lap.length)).toEqual([]);
      expect([...new Set(laps.flat())].toSorted()).toEqual(everySlide(hall).toSorted());
    }),
    { seed: 1 },
  );
});

test.each([
  [24, [24]],
  [25, [13, 12]],
  [49, [17, 16, 16]],
])('%i machines make pages of %j', (machines, sizes) => {
  expect(leaderPages(named('machine', machines)).map(({ length }) => length)).toEqual(sizes);
});
