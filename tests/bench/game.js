import { gzipSync } from 'node:zlib';
import { centres, findWord, hold, readBoard, solve } from '../support/player.js';
import { heapSize, inTurns, longestTask, mainThreadTime, median } from './probes.js';

const BASELINE = new URL('floor.html', import.meta.url).href;
const ROUNDS = 7;
const FINDS = 11;

async function start(page, app, mode = 'Classic') {
  await page.goto(app);
  await page.getByRole('radio', { name: mode }).check();
  await page.getByRole('button', { name: 'Start' }).click();
  await readBoard(page);
}

/** The same measurement on the app and on the baseline page, once both have settled. */
async function againstBaseline({ withPage, app }, measure) {
  const on = (open) => () =>
    withPage(async (page) => {
      await open(page);
      await page.waitForTimeout(3500);
      return measure(page);
    });
  const [ours, floor] = await inTurns(
    ROUNDS,
    on((page) => start(page, app)),
    on((page) => page.goto(BASELINE)),
  );
  const [a, b] = [median(ours), median(floor)];
  return `${(a / b).toFixed(2)}× (${a.toFixed(2)} ms against ${b.toFixed(2)} ms)`;
}

/** The baseline page, made to do nothing on a release but change its hundred letters. */
async function leastForANewBoard(page) {
  await page.goto(BASELINE);
  await page.evaluate(() => {
    addEventListener('pointerup', () => {
      for (const { firstChild } of document.querySelectorAll('[role="gridcell"]')) {
        firstChild.data = String.fromCharCode(65 + (firstChild.data.charCodeAt(0) % 26));
      }
    });
  });
  const [longest] = await inTurns(FINDS, async () => {
    await hold(page, [0, 1, 2, 3]);
    return longestTask(page, 4, () => page.mouse.up());
  });
  return median(longest);
}

export const gameMeasures = {
  move: {
    title: 'A pointer move that changes the selection',
    run: (bench) =>
      againstBaseline(bench, async (page) => {
        const out = [41, 42, 43, 44, 54, 55, 56, 57];
        const lap = await centres(page, [...out, ...out.toReversed().slice(1), 40]);
        const laps = async (count) => {
          for (let done = 0; done < count; done += 1) {
            for (const { x, y } of lap) await page.mouse.move(x, y);
          }
        };
        await hold(page, [40]);
        await laps(2);
        return (await mainThreadTime(page, () => laps(15))) / (15 * lap.length);
      }),
  },

  idle: {
    title: 'An idle second of play',
    run: (bench) =>
      againstBaseline(
        bench,
        async (page) => (await mainThreadTime(page, () => page.waitForTimeout(3000))) / 3,
      ),
  },

  frames: {
    title: 'Frames asked for in a second',
    run: ({ withPage, app }) =>
      withPage(async (page) => {
        await start(page, app);
        const count = () =>
          page.evaluate(async () => {
            const original = requestAnimationFrame;
            let calls = 0;
            window.requestAnimationFrame = (callback) => ((calls += 1), original(callback));
            await new Promise((resolve) => setTimeout(resolve, 1000));
            window.requestAnimationFrame = original;
            return calls;
          });
        const playing = await count();
        await page.getByRole('button', { name: 'Pause' }).click();
        const paused = await count();
        await page.getByRole('button', { name: 'Resume' }).click();
        await page.getByRole('link', { name: 'Pizza' }).click();
        await page.getByLabel('Friends', { exact: true }).waitFor();
        return `${paused} paused, ${await count()} on another panel (${playing} in play)`;
      }),
  },

  weight: {
    title: 'Gzipped JS and CSS until the first board',
    async run({ withPage, app }) {
      const weigh = (locale) =>
        withPage(
          async (page) => {
            const bodies = [];
            page.on(
              'response',
              (response) => /\.(js|css)$/.test(response.url()) && bodies.push(response.body()),
            );
            await page.goto(app);
            await page.getByRole('main').getByRole('button').first().click();
            await readBoard(page);
            const bytes = (await Promise.all(bodies)).reduce(
              (sum, body) => sum + gzipSync(body).length,
              0,
            );
            return `${(bytes / 1000).toFixed(1)} kB (${locale})`;
          },
          { locale },
        );
      return [await weigh('en'), await weigh('hu'), await weigh('bn')].join(', ');
    },
  },

  find: {
    title: 'Longest task from a find to the next board, CPU 4× slower',
    run: ({ withPage, app }) =>
      withPage(async (page) => {
        await start(page, app);
        await page.waitForTimeout(3500);
        const longest = [];
        for (let finds = 0; finds < FINDS; finds += 1) {
          await page.waitForTimeout(400);
          await hold(page, solve(await readBoard(page)));
          longest.push(await longestTask(page, 4, () => page.mouse.up()));
        }
        const found = await page.getByTestId('words-found').textContent();
        const floor = await leastForANewBoard(page);
        return `median ${median(longest).toFixed(0)} ms, worst ${Math.max(...longest).toFixed(0)} ms of ${found} finds (baseline median ${floor.toFixed(0)} ms)`;
      }),
  },

  heap: {
    title: 'Heap after 500 words, against after 50',
    run: ({ withPage, app }) =>
      withPage(async (page) => {
        await start(page, app, 'Practice');
        const heapAfter = async (words) => {
          for (let found = 0; found < words; found += 1) await findWord(page);
          return (await heapSize(page)) / 1e6;
        };
        const [early, late] = [await heapAfter(50), await heapAfter(450)];
        return `${(late / early).toFixed(2)}× (${late.toFixed(2)} MB against ${early.toFixed(2)} MB)`;
      }),
  },
};
