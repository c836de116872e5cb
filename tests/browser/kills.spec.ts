import { readFileSync } from 'node:fs';
import { chromium, expect, test, type Page } from '@playwright/test';
import { chromiumOptions } from '../support/chromium.js';
import { crowdFile } from '../support/scoreFiles.js';
import { button, enter, expectRanking, field, writeVersion1 } from './hall.ts';

const MONDAY = '/#/scores/monday';

/** A browser on the test's own profile. `kill` ends all its processes with SIGKILL. */
async function launch() {
  const { baseURL } = test.info().project.use;
  const options = { ...chromiumOptions(), baseURL, serviceWorkers: 'block' } as const;
  const context = await chromium.launchPersistentContext(
    test.info().outputPath('profile'),
    options,
  );
  const session = await context.browser()?.newBrowserCDPSession();
  const processes = await session?.send('SystemInfo.getProcessInfo');
  const pid = processes?.processInfo.find(({ type }) => type === 'browser')?.id;
  if (!pid) throw new Error('The browser did not name its process');

  async function kill() {
    const closed = new Promise((resolve) => context.once('close', resolve));
    process.kill(-Number(pid), 'SIGKILL');
    await closed;
  }
  return { page: await context.newPage(), kill };
}

/** Holds the next write open after its last request, so that the kill falls inside the transaction. */
function holdWriteOpen() {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  IDBObjectStore.prototype.put = function (...args) {
    const keepOpen = () => this.count().addEventListener('success', keepOpen);
    keepOpen();
    Object.assign(window, { isWriting: true });
    return put.apply(this, args);
  };
}

const scoreOf = async (page: Page) => Number(await page.locator('tbody td').nth(2).innerText());

test('a browser killed during entry keeps all that it showed as saved', async () => {
  let shown = 0;
  for (let round = 0; round < 3; round += 1) {
    const { page, kill } = await launch();
    await page.goto(MONDAY);
    await enter(page, 'Rook', '0');
    expect(await scoreOf(page)).toBeGreaterThanOrEqual(shown);
    await page.keyboard.type('Rook\n1\n'.repeat(10 + round));
    await expect.poll(() => scoreOf(page)).toBeGreaterThan(shown + 2);
    shown = await scoreOf(page);
    await kill();
  }
});

test('a browser killed during an import has the board of before', async () => {
  const first = await launch();
  await first.page.goto(MONDAY);
  await enter(first.page, 'Rook', '50');
  await button(first.page, 'Manage').click();
  await field(first.page, 'Import file').setInputFiles(crowdFile(20_000));
  await first.page.evaluate(holdWriteOpen);
  await button(first.page, 'Import 20,000 players').click();
  await first.page.waitForFunction(() => 'isWriting' in window);
  await first.kill();

  const { page, kill } = await launch();
  await page.goto(MONDAY);
  await expectRanking(page, ['1 Rook 50']).finally(kill);
});

test('a browser killed during the move from version 1 makes it again, whole', async () => {
  const first = await launch();
  await writeVersion1(
    first.page,
    JSON.parse(readFileSync('tests/fixtures/saved/database-v1.json', 'utf8')),
  );
  await first.page.addInitScript(holdWriteOpen);
  await first.page.goto(MONDAY);
  await first.page.waitForFunction(() => 'isWriting' in window);
  await first.kill();

  const { page, kill } = await launch();
  await page.goto(MONDAY);
  await expectRanking(page, ['1 Ada 220', '1 Pix 220']);
  await expect(button(page, 'Undo')).toBeEnabled().finally(kill);
});
