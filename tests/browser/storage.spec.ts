import { mkdir, writeFile } from 'node:fs/promises';
import { chromium, expect, test, type Page } from '@playwright/test';
import { chromiumOptions } from '../support/chromium.js';
import { findWord } from '../support/player.js';
import { crowdFile } from '../support/scoreFiles.js';
import {
  button,
  downloadFrom,
  enter,
  expectRanking,
  field,
  typeEntry,
  writeVersion1,
  link,
} from './hall.ts';

const MONDAY = '/#/scores/monday';

/** Opens the app's database as another program would, and hands it to the page's later scripts. */
function openDatabase(page: Page, version?: number) {
  return page.evaluateHandle(
    (wanted) =>
      new Promise<IDBDatabase>((resolve) => {
        const request = indexedDB.open('arcade-night', wanted);
        request.addEventListener('success', () => resolve(request.result));
      }),
    version,
  );
}

async function putRecord(page: Page, store: string, record: unknown, key?: string) {
  const database = await openDatabase(page);
  await database.evaluate(
    async (opened, [name, value, at]) => {
      const transaction = opened.transaction(name, 'readwrite');
      transaction.objectStore(name).put(value, at);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opened.close();
    },
    [store, record, key] as const,
  );
}

/** A browser with a real profile on disk, which may hold settings. */
async function withProfile(settings: object, work: (open: () => Promise<Page>) => Promise<void>) {
  const profile = test.info().outputPath('profile');
  await mkdir(`${profile}/Default`, { recursive: true });
  await writeFile(`${profile}/Default/Preferences`, JSON.stringify(settings));
  const { baseURL } = test.info().project.use;
  const options = { ...chromiumOptions(), baseURL, serviceWorkers: 'block' } as const;
  const context = await chromium.launchPersistentContext(profile, options);
  await work(() => context.newPage()).finally(() => context.close());
}

test('storage full: the change is refused and the old scores are whole', ({ baseURL }) =>
  withProfile({}, async (open) => {
    const page = await open();
    const session = await page.context().newCDPSession(page);
    await session.send('Storage.overrideQuotaForOrigin', {
      origin: String(baseURL),
      quotaSize: 200_000,
    });
    await page.goto(MONDAY);
    await enter(page, 'Rook', '50');

    await button(page, 'Manage').click();
    await field(page, 'Import file').setInputFiles(crowdFile(50_000));
    await button(page, 'Import 50,000 players').click();
    await expect(page.getByRole('alert')).toContainText(/storage is full.*Free some space/);
    await page.reload();
    await expectRanking(page, ['1 Rook 50']);
  }));

test('storage blocked: the board says so, and the game and calculator still work', () =>
  withProfile({ profile: { default_content_setting_values: { cookies: 2 } } }, async (open) => {
    const page = await open();
    await page.goto(MONDAY);
    await expect(page.getByRole('heading', { name: 'Scores' })).toBeVisible();
    await expect(page.getByText('Loading')).toHaveCount(0);
    await expect(page.getByRole('alert')).toContainText([/blocking storage.*Allow site data/]);
    await expect(field(page, 'Player')).toHaveCount(0);

    await page.getByRole('link', { name: 'Pizza' }).click();
    await field(page, 'Pizzas').fill('10');
    await expect(page.getByTestId('dough-grams')).toHaveText('2600');
    await page.getByRole('link', { name: 'Words' }).click();
    await button(page, 'Start').click();
    await findWord(page);
    await expect(page.getByTestId('words-found')).toHaveText('1');
  }));

test('a corrupt hall of version 1 is never overwritten, can be downloaded, and gives way to a backup', async ({
  page,
}) => {
  await writeVersion1(page, { hall: { version: 1, data: { boards: 'Rook 50, half written' } } });
  await page.goto('/#/scores');
  await expect(page.getByRole('alert').first()).toContainText('damaged and cannot be read');
  await expect(button(page, /Discard/)).toHaveCount(0);
  expect(await downloadFrom(page, 'Download the data')).toContain('Rook 50, half written');
  await expect(button(page, /Discard/)).toBeVisible();
  await field(page, 'Restore').setInputFiles('tests/fixtures/saved/backup-v1-used.json');
  await button(page, 'Replace everything').click();
  await button(page, 'Replace it without a copy').click();
  await expect(page.getByRole('link', { name: 'Nova Quill' })).toBeVisible();
});

test.describe('with a score saved', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto(MONDAY);
    await enter(page, 'Rook', '50');
  });

  test('storage that fails later keeps the typed entry on screen', async ({ page }) => {
    const mend = await page.evaluateHandle(() => {
      const put = Reflect.get(IDBObjectStore.prototype, 'put');
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
      return () => void (IDBObjectStore.prototype.put = put);
    });
    await typeEntry(page, 'Nova', '70');
    await expect(page.getByRole('alert')).toContainText(/Not saved \(Nova · 70.*storage is full/);
    await expectRanking(page, ['1 Rook 50']);

    await mend.evaluate((run) => run());
    await button(page, 'Try again').dblclick();
    await expectRanking(page, ['1 Nova 70', '2 Rook 50']);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('a damaged entry is reported and kept, and the hall goes on', async ({ page }) => {
    await putRecord(page, 'pages', { number: 1, text: 'Vex 90, half written' });
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('1 damaged change');
    await enter(page, 'Nova', '70');
    await button(page, 'I have checked the boards').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expectRanking(page, ['1 Nova 70', '2 Rook 50']);
    await link(page, 'Settings').click();
    expect(await downloadFrom(page, 'Back up')).toContain('Vex 90, half written');
  });

  test('a record from a newer version is left alone', async ({ page }) => {
    await putRecord(page, 'records', { version: 99, data: 'from the future' }, 'position');
    await typeEntry(page, 'Nova', '70');
    await expect(page.getByRole('alert').first()).toContainText('newer version');
    expect(await downloadFrom(page, 'Download the data')).toContain('from the future');
    await expect(button(page, /Discard/)).toHaveCount(0);
  });

  test('a database from a newer version is left alone', async ({ page }) => {
    await field(page, 'Player').fill('Half typ');
    await (await openDatabase(page, 4)).evaluate((opened) => opened.close());
    await expect(page.getByRole('alert')).toContainText('newer version');
    await expect(field(page, 'Player')).toHaveValue('Half typ');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('newer version');
    expect(await downloadFrom(page, 'Download the data')).toContain('Rook');
  });
});
