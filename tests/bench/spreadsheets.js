import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crowdFile, fileOf } from '../support/scoreFiles.js';
import { workbook } from '../support/workbook.js';
import { inTurns, median } from './probes.js';

const PATIENCE = { timeout: 180_000 };
const list = (length, make) => Array.from({ length }, (_, index) => make(index));
const scoreOf = (index) => (index * 7919) % 900_001;
const machineOf = (index) => `M${String.fromCodePoint(0x4e00 + index)}`;

/** Files at the limits. Those of one group go into one hall, each onto the boards that the one before has filled. */
const LARGE_FILES = [
  {
    '100,000 players': () => crowdFile(100_000),
    'a workbook of 100,000 rows': () =>
      fileOf(workbook({ Scores: list(100_000, (row) => [`Guest ${row}`, 1e6 + row]) }), 'a.xlsx'),
    '10 MB of long Bengali names': () =>
      fileOf(list(100_000, (row) => `${'জোনাকি '.repeat(4)}মেঘ ${row},${scoreOf(row)}`).join('\n')),
    'a million rows': () => fileOf(list(1e6, (row) => `P${row % 9999},${row % 97}`).join('\n')),
  },
  {
    '190 boards of 2,500': () => {
      const rows = list(
        475_000,
        (row) => `${machineOf(row % 190)},best,P${row % 2503},${row % 9973}`,
      );
      return fileOf(['Machine,Kind,Name,Score', ...rows].join('\n'));
    },
    'a column for each of 190 machines': () => {
      const machines = list(190, machineOf);
      const rows = list(2500, (row) => [`P${row}`, ...list(190, (at) => scoreOf(row + at))].join());
      return fileOf([['Player', ...machines].join(), ...rows].join('\n'));
    },
  },
  {
    'a million scores on 100 boards': () => {
      const rows = list(10_000, (row) =>
        [`P${row}`, ...list(100, (at) => scoreOf(row + at))].join(),
      );
      return fileOf([['Player', ...list(100, machineOf)].join(), ...rows].join('\n'));
    },
  },
];

async function openManage(page, app) {
  await page.goto(`${app}#/scores/monday`);
  await page.getByRole('button', { name: 'Manage' }).click();
  await page.getByLabel('Import file').waitFor({ state: 'attached' });
}

const confirmButton = (page) =>
  page.getByRole('button', { name: /^Import [\d,]+ (?:players|scores)/ });

async function preview(page, path) {
  await page.getByLabel('Import file').setInputFiles(path);
  await page.getByLabel('Replace the board').check(PATIENCE);
  // Some of the files raise a question: which column holds the scores, or whether a row is a player.
  const answer = page.getByRole('button', { name: /^(A board for each|Yes)$/ });
  if (await answer.isVisible()) await answer.click();
  await confirmButton(page).click({ ...PATIENCE, trial: true });
}

async function confirm(page) {
  await confirmButton(page).click();
  await page.locator('dialog').waitFor({ ...PATIENCE, state: 'detached' });
}

/** Playwright would build a file from a buffer on the page's own thread. */
async function onDisk({ name, buffer }, work) {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-night-'));
  try {
    await writeFile(join(folder, name), buffer);
    return await work(join(folder, name));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The longest task on the page's thread during `work` and the second after it. */
async function longestTask(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await page.evaluate(() => void performance.mark('work'));
  await work();
  await page.waitForTimeout(1000);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const mark = traceEvents.find(({ name }) => name === 'work');
  const tasks = traceEvents.filter(
    ({ pid, tid, tdur }) => pid === mark.pid && tid === mark.tid && tdur,
  );
  if (tasks.length === 0) throw new Error('The trace holds no tasks');
  const longest = (key) =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[key]), 0) / 1000);
  return `${longest('dur')} ms (${longest('tdur')} on the processor)`;
}

export const spreadsheetMeasures = {
  import: {
    title: 'Import of 100,000 players, against 10,000',
    async run({ withPage, app }) {
      const of = (players) => () =>
        withPage(async (page) => {
          await openManage(page, app);
          return onDisk(crowdFile(players), async (path) => {
            const began = performance.now();
            await preview(page, path);
            await confirm(page);
            return performance.now() - began;
          });
        });
      const [large, small] = (await inTurns(5, of(100_000), of(10_000))).map(median);
      return `${(large / small).toFixed(1)}× (${Math.round(large)} ms against ${Math.round(small)} ms)`;
    },
  },

  importPause: {
    title: 'The longest pause of the page in an import, which should be under a second',
    async run({ withPage, app }) {
      const lines = [];
      for (const files of LARGE_FILES) {
        await withPage(async (page) => {
          await openManage(page, app);
          for (const [title, make] of Object.entries(files)) {
            const reading = await onDisk(make(), (path) =>
              longestTask(page, () => preview(page, path)),
            );
            lines.push(
              `${title}: reading ${reading}, saving ${await longestTask(page, () => confirm(page))}`,
            );
          }
        });
      }
      return lines.join('\n  ');
    },
  },
};
