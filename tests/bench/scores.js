import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../support/chromium.js';
import { backupOf } from './halls.js';
import { inTurns, median } from './probes.js';

const PLAYERS = 10_000;

/** Gives `work` a page for each backup, each in a browser with its own profile on the disk. */
export async function withHalls(app, backups, work) {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-night-bench-'));
  const options = { ...chromiumOptions(), locale: 'en-US', serviceWorkers: 'block' };
  const browsers = await Promise.all(
    backups.map((_, index) => chromium.launchPersistentContext(join(folder, `${index}`), options)),
  );
  try {
    const pages = browsers.map((browser) => browser.pages()[0]);
    for (const [index, page] of pages.entries()) {
      await fill(page, app, backups[index], join(folder, 'backup.json'));
    }
    return await work(pages);
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
    await rm(folder, { recursive: true });
  }
}

async function fill(page, app, backup, file) {
  await writeFile(file, backup);
  await page.goto(`${app}#/scores`);
  await page.getByRole('button', { name: 'Manage' }).click();
  await page.getByLabel('Restore').setInputFiles(file);
  await page.getByRole('button', { name: 'Replace everything' }).click({ timeout: 600_000 });
  await page.getByText('Backup restored').waitFor({ timeout: 600_000 });
  await page.reload();
  await page.getByRole('row').nth(1).waitFor({ timeout: 600_000 });
}

/** Runs in the page. Resolves at the frame that shows `text` in the table, or in what `selector` finds. */
export function whenShown(text, selector = 'tbody') {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)?.textContent.includes(text)) return;
      observer.disconnect();
      const rendered = performance.now();
      requestAnimationFrame(() =>
        setTimeout(() => resolve({ rendered, painted: performance.now() })),
      );
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
}

/** Runs in the page, and notes when Enter is pressed and when a write is committed. */
function keepTimes() {
  const times = (window.times = {});
  addEventListener('keydown', ({ timeStamp }) => (times.pressed = timeStamp), true);
  const transaction = Reflect.get(IDBDatabase.prototype, 'transaction');
  IDBDatabase.prototype.transaction = function (...args) {
    const made = transaction.apply(this, args);
    if (made.mode === 'readwrite') {
      made.addEventListener('complete', () => (times.committed = performance.now()));
    }
    return made;
  };
}

async function enter(page, points) {
  await page.getByLabel('Player', { exact: true }).fill(`Newcomer ${points}`);
  await page.getByLabel('Points', { exact: true }).fill(String(points));
  await page.waitForTimeout(300);
  const shown = page.evaluate(whenShown, `Newcomer ${points}`);
  await page.keyboard.press('Enter');
  const { rendered, painted } = await shown;
  const { pressed, committed } = await page.evaluate(() => window.times);
  return { whole: painted - pressed, afterCommit: rendered - committed };
}

async function open(page) {
  await page.reload({ waitUntil: 'commit' });
  return (await page.evaluate(() => window.opened)).painted;
}

export const ratioOf = (large, small) =>
  `${(large / small).toFixed(2)}× (${large.toFixed(0)} ms against ${small.toFixed(0)})`;

export const scoreMeasures = {
  ledger: {
    title: 'A hall of 100,000 entries and 10,000 players',
    run: ({ app }) =>
      withHalls(
        app,
        [100_000, 10_000, 0].map((entries) => backupOf(entries, PLAYERS)),
        async ([large, tenth, empty]) => {
          for (const page of [large, tenth]) {
            await page.addInitScript(`window.opened = (${String(whenShown)})('Guest')`);
          }
          const openings = (
            await inTurns(
              9,
              () => open(large),
              () => open(tenth),
            )
          ).map(median);

          let points = 2_000_000;
          for (const page of [large, empty]) await page.evaluate(keepTimes);
          const entries = await inTurns(
            21,
            ...[large, empty].map((page) => () => enter(page, (points += 1))),
          );
          const [whole, afterCommit] = ['whole', 'afterCommit'].map((part) =>
            entries.map((times) => median(times.map((time) => time[part]))),
          );
          return [
            `An entry, against an empty hall: ${ratioOf(...whole)}; in the table ${afterCommit[0].toFixed(0)} ms after the commit`,
            `Opening, against a tenth of the entries: ${ratioOf(...openings)}`,
          ].join('\n  ');
        },
      ),
  },
};
