import { expect, test, type Page } from '@playwright/test';
import {
  cells,
  centres,
  drag,
  findWord,
  hold,
  missUntilOver,
  readBoard,
  solve,
} from '../support/player.js';
import { button, expectRanking, field } from './hall.ts';

const found = (page: Page) => page.getByTestId('words-found');
const life = (page: Page) => page.getByRole('meter', { name: 'Life' });
const gameOver = (page: Page) => page.getByRole('heading', { name: 'Game over' });
const selected = (page: Page) =>
  cells(page).evaluateAll((all) =>
    all.flatMap((cell, index) => (cell.ariaSelected === 'true' ? index : [])),
  );

/** Starts a game on a clock that stands still until the test moves it. */
async function start(page: Page, address = '/', now = '2026-03-06T12:00:00') {
  await page.clock.install({ time: new Date(now).getTime() - 60_000 });
  await page.goto(address);
  await button(page, 'Start').waitFor();
  await page.clock.pauseAt(now);
  await button(page, 'Start').click();
  await readBoard(page);
}

async function runOut(page: Page, milliseconds = 100_000) {
  await page.clock.fastForward(milliseconds);
  await expect(gameOver(page)).toBeVisible();
}

async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...at: number[]) => {
    const touchPoints = (await centres(page, at)).map((point, id) => ({ ...point, id }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
}

test('a whole game by mouse follows the life rules to the end', async ({ page }) => {
  await start(page);
  const steps = [
    [20, 'find', 90],
    [6, 'miss', 77],
    [3, 'find', 83],
    [6, 'find', 83],
  ] as const;
  for (const [seconds, move, after] of steps) {
    await page.clock.fastForward(seconds * 1000);
    await (move === 'find' ? findWord(page) : drag(page, [0, 1]));
    await expect(life(page)).toHaveAttribute('aria-valuenow', String(after));
  }
  const { word } = await readBoard(page);
  await page.clock.fastForward(41_400);
  await expect(life(page)).toHaveAttribute('aria-valuenow', '1');
  await runOut(page, 200);

  await expect(found(page)).toHaveText('3');
  await expect(page.getByRole('img', { name: `The path of ${word}` })).toBeVisible();
  await button(page, 'Play again').click();
  await expect(found(page)).toHaveText('0');
});

test('the word lights up as it is traced, and flies into the list once', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Start').click();
  const board = await readBoard(page);
  const flights = await page.getByRole('list', { name: 'Found' }).evaluateHandle((list) => {
    const words: unknown[] = [];
    list.addEventListener('animationstart', ({ target }) => words.push(target?.['textContent']));
    return words;
  });
  await hold(page, solve(board).slice(0, 2));
  await expect(page.locator('[data-lit]')).toHaveText(board.word.slice(0, 2).split(''));
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await findWord(page);
  await expect(life(page)).toHaveAttribute('aria-valuenow', /^9[0-5]$/);
  expect(await flights.jsonValue()).toEqual([board.word]);
  await expect(page.locator('div:has(> [role="grid"]) svg')).toHaveCount(0);
});

test('the life bar shrinks in real time, and stands still in a pause', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Start').click();
  const end = () =>
    life(page)
      .locator('div > div')
      .evaluate((fill) => fill.getBoundingClientRect().right);
  const full = await end();
  await expect.poll(end).toBeLessThan(full - 5);
  await button(page, 'Pause').click();
  const paused = await end();
  await page.waitForTimeout(300);
  expect(await end()).toBe(paused);
});

test('a whole game by keyboard', async ({ page }) => {
  await start(page);
  await expect(cells(page).first()).toBeFocused();
  const [first = 0, ...rest] = solve(await readBoard(page));
  const arrows = { 1: 'ArrowRight', [-1]: 'ArrowLeft', 10: 'ArrowDown', [-10]: 'ArrowUp' };
  const keys = [
    ...Array(first % 10).fill('ArrowRight'),
    ...Array(Math.floor(first / 10)).fill('ArrowDown'),
    'Space',
    ...rest.map((cell, index) => arrows[cell - (rest[index - 1] ?? first)]),
    'Enter',
  ];
  for (const key of keys) await page.keyboard.press(key);
  await expect(found(page)).toHaveText('1');
  await expect(page.locator('[aria-live]')).toContainText('Found. 1 word.');
  await expect(page.getByText('+10')).toBeAttached();
  await runOut(page);
  await expect(gameOver(page)).toBeFocused();
});

