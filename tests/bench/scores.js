import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../support/chromium.js';
import { backupOf, BOARDS, yearsOfPlay } from './halls.js';
import { inTurns, median, ratioOf } from './probes.js';
import { RELEASE, withRelease } from './release.js';

const PATIENCE = { timeout: 900_000 };

/** Gives `work` a page for each `[app, entries]`, each in a browser with its own profile on the disk, and the time of its restore. */
async function withHalls(halls, work) {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-night-bench-'));
  const options = { ...chromiumOptions(), locale: 'en-US', serviceWorkers: 'block' };
  const browsers = await Promise.all(
    halls.map((_, index) => chromium.launchPersistentContext(join(folder, `${index}`), options)),
  );
  try {
    const pages = browsers.map((browser) => browser.pages()[0]);
    const restores = [];
    for (const [index, [app, entries]] of halls.entries()) {
      await writeFile(join(folder, 'backup.json'), backupOf(entries));
      restores.push(await restore(pages[index], app, join(folder, 'backup.json')));
    }
    return await work(pages, restores);
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
    await rm(folder, { recursive: true });
  }
}

/** The last release has its backups under a board's Manage, and this one under Settings. */
async function openBackups(page, app) {
  await page.goto(`${app}#/scores`);
  await page.getByRole('button', { name: 'Manage' }).click();
  const settings = page.getByRole('link', { name: 'Settings' });
  if (await settings.isVisible()) await settings.click();
}

/** Milliseconds from picking the file until the first machine's ranking shows. */
async function restore(page, app, file) {
  await openBackups(page, app);
  await page.getByLabel('Restore').waitFor({ state: 'attached' });
  const began = performance.now();
  await page.getByLabel('Restore').setInputFiles(file);
  await page.getByRole('button', { name: 'Replace everything' }).click(PATIENCE);
  await page.getByText('Backup restored').waitFor(PATIENCE);
  await page.goto(`${app}#/scores/board/${BOARDS[0]}`);
  await page
    .getByRole('cell', { name: /^Guest/ })
    .first()
    .waitFor(PATIENCE);
  return performance.now() - began;
}

/** Runs in the page. Resolves at the frame that shows `text` in the table. */
function whenShown(text) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('tbody')?.textContent.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
}

/** Milliseconds from Enter until the frame that shows a newcomer as the leader. */
async function enter(page, points) {
  await page.getByLabel('Player', { exact: true }).fill(`Newcomer ${points}`);
  await page.getByLabel('Points', { exact: true }).fill(String(points));
  await page.evaluate(() =>
    addEventListener('keydown', ({ timeStamp }) => (window.pressed = timeStamp), { once: true }),
  );
  await page.waitForTimeout(300);
  const shown = page.evaluate(whenShown, `Newcomer ${points}`);
  await page.keyboard.press('Enter');
  return (await shown) - (await page.evaluate(() => window.pressed));
}

async function open(page) {
  await page.reload({ waitUntil: 'commit' });
  return page.evaluate(() => window.opened);
}

async function measure(app, release) {
  const halls = [yearsOfPlay(200_000, 10_000), yearsOfPlay(20_000, 1000)];
  const sides = halls.flatMap((entries) => [
    [app, entries],
    [release.app, entries],
  ]);
  return withHalls(sides, async (pages, restores) => {
    for (const page of pages) {
      await page.addInitScript(`window.opened = (${String(whenShown)})('Guest')`);
    }
    const openings = (await inTurns(7, ...pages.map((page) => () => open(page)))).map(median);
    let points = 2_000_000;
    const entries = await inTurns(
      15,
      ...[pages[0], pages[2]].map((page) => () => enter(page, (points += 1))),
    );
    return [
      `A restore, against ${RELEASE}: ${ratioOf(restores[0], restores[1])}`,
      `Opening, against ${RELEASE}: ${ratioOf(openings[0], openings[1])}; with a tenth of the scores ${ratioOf(openings[2], openings[3])}`,
      `A score, against a hall a tenth the size: ${ratioOf(...entries.map(median))}`,
    ].join('\n  ');
  });
}

export const scoreMeasures = {
  ownHall: {
    title: 'A browser’s own hall of 200,000 scores and 10,000 players, on 40 boards',
    run: ({ app }) => withRelease((release) => measure(app, release)),
  },
};
