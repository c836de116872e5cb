import { readdirSync } from 'node:fs';
import { attendantAt, withDataFolder } from './devices.js';
import { yearsOfPlay } from './halls.js';
import { inTurns, median } from './probes.js';
import { RELEASE, withRelease } from './release.js';

const PHONE_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};

/** Each screen's address, and what is on the page once it can be used. */
const SCREENS = {
  Start: ['', 'h1'],
  Pizza: ['#/pizza', 'input'],
  'Today’s puzzle': ['#/puzzle', '[role="gridcell"]'],
  'A board': ['#/scores', 'tbody tr'],
  'The hall’s front page': ['#/hall', 'a[href*="machine-0"]'],
};

/** Runs in the page. Resolves to the time of the frame that shows the selector. */
function whenUsable(selector) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`#root > :not(#not-started) ${selector}`)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

/** A first visit over plain http, as from a phone in the hall, which gets gzip and has no service worker. */
async function visit(page, address, selector) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', PHONE_NETWORK);
  let requests = 0;
  page.on('request', () => (requests += 1));
  await page.addInitScript(`window.usable = (${String(whenUsable)})(${JSON.stringify(selector)})`);
  await page.goto(address.replace('127.0.0.1', 'hall.test'), { waitUntil: 'commit' });
  return { time: await page.evaluate(() => window.usable), requests };
}

/** Gives `work` the address of a shared hall with 40 boards. */
const withHall = (main, work) =>
  withDataFolder(async (_, run) => {
    const server = await run({ main });
    const desk = await attendantAt(server);
    desk.socket.close();
    await desk.restore(yearsOfPlay(2000));
    return work(server.address);
  });

async function measure(withPage, sides) {
  const lines = [];
  for (const [title, [hash, selector]] of Object.entries(SCREENS)) {
    const visits = sides.map(
      (side) => () =>
        withPage((page) =>
          visit(page, (hash === '#/hall' ? side.hall : side.app) + hash, selector),
        ),
    );
    const [now, before] = (await inTurns(5, ...visits)).map(
      (each) =>
        `${median(each.map(({ time }) => time)).toFixed(0)} ms in ${median(each.map(({ requests }) => requests))} requests`,
    );
    lines.push(`${title}: ${now}, against ${before}`);
  }
  const files = readdirSync('dist/app/assets').filter((name) => /\.(js|css)$/.test(name));
  return [...lines, `${files.length} scripts and style sheets in the build`].join('\n  ');
}

export const screenMeasures = {
  screens: {
    title: `A first visit on a phone network, against ${RELEASE}`,
    run: ({ withPage, app }) =>
      withRelease((release) =>
        withHall(undefined, (hall) =>
          withHall(release.main, (oldHall) =>
            measure(withPage, [
              { app, hall },
              { app: release.app, hall: oldHall },
            ]),
          ),
        ),
      ),
  },
};
