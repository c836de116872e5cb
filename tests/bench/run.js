// `npm run bench` takes every measure. `npm run bench -- move idle` takes those named.
import { once } from 'node:events';
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { createAppServer } from '../../dist/package/cli/serve.js';
import { chromiumOptions } from '../support/chromium.js';
import { gameMeasures } from './game.js';
import { spreadsheetMeasures } from './spreadsheets.js';
import { leagueMeasures } from './league.js';
import { raceMeasures } from './race.js';
import { scoreMeasures } from './scores.js';
import { screenMeasures } from './screens.js';
import { sharingMeasures } from './sharing.js';

const measures = {
  ...screenMeasures,
  ...gameMeasures,
  ...scoreMeasures,
  ...spreadsheetMeasures,
  ...sharingMeasures,
  ...leagueMeasures,
  ...raceMeasures,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures);
if (!names.every((name) => name in measures)) {
  console.error(`The measures are: ${Object.keys(measures).join(', ')}`);
  process.exit(2);
}

const browser = await chromium.launch(chromiumOptions());
const server = createAppServer('dist/app').listen(0, '127.0.0.1');
await once(server, 'listening');

/** A fresh profile each time. The service worker would fetch in the background, so it is off. */
async function withPage(work, options) {
  const page = await browser.newPage({ locale: 'en-US', serviceWorkers: 'block', ...options });
  try {
    return await work(page);
  } finally {
    await page.close();
  }
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
  const app = `http://127.0.0.1:${server.address().port}/`;
  for (const name of names) {
    console.log(`${measures[name].title}\n  ${await measures[name].run({ withPage, app })}`);
  }
} finally {
  await browser.close();
  server.close();
}
