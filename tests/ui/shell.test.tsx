import { act, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openApp } from '../support/openApp.tsx';
import { testPlatform } from '../support/platform.ts';

test.each([
  ['#/play', 'Word search'],
  ['#/', 'Word search'],
  ['#/scores', 'Scores'],
  ['#/scores/monday/', 'Scores'],
  ['#/scores/mondays', 'Past Mondays'],
  ['#/scores/display', 'Wall display'],
  ['#/pizza', 'Pizza calculator'],
  ['#/challenge/nonsense', 'Challenge'],
  ['#/scores/tuesday', 'Page not found'],
])('%s is titled "%s"', async (address, title) => {
  await openApp(address);
  await screen.findByRole('heading', { level: 1 });
  expect(document.title).toBe(`${title} · Arcade Night`);
});

test('a crash in one panel leaves the others usable', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const platform = testPlatform();
  platform.database.askToPersist = () => {
    throw new Error('Broken');
  };
  const { user } = await openApp('#/scores', platform);
  await screen.findByRole('heading', { name: 'Something went wrong' });

  await user.click(screen.getByRole('link', { name: 'Pizza' }));
  expect(await screen.findByTestId('dough-grams')).toHaveTextContent('1040');
});

test('the language follows the browser until one is chosen, and is then remembered', async () => {
  const { user, platform } = await openApp(
    '#/pizza',
    testPlatform({ languageTags: ['de', 'hu-HU'] }),
  );
  await screen.findByTestId('dough-grams');
  expect(document.documentElement.lang).toBe('hu');

  await user.selectOptions(screen.getByRole('combobox'), 'bn');
  await waitFor(() => expect(screen.getByTestId('dough-grams')).toHaveTextContent('১০৪০'));
  await openApp('#/play', platform);
  expect(document.documentElement.lang).toBe('bn');
});

test('unreadable settings are kept until they have been downloaded and discarded', async () => {
  const platform = testPlatform();
  platform.storage.setItem('arcade-night:preferences', '{"version":1,"da');
  const { user, services } = await openApp('#/play', platform);
  act(() => services.preferences.getState().choose({ sound: false }));
  expect(screen.getByRole('alert')).toHaveTextContent('Settings: Saved data is damaged');

  await user.click(screen.getByRole('button', { name: 'Download the data' }));
  expect(platform.files.download.mock.lastCall?.[1]).toBe('{"version":1,"da');
  await user.click(screen.getByRole('button', { name: /Discard/ }));
  expect(screen.queryByRole('alert')).toBeNull();
  expect(platform.storage.getItem('arcade-night:preferences')).toBeNull();
});
