import { expect, test } from '@playwright/test';
import { button, field } from './hall.ts';

test('a plan survives a reload, travels as a link and leaves Back alone', async ({
  page,
  browser,
}) => {
  await page.goto('/#/play');
  await page.getByRole('link', { name: 'Pizza' }).click();
  await field(page, 'Friends').fill('12');
  await button(page, 'Use 5 pizzas').click();
  await page.getByLabel('Can size').fill('1,250');
  await page.reload();
  await expect(page.getByLabel('Can size')).toHaveValue('1,250');

  const friend = await browser.newPage({ locale: 'hu-HU' });
  await friend.goto(page.url());
  await expect(friend.getByTestId('dough-grams')).toHaveText('1300');
  await expect(friend.getByTestId('sauce-cans')).toHaveText('1');
  await friend.close();

  await page.goBack();
  await expect(page).toHaveURL(/#\/play$/);
  await page.goForward();
  await expect(field(page, 'Friends')).toHaveValue('12');
});

test('the seven fields and four results are in view on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/#/pizza');
  await expect(page.getByLabel('Pizza diameter')).toBeInViewport({ ratio: 1 });
  await expect(page.getByTestId('leftover-slices')).toBeInViewport({ ratio: 1 });
});

test('printing gives the shopping list alone, on one page', async ({ page }) => {
  await page.goto('/#/pizza');
  await field(page, 'Pizzas').fill('1000');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading')).toHaveText(['Shopping list for 1,000 pizzas']);
  await expect(page.getByRole('button')).toHaveCount(0);
  const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});
