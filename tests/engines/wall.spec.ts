import { expect } from '@playwright/test';
import { runShared } from '../support/command.js';
import { isSocketBlocked } from '../support/policy.ts';
import { faultsOfFit, HARD_BOARDS, hardHall } from '../support/wallHall.ts';
import { test } from './test.ts';

test('the wall shows what was entered, and turns its pages', async ({ tab }) => {
  const ranking = tab.role('table', 'Ranking');
  await tab.open('#/scores/monday');
  await tab.field('Player').type('Rook\n50\nNova\n70\n');
  await ranking.expectRows(['1 Nova 70', '2 Rook 50']);

  await tab.open('#/scores/display/all');
  await tab.reload();
  await ranking.expectRows(['1 The Best Ever 1,000,000']);
  await ranking.expectRows(['1 Nova 70', '2 Rook 50']);
});

test('ten rows fit, whatever they hold', async ({ tab }) => {
  await tab.open('#/scores');
  // Settings is no screen for a TV, but here it is the way to bring the scores in.
  await tab.evaluate('void (Intl.supportedValuesOf ??= () => [])');
  await tab.role('link', 'Settings').click();
  await tab.field('Restore').upload('backup.json', hardHall());
  await tab.button('Replace everything').click();
  await tab.role('dialog').expectTexts([]);

  for (const board of Object.keys(HARD_BOARDS)) {
    await tab.open(`#/scores/display/board/${board}`);
    await tab.role('heading', new RegExp(`^${board}`)).waitFor();
    await expect.poll(() => tab.evaluate(`(${String(faultsOfFit)})()`), board).toEqual([]);
  }
  await tab.open('#/scores/display/all');
  await tab.role('heading', 'Who leads').waitFor();
});

test('a hall of machines shows its leaders, and then its league', async ({ tab }) => {
  const server = await runShared(['--demo']);
  try {
    await tab.open(`${server.address}#/scores/display/all`);
    await tab.role('heading', 'Who leads').waitFor();
    await tab.role('table', 'League standings').waitFor();
    await expect.poll(() => tab.evaluate(`(${String(faultsOfFit)})()`)).toEqual([]);
  } finally {
    await server.stop();
  }
});

test('only a TV is told that it is too old for the other screens', async ({ tab, engine }) => {
  await tab.open('#/pizza');
  await tab.testId('dough-grams').waitFor();
  expect(await tab.text(/too old for this screen/).texts()).toHaveLength(engine === 'tv' ? 1 : 0);
  expect(await tab.evaluate('/Chrome.87\\./.test(navigator.userAgent)')).toBe(engine === 'tv');
});

test('the policy lets a socket reach this host, and no other origin', async ({ tab }) => {
  await tab.open('#/scores/display');
  await tab.role('table').waitFor();
  const isBlocked = (host: string) =>
    tab.evaluate(`(${String(isSocketBlocked)})('ws://${host}:' + location.port)`);
  expect(await isBlocked('127.0.0.1')).toBe(false);
  expect(await isBlocked('localhost')).toBe(true);
});
