import { expect, type Page } from '@playwright/test';
import { CHECK_EVERY_MS } from '../../src/state/updates/updates.ts';
import { ADDRESSES } from '../../src/ui/routes.ts';
import { findWord, missUntilOver } from '../support/player.js';
import { isSocketBlocked } from '../support/policy.ts';
import { button, enter, expectRanking, field } from './hall.ts';
import { releaseOf, test, workerReady } from './host.ts';

const pickLanguage = (page: Page, language: string) =>
  page.getByRole('banner').getByRole('combobox').selectOption(language);

test('after one visit every panel and language works with the host gone', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await workerReady(page);
  host.stop();

  await page.reload();
  for (const language of ['bn', 'hu', 'en']) {
    await pickLanguage(page, language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await page.goto(`${host.url}#/pizza`);
    await expect(page.getByTestId('sauce-cans')).toHaveText(language === 'bn' ? '২' : '2');
    await page.goto(`${host.url}#/scores`);
    await expect(page.getByRole('cell', { name: 'The Best Ever', exact: true })).toBeVisible();
  }
  await page.goto(`${host.url}#/play`);
  await button(page, 'Options').click();
  await field(page, 'Word list').selectOption('bn');
  await button(page, 'Start').click();
  await findWord(page);
  await expect(page.getByTestId('words-found')).toHaveText('1');
  expect(
    await page.evaluate(() =>
      document.fonts.load('700 1rem "Noto Sans Bengali"', 'ক').then(({ length }) => length),
    ),
  ).toBe(1);
});

test('every panel’s path leads to its # address with the host gone, and no other path does', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await workerReady(page);
  host.stop();

  for (const address of Object.values(ADDRESSES).filter((each) => !each.includes('?'))) {
    await page.goto(host.url + address.slice('#/'.length));
    expect(page.url()).toContain(host.url + address);
    await expect(page).toHaveTitle(/· Arcade Night$/);
  }
  await page.goto(`${host.url}pizza?v=2&friends=21&mode=bake`);
  await expect(page.getByRole('heading', { name: 'Make 8 pizzas' })).toBeVisible();
  await expect(page.goto(`${host.url}pizzeria`)).rejects.toThrow('ERR_CONNECTION_REFUSED');
});

test('a browser that needs the polyfills also works offline after one visit', async ({
  page,
  host,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Intl, 'Segmenter'));
  await page.goto(host.url);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(2);
  host.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  await page.reload();
  await expect(button(page, 'Start')).toBeVisible();
});

test('the app is installable', async ({ page, host }) => {
  await page.goto(host.url);
  await workerReady(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data = '' } = await session.send('Page.getAppManifest');
  const { display, start_url: start, icons } = JSON.parse(data);
  expect({ errors, display, start }).toEqual({ errors: [], display: 'standalone', start: './' });
  for (const { src } of icons) await expect(await page.request.get(host.url + src)).toBeOK();
});

test('an update waits for the game, and is then offered', async ({ page, host }) => {
  await page.goto(host.url);
  await workerReady(page);
  await button(page, 'Start').click();
  await host.release();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');

  await findWord(page);
  await expect(page.getByText('A new version is ready')).toHaveCount(0);
  await button(page, 'Pause').click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await expect(page.getByTestId('words-found')).toHaveText('1');
  expect(await releaseOf(page)).toBe(1);
});

test('the Reload beside newer data fetches the new version and starts it', async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem('arcade-night:preferences', '{"version":99,"data":{}}');
  });
  await page.goto(host.url);
  await workerReady(page);
  await host.release();

  const notice = page.getByRole('alert').filter({ hasText: 'Reload to get that version' });
  await Promise.all([
    page.waitForEvent('load'),
    notice.getByText('Reload', { exact: true }).click(),
  ]);
  expect(await releaseOf(page)).toBe(1);
});

test('an old tab whose files are gone moves to the new version with its game', async ({
  page,
  host,
}) => {
  await page.goto(host.lanUrl);
  await button(page, 'Start').click();
  await findWord(page);

  await host.release();

  await page.getByRole('link', { name: 'Pizza' }).click();
  await expect(page.getByTestId('dough-grams')).toBeVisible();
  await page.getByRole('link', { name: 'Words' }).click();
  await expect(page.getByTestId('words-found')).toHaveText('1');
});

test('over plain http, scores are saved and links are copied', async ({ page, host }) => {
  await page.goto(`${host.lanUrl}#/scores/monday`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await enter(page, 'Rook', '50');
  await page.reload();
  await expectRanking(page, ['1 Rook 50']);

  await page.getByRole('link', { name: 'Words' }).click();
  await button(page, 'Start').click();
  await findWord(page);
  await missUntilOver(page);
  await button(page, 'Copy').click();
  await field(page, 'Your name').press('ControlOrMeta+V');
  await expect(field(page, 'Your name')).toHaveValue(
    await field(page, 'Challenge link').inputValue(),
  );
});

test('Bengali files are fetched only once Bengali is chosen, and the choice is remembered', async ({
  page,
  host,
}) => {
  const bengali: string[] = [];
  page.on(
    'request',
    (request) => /bengali|\/bn-/.test(request.url()) && bengali.push(request.url()),
  );
  await page.goto(host.lanUrl, { waitUntil: 'networkidle' });
  expect(bengali).toEqual([]);

  await pickLanguage(page, 'bn');
  await expect.poll(() => bengali.join()).toContain('noto-sans-bengali');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'bn');
});

test('over plain http a game is played to its end, and kept, with the network gone from its start', async ({
  page,
  host,
}) => {
  await page.goto(host.lanUrl, { waitUntil: 'networkidle' });
  host.stop();
  await button(page, 'Start').click();
  await findWord(page);
  await missUntilOver(page);
  await expect(field(page, 'Challenge link')).toBeVisible();
});

test('the policy stops inline scripts', async ({ page, host }) => {
  await page.goto(host.url);
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(
    /Content Security Policy/,
  );
});

test('the policy lets a socket reach this host, and no other origin', async ({ page, host }) => {
  await page.goto(host.url);
  await expect(button(page, 'Start')).toBeVisible();
  const isBlocked = (url: string) => page.evaluate(isSocketBlocked, url.replace('http', 'ws'));
  expect(await isBlocked(host.url)).toBe(false);
  expect(await isBlocked(host.lanUrl)).toBe(true);
});

test('the worker keeps nothing that a sharing server answers', async ({ page, host }) => {
  await page.goto(host.url);
  await workerReady(page);
  const answered = () =>
    page.evaluate(async () => {
      const answers = await Promise.allSettled(
        ['index.html', 'mode.json', 'api/backup', 'socket.io/'].map((path) => fetch(path)),
      );
      return answers.map(({ status }) => status === 'fulfilled');
    });
  expect(await answered()).toEqual([true, true, true, true]);
  host.stop();
  expect(await answered()).toEqual([true, false, false, false]);
});

for (const address of ['url', 'lanUrl'] as const) {
  test(`the wall takes a new release by itself, at its ${address}`, async ({ page, host }) => {
    await page.clock.install();
    await page.goto(`${host[address]}#/scores/display`);
    await expect(page.getByText('The Best Ever')).toBeVisible();
    if (address === 'url') await workerReady(page);
    await host.release();

    await Promise.all([page.waitForEvent('load'), page.clock.fastForward(CHECK_EVERY_MS)]);
    await expect(page.getByText('The Best Ever')).toBeVisible();
    expect(await releaseOf(page)).toBe(1);
  });
}
