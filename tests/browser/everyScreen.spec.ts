import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { LANGUAGES } from '../../src/domain/language.ts';
import { tour } from './tour.ts';

const PHONE = { width: 360, height: 640 };
const LAPTOP = { width: 1280, height: 720 };
const LAPTOP_AT_200_PERCENT = { width: 640, height: 360 };

test.setTimeout(240_000);
// Half-faded text would be measured for contrast.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function expectNoSidewaysScroll(page: Page, screen: string) {
  const overflow = await page
    .locator('html, dialog')
    .evaluateAll((boxes) => Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)));
  expect.soft(overflow, screen).toBe(0);
}

for (const colorScheme of ['dark', 'light'] as const) {
  for (const viewport of [PHONE, LAPTOP]) {
    test(`axe finds nothing in the ${colorScheme} theme at ${viewport.width} px`, async ({
      page,
    }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      await tour(page, 'en', async (screen) => {
        const axe = new AxeBuilder({ page }).options({
          rules: { 'target-size': { enabled: true } },
        });
        const { violations } = await axe.setLegacyMode().analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(found, screen).toEqual([]);
      });
    });
  }
}

for (const language of LANGUAGES) {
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

      await tour(page, language, (screen) => expectNoSidewaysScroll(page, screen));
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      expect(new Set(requests.map((url) => new URL(url).origin))).toEqual(new Set([baseURL]));
      expect(errors).toEqual([]);
    });
  });
}

test('everything can be reached at 200% zoom with forced colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.setViewportSize(LAPTOP_AT_200_PERCENT);
  await tour(page, 'en', (screen) => expectNoSidewaysScroll(page, screen));
});
