import { defineConfig } from '@playwright/test';
import chromiumConfig from '../browser/playwright.config.ts';
import type { Options } from './test.ts';

export default defineConfig<Options>({
  ...chromiumConfig,
  // The browsers share one display, and so one keyboard focus.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'firefox', use: { engine: 'firefox' }, testMatch: '*.spec.ts' },
    { name: 'webkit', use: { engine: 'webkit' }, testMatch: '*.spec.ts' },
    { name: 'tv', use: { engine: 'tv' }, testMatch: 'wall*.spec.ts' },
  ],
});
