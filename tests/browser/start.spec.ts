import { expect, test, type Page } from '@playwright/test';
import { CHECK_EVERY_MS } from '../../src/state/updates/updates.ts';
import { findWord } from '../support/player.js';
import { button } from './hall.ts';

test.use({ serviceWorkers: 'block' });

const lose = (page: Page, files: string) =>
  page.route(`**/assets/${files}`, (route) => route.abort());

const failure = (page: Page) => page.getByText('Arcade Night could not start');

test('only a browser that lacks a feature fetches the polyfills, and then it plays', async ({
  page,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('/');
  await expect(button(page, 'Start')).toBeVisible();
  expect(requests.join()).not.toContain('polyfills');

  await page.addInitScript(() => Reflect.deleteProperty(Intl, 'Segmenter'));
  await page.reload();
  await button(page, 'Start').click();
  await findWord(page);
  await expect(page.getByTestId('words-found')).toHaveText('1');
  expect(requests.join()).toContain('polyfills');
});

for (const [part, files] of [
  ['the app', 'main-*.js'],
  ['every language', 'messages-*.js'],
]) {
  test(`a start without ${part} says so, and tries again by itself`, async ({ page }) => {
    await page.clock.install();
    await lose(page, `${files}`);
    await page.goto('/');
    // Well before the notice would appear of its own accord.
    await expect(failure(page)).toBeVisible({ timeout: 6000 });

    await page.unrouteAll();
    await page.clock.fastForward(CHECK_EVERY_MS);
    await expect(button(page, 'Start')).toBeVisible();
  });
}

test('a browser that cannot run even the first script is told, after a wait', async ({ page }) => {
  await page.route('**/assets/index-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'syntax of the future' }),
  );
  await page.goto('/');
  expect(await failure(page).isVisible()).toBe(false);
  await expect(failure(page)).toBeVisible({ timeout: 20_000 });
});

test.describe('in Hungarian', () => {
  test.use({ locale: 'hu-HU' });

  test('a language that fails to load leaves English, and a notice', async ({ page }) => {
    await page.route('**/assets/messages-*.js', async (route) => {
      const isHungarian = (await (await route.fetch()).text()).includes('ő');
      await (isHungarian ? route.abort() : route.continue());
    });
    await page.goto('/');
    await expect(page.getByRole('alert')).toContainText('That language could not be loaded');
    await expect(button(page, 'Start')).toBeVisible();
  });
});

test('a wall whose code fails to load says so, and comes back by itself', async ({ page }) => {
  await page.clock.install();
  await lose(page, 'Wall-*.js');
  await page.goto('/#/scores/display');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');

  await page.unrouteAll();
  await page.clock.fastForward(CHECK_EVERY_MS);
  await expect(page.getByText('The Best Ever')).toBeVisible();
});
