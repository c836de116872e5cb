import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, enter, expectRanking, field } from './hall.ts';
import { test } from './shared.ts';

test('a misspelt player is merged from their page, and a guest’s open page follows', async ({
  desk,
  server,
  device,
}) => {
  await enter(desk, 'Michael', '500');
  await enter(desk, 'Micheal', '900');
  const guest = await device(`${server.address}#/scores`);
  await guest.getByRole('link', { name: 'Micheal' }).click();
  await expect(guest.getByRole('table', { name: 'Places' })).toContainText('900');
  await expect(guest.getByRole('button', { name: /Rename|Correct|Take back|Undo/ })).toHaveCount(0);

  await desk.getByRole('link', { name: 'Micheal' }).click();
  await button(desk, 'Merge').click();
  await button(desk, 'Michael').click();
  await button(desk, 'Merge into Michael').click();
  await expect(guest.getByRole('heading', { name: 'Michael' })).toBeVisible();
  await expect(guest.getByRole('table', { name: 'Places' })).toContainText('1,400');

  await button(desk, 'Ban').click();
  await expect(guest.getByRole('heading', { name: 'No such player' })).toBeVisible();
});

test('a double click on Take back takes back, and does not put back again', async ({ page }) => {
  await page.goto('/#/scores/monday');
  await enter(page, 'Rook', '5');
  await enter(page, 'Rook', '70');
  await page.getByRole('link', { name: 'Rook' }).click();
  await button(page, 'Take back 70').dblclick({ delay: 80 });
  await expect(button(page, 'Put back 70')).toBeVisible();
  await page.goBack();
  await expectRanking(page, ['1 Rook 5']);
});

test('typing in a dialog that has just opened replaces the old score or name', async ({ page }) => {
  await page.goto('/#/scores/monday');
  await enter(page, 'Rook', '9000');
  await page.getByRole('link', { name: 'Rook' }).click();
  await button(page, 'Correct 9,000').click();
  await page.keyboard.type('900\n');
  await expect(button(page, 'Correct 900')).toBeVisible();
  await button(page, 'Rename').click();
  await page.keyboard.type('Crow\n');
  await expect(page.getByRole('heading', { name: 'Crow', exact: true })).toBeVisible();
});

test('the database of version 2 is migrated when the page opens', async ({ page }) => {
  await page.goto('/icon.svg');
  await page.evaluate(
    async (text) => {
      const stores: Record<string, { key: string; value: unknown }[]> = JSON.parse(text);
      const opening = indexedDB.open('arcade-night', 2);
      opening.addEventListener('upgradeneeded', () => {
        for (const name of Object.keys(stores)) {
          opening.result.createObjectStore(name, name === 'entries' ? { keyPath: 'seq' } : {});
        }
      });
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction(Object.keys(stores), 'readwrite');
      for (const [name, records] of Object.entries(stores)) {
        for (const { key, value } of records) {
          transaction.objectStore(name).put(value, name === 'entries' ? undefined : key);
        }
      }
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    },
    readFileSync('tests/fixtures/saved/used-hall-v2-browser.json', 'utf8'),
  );

  await page.goto('/#/scores/board/lap');
  await expectRanking(page, ['1 Bo 0:57.000', '2 Anna 0:59.000']);
  await page.goto('/#/scores/history');
  await field(page, 'Player’s name').fill('Anna');
  await expect(
    page.getByText('ann: 1:01.000 replaced with 0:59.000 · ann renamed to Anna'),
  ).toBeVisible();
});
