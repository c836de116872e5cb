import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { runShared } from '../support/command.js';

export type Server = Awaited<ReturnType<typeof runShared>>;

interface Fixtures {
  /** Runs `arcade-night --share`, by default on the test's own data folder. It stops with the test. */
  run: (args?: string[], options?: object) => Promise<Server>;
  server: Server;
  /** Opens an address on a device of its own. */
  device: (address: string, options?: BrowserContextOptions) => Promise<Page>;
  /** A paired device, at the scores. */
  desk: Page;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the needed fixtures from it
  run: async ({}, provide, info) => {
    const servers: Server[] = [];
    await provide(async (args = ['--data', info.outputPath('hall')], options = {}) => {
      const server = await runShared(args, options);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
  },

  server: async ({ run }, provide) => provide(await run()),

  device: async ({ browser, locale, viewport, colorScheme, contextOptions }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (address, options) => {
      const context = await browser.newContext({
        locale,
        viewport,
        colorScheme,
        ...contextOptions,
        ...options,
      });
      contexts.push(context);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  desk: async ({ server, device }, provide) => provide(await paired(await device(server.deskLink))),
});

export async function paired(page: Page) {
  await expect(page).toHaveURL(/#\/scores$/);
  return page;
}

/** The server as a phone on the network has it: plain http, with no service worker. */
export function onLan({ address }: Server, route: string) {
  return `${address.replace('127.0.0.1', 'hall.test')}#/${route}`;
}
