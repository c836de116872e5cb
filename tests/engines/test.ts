import { writeFile } from 'node:fs/promises';
import { test as base } from '@playwright/test';
import { createTab, type Tab } from './tab.ts';
import { openTv } from './tv.ts';
import { openFirefox, openWebKit } from './webDriver.ts';

const ENGINES = { firefox: openFirefox, webkit: openWebKit, tv: openTv };

export interface Options {
  engine: keyof typeof ENGINES;
}

/** `tab` is the engine under test. Playwright's `page` is still Chromium, for a second device. */
export const test = base.extend<Options & { tab: Tab }>({
  engine: ['firefox', { option: true }],

  async tab({ engine, baseURL }, provide, info) {
    if (!baseURL) throw new Error('The configuration has no baseURL');
    const driver = await ENGINES[engine](Number(new URL(baseURL).port) + 1 + info.parallelIndex);
    try {
      await provide(createTab(driver, baseURL));
      await writeFile(info.outputPath('last.png'), await driver.screenshot());
    } finally {
      await driver.close();
    }
  },
});
