import { expect, test, vi } from 'vitest';
import { createPostingStore } from '../../../src/state/scores/posting.ts';
import { createServices } from '../../../src/state/services.ts';
import { deskAt } from '../../support/desk.ts';
import { testPlatform } from '../../support/platform.ts';

test('a game counts once from two tabs, and can go under another name after an Undo', async () => {
  const services = await createServices(testPlatform());
  const desk = deskAt(services.hall);
  const result = { id: '7-1000', words: 3, startedAt: services.platform.clock.now() };
  const [here, there] = [1, 2].map(() => createPostingStore(services, Object(result)).getState);
  here().watch();

  await Promise.all([
    here().post('Rok', undefined),
    here().post('Rok', undefined),
    there().post('Nova', undefined),
  ]);
  expect(await desk.ranking('all-time')).toBe('The Best Ever 1000000, Rok 300');
  expect(here().receipt).toEqual({ status: 'saved', name: 'Rok' });

  await desk.undo();
  await vi.waitFor(() => expect(here()).toMatchObject({ receipt: null, earlier: 'undone' }));
  await here().post('Rook', undefined);
  expect(await desk.ranking('all-time')).toBe('The Best Ever 1000000, Rook 300');
});
