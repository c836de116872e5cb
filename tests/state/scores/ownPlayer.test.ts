import { expect, test } from 'vitest';
import { createOwnPlayerStore } from '../../../src/state/scores/ownPlayer.ts';
import { createServices } from '../../../src/state/services.ts';
import { deskAt } from '../../support/desk.ts';
import { testPlatform } from '../../support/platform.ts';

test('a device follows its player through a rename, a merge and their Undo, until it is told another name', async () => {
  const services = await createServices(testPlatform());
  const desk = deskAt(services.hall);
  const own = services.feature(createOwnPlayerStore);
  const { choose } = services.preferences.getState();
  const expectOwn = async (name: string) =>
    expect
      .poll(() => [services.preferences.getState().playerName, own.getState()], { timeout: 10_000 })
      .toEqual([name, await desk.playerId(name)]);

  choose({ playerName: 'ann' });
  await desk.score('first-monday', 'Ann', 5);
  await desk.score('first-monday', 'Bob', 7);
  await expectOwn('Ann');
  await desk.rename('Ann', 'Annie');
  await expectOwn('Annie');
  await desk.merge('Annie', 'Bob');
  await expectOwn('Bob');
  await desk.undo();
  await expectOwn('Annie');

  choose({ playerName: 'Bob' });
  await expectOwn('Bob');
  choose({ playerName: '' });
  expect(own.getState()).toBeUndefined();
});