test('a pen takes over from a resting hand, which costs nothing', async ({ page }) => {
  await start(page);
  const touch = await fingers(page);
  await touch('touchStart', 99);
  await touch('touchMove', 98);
  const session = await page.context().newCDPSession(page);
  const points = await centres(page, solve(await readBoard(page)));
  const pen = (type, point) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      button: 'left',
      pointerType: 'pen',
    });
  await pen('mousePressed', points[0]);
  for (const point of points) await pen('mouseMoved', point);
  await pen('mouseReleased', points.at(-1));
  await touch('touchEnd');
  await expect(found(page)).toHaveText('1');
  await expect(life(page)).toHaveAttribute('aria-valuenow', '100');
});

test('letters can be tapped with a mouse, and the choice is remembered', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Options').click();
  await field(page, 'Tap letters').check();
  await page.reload();
  await button(page, 'Start').press('Enter');
  for (const cell of solve(await readBoard(page))) await cells(page).nth(cell).click();
  await expect(found(page)).toHaveText('1');
});

test('a hint can be seen in forced colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('/');
  await button(page, 'Options').click();
  await page.getByRole('radio', { name: 'Practice' }).check();
  await button(page, 'Start').click();
  await button(page, 'Hint').click();
  const ring = await page
    .locator('[data-hint]')
    .evaluate((cell) => getComputedStyle(cell, '::after').borderTop);
  expect(ring).toMatch(/^3px dotted rgb\(/);
});

test.describe('with a mouse', () => {
  test.beforeEach(({ page }) => start(page));

  test('a fast drag enters the cells that it skips, backwards too', async ({ page }) => {
    await hold(page, [20, 26, 23]);
    expect(await selected(page)).toEqual([20, 21, 22, 23]);
  });

  test('samples that the browser merged count each', async ({ page }) => {
    await hold(page, [0]);
    await page.evaluate(
      (points) => {
        const samples = points.map(({ x, y }) => ({ pointerId: 1, clientX: x, clientY: y }));
        const coalescedEvents = samples.map((sample) => new PointerEvent('pointermove', sample));
        dispatchEvent(new PointerEvent('pointermove', { ...samples.at(-1), coalescedEvents }));
      },
      await centres(page, [1, 11, 12]),
    );
    expect(await selected(page)).toEqual([0, 1, 11, 12]);
  });

  test('a diagonal step is ignored and the drag goes on', async ({ page }) => {
    await hold(page, [44, 55]);
    expect(await selected(page)).toEqual([44]);
    const [next] = await centres(page, [45]);
    await page.mouse.move(next.x, next.y);
    expect(await selected(page)).toEqual([44, 45]);
  });

  test('a release outside the window checks exactly once', async ({ page }) => {
    await hold(page, [1, 0]);
    await page.mouse.move(-30, -30);
    await page.mouse.up();
    await page.mouse.click(5, 300);
    await expect(life(page)).toHaveAttribute('aria-valuenow', '95');
  });

  test('other buttons, and a press off the board, do nothing', async ({ page }) => {
    await cells(page).nth(5).click({ button: 'right' });
    await cells(page).nth(5).click({ button: 'middle' });
    await page.mouse.move(5, 300);
    await page.mouse.down();
    await cells(page).nth(5).hover();
    expect(await selected(page)).toEqual([]);
    await page.mouse.up();
    await expect(life(page)).toHaveAttribute('aria-valuenow', '100');
  });

  test('Escape clears a drag at no cost', async ({ page }) => {
    await hold(page, [0, 1]);
    await page.keyboard.press('Escape');
    expect(await selected(page)).toEqual([]);
    await page.mouse.up();
    await expect(life(page)).toHaveAttribute('aria-valuenow', '100');
  });

  test('a click on one cell is a miss that explains itself', async ({ page }) => {
    await cells(page).nth(5).click();
    await expect(life(page)).toHaveAttribute('aria-valuenow', '95');
    await expect(page.getByText('switch on “Tap letters”')).toBeVisible();
  });

  test('a drag that outlasts life is discarded', async ({ page }) => {
    await hold(page, solve(await readBoard(page)));
    await runOut(page);
    await page.mouse.up();
    await expect(found(page)).toHaveText('0');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a whole game by touch', async ({ page }) => {
    await start(page);
    const touch = await fingers(page);
    for (let words = 1; words <= 3; words += 1) {
      const [first = 0, ...rest] = solve(await readBoard(page));
      await touch('touchStart', first);
      for (const cell of rest) await touch('touchMove', cell);
      await touch('touchEnd');
      await expect(found(page)).toHaveText(String(words));
    }
    await runOut(page);
    await expect(found(page)).toHaveText('3');
  });

  test('a second finger does nothing, and a cancelled touch costs nothing', async ({ page }) => {
    await start(page);
    const touch = await fingers(page);
    await touch('touchStart', 0);
    await touch('touchStart', 0, 55);
    await touch('touchMove', 1, 56);
    await expect.poll(() => selected(page)).toEqual([0, 1]);
    await touch('touchCancel');
    await expect.poll(() => selected(page)).toEqual([]);
    await expect(life(page)).toHaveAttribute('aria-valuenow', '100');
  });

  test('a tap a second after life has run out lands on nothing', async ({ page }) => {
    await start(page);
    // The animation that holds the pointer off is stopped, so that a slow machine cannot miss it.
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await runOut(page);
    const reached = await button(page, 'Main menu').evaluate((menu) => {
      const handsOff = document
        .getAnimations()
        .filter(({ effect }) => effect?.['target'].contains(menu));
      handsOff.forEach((animation) => (animation.currentTime = 1200));
      return [handsOff.length, getComputedStyle(menu).pointerEvents];
    });
    expect(reached).toEqual([1, 'none']);
    await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await button(page, 'Play again').tap();
    await expect(page.getByRole('grid')).toBeVisible();
  });

  test('the keyboard is not explained', async ({ page }) => {
    await page.goto('/');
    await button(page, 'Start').waitFor();
    await expect(page.getByText(/^Keyboard:/)).toHaveCSS('display', 'none');
  });

  test('taps and a drag make one word, with no setting', async ({ page }) => {
    await start(page);
    const touch = await fingers(page);
    const [first = 0, second = 0, ...rest] = solve(await readBoard(page));
    for (const cell of [first, second]) await cells(page).nth(cell).tap();
    await touch('touchStart', second);
    for (const cell of rest) await touch('touchMove', cell);
    await touch('touchEnd');
    await expect(found(page)).toHaveText('1');
    await expect(life(page)).toHaveAttribute('aria-valuenow', '100');
  });

  test('a tap that rolls over the edge of its cell is still a tap', async ({ page }) => {
    await start(page);
    const session = await page.context().newCDPSession(page);
    const [{ x, y }] = await centres(page, [70]);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: x + 8, y });
    await touch('touchMove', { x: x + 24, y });
    await touch('touchEnd');
    await expect.poll(() => selected(page)).toEqual([70]);
    await expect(life(page)).toHaveAttribute('aria-valuenow', '100');
  });

  for (const input of ['mouse', 'finger']) {
    test(`the second press of a ${input} on Start does nothing`, async ({ page }) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
      await page.goto('/');
      const box = await button(page, 'Start').boundingBox();
      const [x, y] = [180, (box?.y ?? 0) + 28];
      const press = () => (input === 'mouse' ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
      await press();
      await readBoard(page);
      await press();
      expect(await selected(page)).toEqual([]);
      await expect(life(page)).toHaveAttribute('aria-valuenow', '100');

      await page.clock.runFor(600);
      await page.touchscreen.tap(x, y);
      await expect.poll(() => selected(page)).toHaveLength(1);
    });
  }
});

