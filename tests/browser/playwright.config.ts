import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../support/chromium.js';

const port = Number(process.env.TEST_PORT ?? 4748);

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { baseURL: `http://127.0.0.1:${port}`, locale: 'en-US', launchOptions: chromiumOptions() },
  webServer: { command: `node dist/package/cli/main.js --port ${port}`, cwd: '../..', port },
});
