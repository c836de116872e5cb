import { expect, test } from 'vitest';
import {
  createUpdatesStore,
  LOOK_EVERY_MS,
  OFFLINE_DELAY_MS,
} from '../../src/state/updates/updates.ts';
import { testPlatform } from '../support/platform.ts';

const settle = () => new Promise((resolve) => setTimeout(resolve));

function open({ isBusy = false, hasNewer = false } = {}) {
  const platform = testPlatform();
  platform.releases.look.mockResolvedValue(hasNewer ? 'newer' : 'same');
  return { ...platform, store: createUpdatesStore(platform, () => isBusy) };
}

test('offline use starts after the first screen, and a release that arrives is only offered', () => {
  const { clock, releases, store } = open();
  expect(releases.onReady).not.toHaveBeenCalled();
  clock.pass(OFFLINE_DELAY_MS);
  releases.onReady.mock.lastCall?.[0]();
  expect(store.getState().isReady).toBe(true);
  expect(releases.take).not.toHaveBeenCalled();
});

test('Reload looks for a release first, and a second press adds nothing', async () => {
  const { releases, store } = open();
  await Promise.all([store.getState().reload(), store.getState().reload()]);
  expect(releases.take).toHaveBeenCalledOnce();
  expect(releases.look).toHaveBeenCalledBefore(releases.take);
});

test('an untended screen keeps looking, and reloads only for a newer release', async () => {
  const { clock, releases, store } = open();
  store.getState().keepCurrent();
  clock.pass(LOOK_EVERY_MS);
  await settle();
  expect(releases.take).not.toHaveBeenCalled();

  releases.look.mockResolvedValue('newer');
  clock.pass(LOOK_EVERY_MS);
  await settle();
  expect(releases.take).toHaveBeenCalledOnce();
});

test('a release that is found after the untended screen was left is not taken', async () => {
  const { clock, releases, store } = open({ hasNewer: true });
  const stop = store.getState().keepCurrent();
  clock.pass(LOOK_EVERY_MS);
  stop();
  clock.pass(LOOK_EVERY_MS);
  await settle();
  expect(releases.look).toHaveBeenCalledOnce();
  expect(releases.take).not.toHaveBeenCalled();
});

test.each(['missed a file', 'crashed'])(
  'an untended screen that %s reloads once the host is back',
  async (fault) => {
    const { clock, releases, store } = open();
    store.getState().keepCurrent();
    releases.look.mockResolvedValue('out-of-reach');
    if (fault === 'crashed') store.getState().reportCrash();
    else releases.onMissingFile.mock.lastCall?.[0]();
    clock.pass(LOOK_EVERY_MS);
    await settle();
    expect(releases.take).not.toHaveBeenCalled();

    releases.look.mockResolvedValue('same');
    clock.pass(LOOK_EVERY_MS);
    await settle();
    expect(releases.take).toHaveBeenCalledOnce();
  },
);

test.each([
  { hasNewer: true, isBusy: false, reloads: 1 },
  { hasNewer: true, isBusy: true, reloads: 0 },
  { hasNewer: false, isBusy: false, reloads: 0 },
])('a missing file: %o', async ({ reloads, ...situation }) => {
  const { releases } = open(situation);
  releases.onMissingFile.mock.lastCall?.[0]();
  await settle();
  expect(releases.take).toHaveBeenCalledTimes(reloads);
});
