import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { freePort } from '../support/ports.js';
import { findPostgres, startPostgres } from '../support/postgres.js';
import { crowdFile } from '../support/scoreFiles.js';
import { button, enter, expectRanking, field } from './hall.ts';
import { onLan, paired, test } from './shared.ts';

const BEST = '1 The Best Ever 1,000,000';

/** Two attendants give a point at a time until `trouble` has ended. Every screen must then show each once. */
async function typeThrough(desks: Page[], wall: Page, trouble: () => Promise<void>) {
  const state = { isOver: false };
  const typing = desks.map(async (desk, index) => {
    await field(desk, 'Player').focus();
    let count = 0;
    for (; !state.isOver; count += 1) await desk.keyboard.type(`P${index}\n1\n`, { delay: 25 });
    return count;
  });
  await trouble().finally(() => (state.isOver = true));

  const counts = await Promise.all(typing);
  expect(Math.min(...counts)).toBeGreaterThan(20);
  for (const page of [...desks, wall]) {
    for (const [index, count] of counts.entries()) {
      const row = page.getByRole('row').filter({ hasText: `P${index}` });
      await expect(row.getByRole('cell').nth(2)).toHaveText(count.toLocaleString('en'), {
        timeout: 60_000,
      });
    }
    await expect(page.getByText(/no connection|waiting to be sent|not saved/i)).toHaveCount(0);
  }
}

test('twenty SIGKILLs under two typists lose and double nothing', async ({
  server,
  run,
  desk,
  device,
}) => {
  test.setTimeout(300_000);
  const [other, wall] = [
    await paired(await device(server.phoneLink)),
    await device(onLan(server, 'scores/display')),
  ];
  let running = server;
  await typeThrough([desk, other], wall, async () => {
    for (let kill = 0; kill < 20; kill += 1) {
      // Only once a desk is back, so that the kill falls among its writes.
      await expect(desk.getByText('No connection')).toHaveCount(0, { timeout: 20_000 });
      await desk.waitForTimeout(100 + kill * 17);
      await running.stop('SIGKILL');
      running = await run(undefined, { port: server.port });
    }
  });
});

test('nor do crashes of PostgreSQL under two processes', async ({ run, device }, info) => {
  test.skip(!findPostgres(), 'PostgreSQL is not installed');
  test.setTimeout(300_000);
  const postgres = await startPostgres();
  try {
    const servers = await Promise.all(
      [1, 2].map(() => run(['--database', postgres.url, '--data', info.outputPath('backups')])),
    );
    const desks = await Promise.all(
      servers.map(async ({ deskLink }) => paired(await device(deskLink))),
    );
    const wall = await device(onLan(servers[0], 'scores/display'));
    await typeThrough(desks, wall, async () => {
      for (let crash = 0; crash < 20; crash += 1) {
        await expect(desks[0].getByRole('alert')).toHaveCount(0, { timeout: 20_000 });
        await wall.waitForTimeout(100 + crash * 17);
        await postgres.crash();
        await expect(desks[0].getByRole('alert')).toContainText('database does not answer');
        await postgres.start();
      }
    });
    expect(servers[0].output()).toContain('cannot be reached');
  } finally {
    postgres.stop();
  }
});

test('a full disk is said in plain words, and nothing is acknowledged until there is room', async ({
  run,
  device,
}) => {
  test.skip(process.platform === 'win32', 'It limits the size of files with ulimit');
  const server = await run(undefined, { prefix: ['bash', '-c', 'ulimit -f 400; exec "$@"', '-'] });
  const desk = await paired(await device(server.deskLink));
  await enter(desk, 'Ann', '1');
  await button(desk, 'Manage').click();
  await field(desk, 'Import file').setInputFiles(crowdFile(50_000));
  await button(desk, 'Import 50,000 players').click();
  await expect(desk.getByRole('alert')).toContainText('disk is full');
  await desk.keyboard.press('Escape');
  await expectRanking(desk, [BEST, '2 Ann 1']);

  // SQLite's log is emptied every few seconds, so it takes an unknown number of scores to fill it.
  let total = 1;
  for (; !(await desk.getByRole('list', { name: 'Waiting to be sent' }).isVisible()); total += 1) {
    await enter(desk, 'Ann', '1');
  }
  expect(server.output()).toContain('The disk is full');
  await server.stop('SIGKILL');
  await run(undefined, { port: server.port });
  await expectRanking(desk, [BEST, `2 Ann ${total}`]);
});

test('an import to a server that has hung can be cancelled, and otherwise ends by itself', async ({
  server,
  desk,
}) => {
  test.skip(process.platform === 'win32', 'It pauses the server with a signal');
  await button(desk, 'Manage').click();
  await field(desk, 'Import file').setInputFiles(crowdFile(5000));
  const confirm = button(desk, 'Import 5,000 players');
  await expect(confirm).toBeEnabled();

  process.kill(server.pid, 'SIGSTOP');
  await confirm.click();
  await button(desk, 'Cancel').click({ delay: 500 });
  await expect(desk.getByText('You stopped waiting')).toBeVisible();
  await confirm.click({ delay: 500 });
  await expect(desk.getByRole('dialog').getByText('No connection')).toBeVisible({
    timeout: 20_000,
  });

  process.kill(server.pid, 'SIGCONT');
  await expect(desk.getByText('No connection to the hall')).toHaveCount(0, { timeout: 20_000 });
});

test('the command says why it cannot open a hall, and never prints a password', async ({
  run,
}, info) => {
  const url = `postgres://hall:hunter2@127.0.0.1:${await freePort()}/hall`;
  const folder = info.outputPath('damaged');
  await mkdir(folder);
  await writeFile(`${folder}/hall.sqlite`, 'noise '.repeat(1000));

  for (const [args, message, code] of [
    [['--database', url], /cannot be reached/, 1],
    [['--database', `${url}?password=hunter2`], /cannot be reached/, 1],
    [['--database', url.replace('hunter2', 'a/b#hunter2')], /cannot be reached/, 1],
    [['--databse', url], /Unknown option/, 2],
    [[url], /Unexpected argument/, 2],
    [['--data', folder], /damaged, and has been left as it is/, 1],
  ] as const) {
    const server = await run([...args]);
    expect([await server.stop(), server.output()]).toEqual([code, expect.stringMatching(message)]);
    expect(server.output()).not.toMatch(/hunter2|\n +at /);
  }
  expect(await readFile(`${folder}/hall.sqlite`, 'utf8')).toBe('noise '.repeat(1000));
});

test('the command prints where everything is, refuses a busy port, and stops cleanly', async ({
  server,
  run,
}, info) => {
  for (const line of [`Guests: ${server.address}`, `Data: ${info.outputPath('hall')}`, '█']) {
    expect(server.output()).toContain(line);
  }
  expect((await run(undefined, { port: server.port })).output()).toContain('already in use');
  expect((await run()).output()).toContain('in use by another program');
  expect(await server.stop('SIGINT')).toBe(0);
  expect((await run()).output()).toContain(
    `has changed since the last start: it was ${server.address}`,
  );
});
