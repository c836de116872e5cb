import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { LANGUAGES } from '../../src/domain/language.ts';
import { test } from './shared.ts';
import { sharedTour } from './tours/sharedHall.ts';
import { tour } from './tours/ownHall.ts';

const PHONE = { width: 360, height: 640 };
const LAPTOP = { width: 1280, height: 720 };
const LAPTOP_AT_200_PERCENT = { width: 640, height: 360 };

test.setTimeout(300_000);
// Half-faded text would be measured for contrast.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** With `SCREENSHOTS=folder`, every screen is also saved there, to be looked at. */
async function keepPicture(page: Page, screen: string) {
  const folder = process.env.SCREENSHOTS;
  const { titlePath } = test.info();
  if (folder) {
    await page.screenshot({
      path: `${folder}/${titlePath.slice(1).join(' ')}/${screen}.png`,
      fullPage: true,
    });
  }
}

async function expectNoSidewaysScroll(page: Page, screen: string) {
  await keepPicture(page, screen);
  const overflow = await page
    .locator('html, dialog')
    .evaluateAll((boxes) => Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)));
  expect.soft(overflow, screen).toBe(0);
}

async function expectAxeToFindNothing(page: Page, screen: string) {
  await keepPicture(page, screen);
  const axe = new AxeBuilder({ page }).options({ rules: { 'target-size': { enabled: true } } });
  // axe does not know that an open dialog covers the page, and would mix the colours of the two.
  if (await page.locator('dialog[open]').count()) axe.include('dialog[open]');
  const { violations } = await axe.setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(found, screen).toEqual([]);
}

// Contrast depends on the theme and the layout on the width, so two tours meet both of each.
for (const [colorScheme, viewport] of [
  ['light', PHONE],
  ['dark', LAPTOP],
] as const) {
  test.describe(`${colorScheme} at ${viewport.width} px`, () => {
    test.use({ colorScheme, viewport });
    test('axe finds nothing', ({ page }) => tour(page, 'en', expectAxeToFindNothing));
    test('axe finds nothing in a shared hall', ({ server, device }) =>
      sharedTour(server, device, 'en', expectAxeToFindNothing));
  });
}

// English is toured on a phone below, with larger text.
for (const language of LANGUAGES.filter((each) => each !== 'en')) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: language, viewport: PHONE });

    test('nothing scrolls sideways, fails, or leaves the origin', async ({
      page,
      context,
      baseURL,
    }) => {
      const requests: string[] = [];
      const errors: string[] = [];
      context.on('request', (request) => requests.push(request.url()));
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

      await tour(page, language, expectNoSidewaysScroll);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      expect(new Set(requests.map((url) => new URL(url).origin))).toEqual(new Set([baseURL]));
      expect(errors).toEqual([]);
    });

    test('nothing scrolls sideways in a shared hall', ({ server, device }) =>
      sharedTour(server, device, language, expectNoSidewaysScroll));
  });
}

test('everything can be reached at 200% zoom with forced colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.setViewportSize(LAPTOP_AT_200_PERCENT);
  await tour(page, 'en', expectNoSidewaysScroll);
});

test.describe('with text at 200% on a phone', () => {
  test.use({ viewport: PHONE });

  async function inspect(page: Page, screen: string) {
    await page.locator('html').evaluate((html) => void (html.style.fontSize = '200%'));
    await expectNoSidewaysScroll(page, screen);
  }
  test('nothing scrolls sideways', ({ page }) => tour(page, 'en', inspect));
  test('nothing scrolls sideways in a shared hall', ({ server, device }) =>
    sharedTour(server, device, 'en', inspect));
});
