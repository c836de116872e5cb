import { expect, test, type Locator, type Page } from '@playwright/test';
import { button, field, link } from './hall.ts';

const PHONE = { width: 360, height: 640 };
const FRIENDS_LINK = '/#/pizza?v=2&units=us&appetite=normal&friends=30&mode=bake';

const friends = (page: Page) => field(page, 'Friends');
const show = (page: Page, name: string) => page.getByRole('tab', { name }).click();

test('a plan survives a reload, travels as its address and leaves Back alone', async ({
  page,
  browser,
}) => {
  await page.goto('/#/play');
  await link(page, 'Pizza').click();
  await friends(page).fill('12');
  await page.getByLabel('Can size').fill('1,250');
  await page.reload();
  await expect(page.getByLabel('Can size')).toHaveValue('1,250');

  const friend = await browser.newPage({ locale: 'hu-HU' });
  await friend.goto(page.url());
  await expect(friend.getByTestId('dough-grams')).toHaveText('1300');
  await expect(friend.getByTestId('sauce-cans')).toHaveText('1');
  await friend.close();

  await link(page, 'Pizza').click();
  await link(page, 'Pizza').click();
  await page.goBack();
  await expect(page).toHaveURL(/#\/play$/);
});

test('Back and a second tab show the newest plan, and an old bookmark cannot replace it', async ({
  page,
  context,
}) => {
  await page.goto('/#/pizza');
  await friends(page).fill('12');
  const bookmark = page.url();
  await link(page, 'Words').click();
  await link(page, 'Pizza').click();
  await friends(page).fill('14');
  await page.goBack();
  await page.goBack();
  await expect(friends(page)).toHaveValue('14');

  const other = await context.newPage();
  await other.goto('/#/pizza');
  await friends(other).fill('16');
  await expect(friends(page)).toHaveValue('16');

  await other.goto(bookmark);
  await expect(button(other, 'Keep this plan')).toBeVisible();
  await friends(other).fill('2');
  await page.reload();
  await expect(friends(page)).toHaveValue('16');
});

test('a friend’s plan can be edited freely, and replaces one’s own only when kept', async ({
  page,
}) => {
  await page.goto('/#/pizza');
  await friends(page).fill('12');
  await page.goto(FRIENDS_LINK);
  await page.getByRole('radio', { name: 'Metric' }).check();
  await friends(page).fill('31');
  await page.reload();
  await link(page, 'Back to my plan').click();
  await expect(friends(page)).toHaveValue('12');

  await page.goBack();
  await expect(friends(page)).toHaveValue('31');
  await button(page, 'Keep this plan').dblclick();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.goForward();
  await expect(friends(page)).toHaveValue('31');
  await expect(button(page, 'Keep this plan')).toHaveCount(0);
});

test('a replaced plan comes back after a tick and a reload, and the focus is never lost', async ({
  page,
}) => {
  async function press(name: string, focused: Locator) {
    await button(page, name).press('Enter');
    await expect(focused).toBeFocused();
  }
  const title = page.getByRole('heading', { level: 1 });
  const list = page.getByRole('list', { name: 'Shopping list' });
  await page.goto('/#/pizza');
  await friends(page).fill('12');
  await page.goto(FRIENDS_LINK);
  await press('Keep this plan', title);
  await press('Undo', title);
  await press('Keep this plan', title);

  await page.getByRole('tab', { name: 'Plan' }).press('ArrowRight');
  await field(page, 'Anything else to buy').pressSequentially('Ham\n');
  await press('Remove Ham', list);
  await press('Undo', list);
  await page.getByRole('checkbox', { name: 'Ham' }).check();
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Ham' })).toBeChecked();
  await press('Start over', button(page, 'Start over'));
  await button(page, 'Recent plans').press('Enter');
  await press('Open: 12 friends', button(page, 'Recent plans'));
  await expect(friends(page)).toHaveValue('12');
});

test('a browser that grants a wake lock only after a tap gets asked again, and gets it back', async ({
  page,
}) => {
  await page.addInitScript(() => {
    let wasTapped = false;
    let held = 0;
    const count = (change: number) => (document.body.dataset.locks = String((held += change)));
    addEventListener('pointerdown', () => (wasTapped = true));
    const request = async () => {
      count(wasTapped ? 1 : 0);
      if (!wasTapped) throw new DOMException('', 'NotAllowedError');
      return { release: () => count(-1) };
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const expectLocks = (locks: string) =>
    expect(page.locator('body')).toHaveAttribute('data-locks', locks);
  await page.goto('/#/pizza?v=2&eatingAt=19:00&mode=bake');
  await page.getByRole('tab', { name: 'Bake' }).press('Enter');
  await expectLocks('0');
  await page.getByRole('heading', { name: 'Timetable' }).click({ clickCount: 3 });
  await expectLocks('1');
  await link(page, 'Words').click();
  await expectLocks('0');
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test('the questions, the answer and the drawing share the first screen', async ({ page }) => {
    await page.goto('/#/pizza');
    await friends(page).fill('9');
    for (const part of [
      field(page, 'Children among them'),
      page.getByRole('radio', { name: 'Hungry' }),
      page.getByRole('heading', { name: 'Make 4 pizzas' }),
      page.getByRole('img', { name: /slices/ }),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });

  test('header links and fields are 44 px high, and a double tap acts once', async ({ page }) => {
    await page.goto('/#/pizza');
    await friends(page).fill('12');
    const heights = await page
      .locator('header a, header select, input:not([type=checkbox]):visible')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);

    await field(page, 'Pizzas').fill('20');
    await page.getByLabel('Work out the number for me').dblclick();
    await expect(field(page, 'Pizzas')).toHaveValue('5');
    await expect(page.getByLabel('Work out the number for me')).toBeChecked();
  });

  test('with text at 200%, fields show their values and numbers stay whole', async ({ page }) => {
    await page.goto('/#/pizza?v=2&units=us&pizzas=1000000&mode=bake');
    await page.locator('html').evaluate((html) => (html.style.fontSize = '200%'));
    await expect(page.getByTestId('dough-grams')).toHaveText('260000000');
    const cramped = await page
      .locator('html, input, main p:has(> b)')
      .evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.tagName),
      );
    expect(cramped).toEqual([]);
    const lines = await page
      .locator('[data-testid]:visible')
      .evaluateAll((all) => all.map((each) => each.getClientRects().length));
    expect(lines).toEqual([1, 1, 1, 1]);
  });
});

test('each tab takes at most two screens of a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(
    '/#/pizza?v=3&eatingAt=19:00&eatingOn=2027-03-28&friends=21&children=5&diameter=40&riseTime=3+days&mode=bake',
  );
  await button(page, 'Keep this plan').click();
  await page.reload();
  for (const name of ['Plan', 'Shop', 'Bake']) {
    await show(page, name);
    const height = await page.evaluate(() => document.documentElement.scrollHeight);
    expect(height, name).toBeLessThanOrEqual(2 * 844);
  }
});

test('the printout names the party, and has all three tabs on one page', async ({ page }) => {
  await page.goto('/#/pizza');
  await field(page, 'Pizzas').fill('1000');
  await show(page, 'Shop');
  await field(page, 'Name of the party').fill('Zoë turns 9');
  await show(page, 'Bake');
  await field(page, 'Eating at').fill('19:00');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Lilly’s four formulas',
    'Shopping list for 1,000 pizzas',
    'Recipe',
    'Timetable',
  ]);
  await expect(page.getByText('4:00 pm')).toBeVisible();
  await expect(page.getByText('Zoë turns 9 · 10 friends')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});
