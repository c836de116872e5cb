import { expect, test, vi } from 'vitest';
import { fail, ok } from '../../../src/domain/result.ts';
import { createHallService } from '../../../src/state/scores/hallConnection.ts';
import { withLastPages } from '../../../src/state/sharing/sharedHall.ts';
import { createLocalStore } from '../../../src/state/storage/localStore.ts';
import { testPlatform } from '../../support/platform.ts';

test('a host that is out of reach is taken to be what it was, and one that answers is believed', async () => {
  const platform = testPlatform();
  const seen: boolean[] = [];
  for (const answer of [true, undefined, false, undefined]) {
    platform.host.isSharing = async () => answer;
    const hall = createHallService(platform);
    await new Promise((resolve) => setTimeout(resolve));
    seen.push(hall.mode.getState().isShared);
  }
  expect(seen).toEqual([true, true, false, false]);
});

test('a first visit whose host does not answer gets no hall until it does', async () => {
  const platform = testPlatform();
  platform.host.isSharing = async () => undefined;
  platform.host.connect.mockResolvedValue({ watch: (_, tell) => tell(ok('shared hall')) });
  const listener = vi.fn();
  createHallService(platform).watch({ view: 'hall' }, listener);
  await vi.waitFor(() => expect(listener).toHaveBeenCalledWith(fail('not-loaded')));

  platform.host.isSharing = async () => true;
  platform.clock.pass(2000);
  await vi.waitFor(() => expect(listener).toHaveBeenLastCalledWith(ok('shared hall')));
  expect(listener).toHaveBeenCalledTimes(2);
});

test('a tab reloads when another has found that the host now shares its hall', async () => {
  const platform = testPlatform();
  createHallService(platform);
  platform.host.isSharing = async () => true;
  await vi.waitFor(() => expect(platform.storage.items.size).toBe(1));
  platform.storage.announce('arcade-night:shared');
  await new Promise((resolve) => setTimeout(resolve));
  expect(platform.releases.apply).not.toHaveBeenCalled();

  createHallService(platform);
  await vi.waitFor(() => expect(platform.storage.getItem('arcade-night:shared')).toContain('true'));
  platform.storage.announce('arcade-night:shared');
  await vi.waitFor(() => expect(platform.releases.apply).toHaveBeenCalledOnce());
});

test('a page opened in an outage gets the last standings, but none that a removed attendant saw', () => {
  const { storage } = testPlatform();
  const standings = { view: 'standings', board: 'back', limit: 25 } as const;
  /** One visit, on which the server gives this outcome. */
  function visit(query, outcome) {
    const listener = vi.fn();
    const watch = (_, tell) => (tell(outcome), () => {});
    withLastPages({ watch }, createLocalStore(storage))(query, listener);
    return listener.mock.calls.flat();
  }
  visit({ view: 'hall' }, ok({ role: 'attendant' }));
  visit(standings, ok('rows'));
  expect(visit(standings, fail('offline'))).toEqual([ok('rows'), fail('offline')]);
  visit({ view: 'hall' }, ok({ role: 'guest' }));
  expect(visit(standings, fail('offline'))).toEqual([fail('offline')]);
});
