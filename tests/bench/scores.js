import { crowdFile } from '../support/scoreFiles.js';
import { heapSize, spread } from './probes.js';

/** Starts a stopwatch in the page, from the next `eventType` to the frame that first shows `selector` changed. */
async function stopwatch(page, eventType, selector) {
  const watch = await page.evaluateHandle(
    ([type, shown]) => ({
      time: new Promise((resolve) => {
        const text = () => document.querySelector(shown)?.textContent;
        const before = text();
        let began;
        addEventListener(type, ({ timeStamp }) => (began = timeStamp), {
          once: true,
          capture: true,
        });
        const observer = new MutationObserver(() => {
          if (text() === before) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      }),
    }),
    [eventType, selector],
  );
  return () => watch.evaluate(({ time }) => time);
}

/** Memory is taken at the preview, when the file's rows and the plan are all held at once. */
async function importCrowd(page, app, players) {
  await page.goto(`${app}#/scores/monday`);
  await page.getByLabel('Import file').waitFor({ state: 'attached' });
  const before = await heapSize(page);

  const reading = await stopwatch(page, 'change', 'dialog button + button');
  await page.getByLabel('Import file').setInputFiles(crowdFile(players));
  const read = await reading();
  const memory = (await heapSize(page)) - before;

  const saving = await stopwatch(page, 'click', 'tbody');
  await page.getByRole('button', { name: /^Import [\d,]+ players/ }).click();
  return { time: read + (await saving()), megabytes: memory / 1e6 };
}

export const scoreMeasures = {
  entry: {
    title: 'An entry on a board of 10,000 players',
    run: ({ withPage, app }) =>
      withPage(async (page) => {
        await importCrowd(page, app, 10_000);
        const times = [];
        for (let entry = 1; entry <= 15; entry += 1) {
          await page.getByLabel('Player', { exact: true }).fill(`Guest ${entry}`);
          await page.getByLabel('Points', { exact: true }).fill('1000000');
          await page.waitForTimeout(200);
          const shown = await stopwatch(page, 'keydown', 'tbody');
          await page.keyboard.press('Enter');
          times.push(await shown());
        }
        return spread(times, 100);
      }),
  },
};
