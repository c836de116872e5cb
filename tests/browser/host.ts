import { once } from 'node:events';
import { cp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { test as base, type Page } from '@playwright/test';
import { createAppServer } from '../../src/cli/serve.ts';

interface Host {
  url: string;
  /** The same over plain http, as a phone or a TV on the network has it. */
  lanUrl: string;
  /** Replaces the app with its next release. */
  release: () => Promise<void>;
  stop: () => void;
}

/** A static host of the test's own, with a copy of the app under a sub-path. */
export const test = base.extend<{ host: Host }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the needed fixtures from it
  host: async ({}, provide, info) => {
    const folder = info.outputPath('site/games/arcade');
    await cp(new URL('../../dist/app', import.meta.url), folder, { recursive: true });
    const server = createAppServer(info.outputPath('site')).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const address = server.address();
    const path = `${typeof address === 'object' && address?.port}/games/arcade/`;
    const stop = () => server.close().closeAllConnections();
    await provide({
      url: `http://127.0.0.1:${path}`,
      lanUrl: `http://hall.test:${path}`,
      release: () => release(folder),
      stop,
    });
    stop();
  },
});

export const workerReady = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller);

/** How many releases the page has moved on by. */
export const releaseOf = async (page: Page) =>
  ((await page.locator('script[src]').first().getAttribute('src')) ?? '').split('next-').length - 1;

/** A new build gives every script a new name, and the page a new revision in the worker's list. */
async function release(folder: string) {
  const scripts = (await readdir(`${folder}/assets`)).filter((name) => name.endsWith('.js'));
  const anyScript = new RegExp(`(?<![\\w-])(?:${scripts.join('|')})`, 'g');
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = await readFile(`${folder}/${file}`, 'utf8');
    await writeFile(
      `${folder}/${file}`,
      text.replace(anyScript, 'next-$&').replace(/index\.html",revision:"/, '$&next-'),
    );
  }
  for (const name of scripts) {
    await rename(`${folder}/assets/${name}`, `${folder}/assets/next-${name}`);
    for (const kind of ['br', 'gz']) await rm(`${folder}/assets/${name}.${kind}`, { force: true });
  }
}