test('the whole game stays in view as the screen and the text change size', async ({ page }) => {
  await start(page);
  const screens = [
    { width: 360, height: 640, cell: 32 },
    { width: 360, height: 512, cell: 32 },
    { width: 640, height: 360, cell: 32 },
    { width: 740, height: 280, cell: 26 },
    { width: 1280, height: 720, cell: 50 },
  ];
  for (const fontSize of ['100%', '200%']) {
    await page.locator('html').evaluate((html, size) => (html.style.fontSize = size), fontSize);
    for (const { width, height, cell } of screens) {
      await page.setViewportSize({ width, height });
      for (const part of [
        page.getByRole('grid'),
        page.getByTestId('target-word'),
        life(page),
        button(page, 'Pause'),
      ]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      const scrolled = await page
        .locator('html')
        .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
      expect(scrolled).toEqual([width, height]);
      expect((await cells(page).first().boundingBox())?.width).toBeGreaterThanOrEqual(cell);
    }
  }
});

for (const locale of ['en', 'hu']) {
  test(`with text at 200%, no word or number breaks in its middle in ${locale}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await start(page);
    for (let words = 0; words < 10; words += 1) await findWord(page);
    await runOut(page);
    await button(page, 'Main menu').click();
    const statistics = await button(page, 'Statistics').elementHandle();
    await page.getByRole('banner').getByRole('combobox').selectOption(locale);
    await page.locator('html').evaluate((html) => (html.style.fontSize = '200%'));
    await statistics?.click();
    await page.getByRole('definition').first().waitFor();
    expect(await page.getByRole('main').evaluate(brokenWords)).toEqual([]);
  });
}

/** Runs in the page. */
function brokenWords(part: Element) {
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  const broken: string[] = [];
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.textContent?.matchAll(
      /[\p{L}\p{M}\p{N}]+/gu,
    ) ?? []) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

test('a game can be paused and resumed when the network goes in its first moment', async ({
  browser,
  baseURL,
}) => {
  // As over plain http, there is no service worker to keep the later screens.
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await start(page);
  await page.context().setOffline(true);
  await button(page, 'Pause').click();
  await button(page, 'Resume').click();
  await findWord(page);
  await expect(found(page)).toHaveText('1');
  await page.close();
});

test('two windows never run one game at once', async ({ page, context }) => {
  await page.goto('/');
  await button(page, 'Start').click();
  await button(page, 'Pause').click();
  const other = await context.newPage();
  await other.goto('/');
  await button(other, 'Resume').click();
  await missUntilOver(other);
  await expect(gameOver(page)).toBeVisible();

  await button(page, 'Play again').click();
  // A press in the instant after the other window's save only catches up, and is made again.
  await expect(async () => {
    await button(other, 'Resume').click();
    await expect(other.getByRole('grid')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect(button(page, 'Resume')).toBeVisible();
});

test('a tab that stood paused catches up with the same game in another', async ({
  page,
  context,
}) => {
  await page.goto('/');
  await button(page, 'Start').click();
  await button(page, 'Pause').click();
  const other = await context.newPage();
  await other.goto('/');
  await button(other, 'Resume').click();
  await findWord(other);
  await other.close();
  await button(page, 'Resume').click();
  await expect(found(page)).toHaveText('1');
});

test('a closed tab comes back to the same game, paused', async ({ page, context }) => {
  await start(page);
  await findWord(page);
  await page.clock.fastForward(15_000);
  const board = await readBoard(page);
  await page.close();

  const again = await context.newPage();
  await again.goto('/');
  await expect(life(again)).toHaveAttribute('aria-valuenow', '80');
  await expect(cells(again)).toHaveCount(0);
  await button(again, 'Resume').click();
  expect(await readBoard(again)).toEqual(board);
});

test('a challenge deals a friend abroad the same boards, with a ghost and a winner', async ({
  page,
  browser,
}) => {
  await start(page);
  await page.clock.fastForward(5000);
  const boards = [await findWord(page), await readBoard(page)];
  await runOut(page);
  const link = await field(page, 'Challenge link').inputValue();

  const friend = await browser.newPage({ locale: 'hu-HU', timezoneId: 'Asia/Dhaka' });
  await friend.clock.install();
  await friend.goto(link);
  await friend.getByRole('main').getByRole('button').first().click();
  expect([await findWord(friend), await findWord(friend)]).toEqual(boards);
  await friend.getByRole('banner').getByRole('combobox').selectOption('en');
  await friend.clock.fastForward(5000);
  await expect(friend.getByText('Rival: 1 word')).toBeVisible();
  await missUntilOver(friend);
  await expect(friend.getByText('You won, 2 to 1!')).toBeVisible();

  await friend.goto(link.slice(0, -9));
  await expect(friend.getByRole('alert')).toContainText('damaged or was cut short');
  await friend.close();
});

test('a teacher’s list travels as a link', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Own words').click();
  await field(page, 'Paste or type the words').fill('tükör\nR2D2');
  await expect(page.getByText('A word cannot have a digit')).toBeVisible();
  await button(page, 'QR code').click();
  expect((await page.getByRole('img', { name: 'QR code' }).boundingBox())?.height).toBeGreaterThan(
    550,
  );
  await page.keyboard.press('Escape');
  await page.goto(await field(page, 'Link to this list').inputValue());
  await button(page, 'Start').click();
  expect((await findWord(page)).word).toBe('tükör');
  await expect(page.getByRole('heading', { name: 'All done' })).toBeVisible();
});

test('a Monday result goes on both boards, once', async ({ page }) => {
  await start(page, '/', '2026-03-02T19:00:00');
  await findWord(page);
  await findWord(page);
  await runOut(page);
  await field(page, 'Your name').fill('Rook');
  await button(page, 'Add 200 points').dblclick();
  await page.getByRole('link', { name: 'Scores' }).click();
  await expectRanking(page, ['1 The Best Ever 1,000,000', '2 Rook 200']);
  await page.getByRole('link', { name: 'Monday' }).click();
  await expectRanking(page, ['1 Rook 200']);
  await page.getByRole('link', { name: 'Words' }).click();
  await expect(page.getByText('200 points added for Rook.')).toBeVisible();
});
