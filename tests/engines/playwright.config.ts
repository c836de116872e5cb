import { defineConfig } from '@playwright/test';
import chromiumConfig from '../browser/playwright.config.ts';
import type { Options } from './test.ts';

export default defineConfig<Options>({
  ...chromiumConfig,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    // Firefox runs headless. The other two share one display, and so one keyboard focus.
    { name: 'firefox', workers: 1, use: { engine: 'firefox' }, testMatch: '*.spec.ts' },
    { name: 'webkit', workers: 1, use: { engine: 'webkit' }, testMatch: '*.spec.ts' },
    {
      name: 'tv',
      workers: 1,
      dependencies: ['webkit'],
      use: { engine: 'tv' },
      testMatch: 'wall*.spec.ts',
    },
  ],
});
