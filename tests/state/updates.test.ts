import { expect, test } from 'vitest';
import {
  createUpdatesStore,
  CHECK_EVERY_MS,
  REGISTER_WORKER_AFTER_MS,
} from '../../src/state/updates/updates.ts';
import { testPlatform } from '../support/platform.ts';

const settle = () => new Promise((resolve) => setTimeout(resolve));

function open({ isBusy = false, hasNewer = false } = {}) {
  const platform = testPlatform();
  platform.releases.check.mockResolvedValue(hasNewer ? 'newer' : 'same');
  return { ...platform, store: createUpdatesStore(platform, () => isBusy) };
}

test('offline use starts after the first screen, and a release that arrives is only offered', () => {
  const { clock, releases, store } = open();
  expect(releases.onReady).not.toHaveBeenCalled();
  clock.pass(REGISTER_WORKER_AFTER_MS);
  releases.onReady.mock.lastCall?.[0]();
  expect(store.getState().isReady).toBe(true);
  expect(releases.apply).not.toHaveBeenCalled();
});

test('Reload looks for a release first, and a second press adds nothing', async () => {
  const { releases, store } = open();
  await Promise.all([store.getState().reload(), store.getState().reload()]);
  expect(releases.apply).toHaveBeenCalledOnce();
  expect(releases.check).toHaveBeenCalledBefore(releases.apply);
});

test('an untended screen keeps looking, and reloads only for a newer release', async () => {
  const { clock, releases, store } = open();
  store.getState().autoUpdate();
  clock.pass(CHECK_EVERY_MS);
  await settle();
  expect(releases.apply).not.toHaveBeenCalled();

  releases.check.mockResolvedValue('newer');
  clock.pass(CHECK_EVERY_MS);
  await settle();
  expect(releases.apply).toHaveBeenCalledOnce();
});

test('a release that is found after the untended screen was left is not taken', async () => {
  const { clock, releases, store } = open({ hasNewer: true });
  const stop = store.getState().autoUpdate();
  clock.pass(CHECK_EVERY_MS);
  stop();
  clock.pass(CHECK_EVERY_MS);
  await settle();
  expect(releases.check).toHaveBeenCalledOnce();
  expect(releases.apply).not.toHaveBeenCalled();
});

test.each(['missed a file', 'crashed'])(
  'an untended screen that %s reloads once the host is back',
  async (fault) => {
    const { clock, releases, store } = open();
    store.getState().autoUpdate();
    releases.check.mockResolvedValue('out-of-reach');
    if (fault === 'crashed') store.getState().reportCrash();
    else releases.onMissingFile.mock.lastCall?.[0]();
    clock.pass(CHECK_EVERY_MS);
    await settle();
    expect(releases.apply).not.toHaveBeenCalled();

    releases.check.mockResolvedValue('same');
    clock.pass(CHECK_EVERY_MS);
    await settle();
    expect(releases.apply).toHaveBeenCalledOnce();
  },
);

test.each([
  { hasNewer: true, isBusy: false, reloads: 1 },
  { hasNewer: true, isBusy: true, reloads: 0 },
  { hasNewer: false, isBusy: false, reloads: 0 },
])('a missing file: %o', async ({ reloads, ...state }) => {
  const { releases } = open(state);
  releases.onMissingFile.mock.lastCall?.[0]();
  await settle();
  expect(releases.apply).toHaveBeenCalledTimes(reloads);
});
