import { expect, test } from 'vitest';
import { bringIn, hasScores } from '../../../src/domain/sharing/bringIn.ts';
import { connectToOwnHall } from '../../../src/state/scores/ownHall.ts';
import { deskAt } from '../../support/desk.ts';
import { testPlatform } from '../../support/platform.ts';

const players = (scores: Record<string, number>) => ({
  names: Object.keys(scores),
  values: Object.values(scores),
});
const named = (id: string, name: string, rule, scores, hidden = false) =>
  ({ id, kind: 'named', name, rule, hidden, players: players(scores) }) as const;

test('a browser’s boards meet their namesakes, and the better value stands', async () => {
  const desk = deskAt(connectToOwnHall(testPlatform()));
  await desk.newBoard('rally', 'fastest');
  await desk.newBoard('pin', 'best');
  await desk.score('rally', 'Ann', 800);
  await desk.score('all-time', 'Ann', 50);
  const own = [
    {
      id: 'all-time',
      kind: 'all-time',
      rule: 'total',
      hidden: false,
      players: players({ ann: 70 }),
    } as const,
    {
      id: 'own',
      kind: 'monday',
      rule: 'total',
      hidden: false,
      players: players({ Mo: 107 }),
      bonusAt: 1,
    } as const,
    named('a', 'RALLY', 'fastest', { Ann: 900, Bob: 700 }),
    named('b', 'pin', 'total', { Cy: 1 }, true),
  ];
  await desk.change(bringIn(own, await desk.hall()));

  expect([await desk.ranking('all-time'), await desk.ranking('rally')]).toEqual([
    'The Best Ever 1000000, Ann 70',
    'Bob 700, Ann 800',
  ]);
  expect((await desk.hall()).boards.at(-1)).toMatchObject({
    name: 'pin 2',
    rule: 'total',
    hidden: true,
  });
});

test('an untouched hall has nothing to bring', () => {
  const boards = [{}, { 'The Best Ever': 1_000_000 }, { 'The Best Ever': 5 }];
  expect(boards.map((scores) => hasScores(named('a', 'A', 'total', scores)))).toEqual([
    false,
    false,
    true,
  ]);
});
