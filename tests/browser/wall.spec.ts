import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { fileOf } from '../support/scoreFiles.js';
import { faultsOfFit, HARD_BOARDS, hardHall, WALL_SIZES } from '../support/wallHall.ts';
import { button, enter, expectRanking, field, link } from './hall.ts';

for (const viewport of WALL_SIZES) {
  test(`ten rows fit at ${viewport.width} by ${viewport.height}, whatever they hold`, async ({
    page,
  }) => {
    await page.goto('/#/scores');
    await link(page, 'Settings').click();
    await field(page, 'Restore').setInputFiles(fileOf(hardHall(), 'backup.json'));
    await button(page, 'Replace everything').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await page.setViewportSize(viewport);
    for (const board of Object.keys(HARD_BOARDS)) {
      await page.goto(`/#/scores/display/board/${board}`);
      await expect(page.getByRole('heading', { level: 2, name: board })).toBeVisible();
      await expect.poll(() => page.evaluate(faultsOfFit), board).toEqual([]);
    }
  });
}

test('the wall follows the desk in another tab: a record, its Undo, and the language', async ({
  page,
  context,
}) => {
  const wall = await context.newPage();
  await wall.goto('/#/scores/display/all');
  await expectRanking(wall, ['1 The Best Ever 1,000,000']);
  await expect(wall.getByRole('alert')).toHaveCount(0);

  await page.goto('/#/scores');
  await Promise.all([
    expect(wall.getByRole('alert')).toContainText('New record!Rook2,000,000', { timeout: 30_000 }),
    enter(page, 'Rook', '2000000'),
  ]);
  await button(page, 'Undo').click();
  await expect(wall.getByText('Rook')).toHaveCount(0);

  await page.getByRole('banner').getByRole('combobox').selectOption('hu');
  await expect(wall.getByRole('columnheader', { name: 'Név' })).toBeVisible();
});

test('the wall is dark in the light theme, and its controls show only while someone is there', async ({
  page,
}) => {
  await page.clock.install();
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto('/#/scores/display');
  await expect(page.locator('.always-dark')).toHaveCSS('background-color', 'rgb(15, 12, 29)');

  const controls = page.getByRole('link', { name: 'Back to the score board' }).locator('..');
  await expect(controls).toHaveCSS('opacity', '0');
  await page.keyboard.press('Tab');
  await expect(controls).toHaveCSS('opacity', '1');
  await page.clock.fastForward(5000);
  await expect(controls).toHaveCSS('opacity', '0');
});

test('axe finds nothing in the controls or in a celebration', async ({ page, context }) => {
  const wall = await context.newPage();
  await wall.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'light' });
  await wall.setViewportSize({ width: 360, height: 640 });
  await wall.goto('/#/scores/display/all');
  await expect(wall.getByRole('table')).toBeVisible();
  // Holds both on screen for as long as axe takes.
  await wall.evaluate(() => {
    const start = window.setTimeout.bind(window);
    Object.assign(window, {
      setTimeout: (then, delay) => (delay >= 5000 ? 0 : start(then, delay)),
    });
  });
  const violations = async () =>
    (await new AxeBuilder({ page: wall }).setLegacyMode().analyze()).violations;

  await wall.keyboard.press('Tab');
  expect(await violations()).toEqual([]);
  await page.goto('/#/scores/monday');
  await enter(page, 'Rook', '50');
  await expect(wall.getByRole('alert')).toContainText('New record!');
  expect(await violations()).toEqual([]);
});
