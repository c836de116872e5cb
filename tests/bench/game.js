import { build } from 'vite';
import { sets } from '../../dist/package/words/riddles/en.js';
import {
  centres,
  findWord,
  hold,
  holdAt,
  readBoard,
  readRiddle,
  shownBoard,
  solve,
} from '../support/player.js';
import { heapSize, inTurns, longestTasks, mainThreadTime, median, spread } from './probes.js';

const BASELINE = new URL('floor.html', import.meta.url).href;
const ROUNDS = 7;
const GAMES = 3;
const FINDS_PER_GAME = 10;
const FIRST_PUZZLE_DAY = Date.UTC(2026, 11, 1) / 86_400_000;
const TEN_YEARS = 3653;

/** By then the page is quiet. */
export const SETTLED_AFTER_MS = 1500;

export async function start(page, app, mode = 'Classic') {
  await page.goto(app);
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('radio', { name: mode }).check();
  await page.getByRole('button', { name: 'Start' }).click();
  await readBoard(page);
}

/** The same measurement on a game and on the baseline page, once both have settled. */
async function againstBaseline({ withPage, app }, measure, play = async () => {}) {
  const on = (open) => () =>
    withPage(async (page) => {
      await open(page);
      await page.waitForTimeout(SETTLED_AFTER_MS);
      return measure(page);
    });
  const [ours, floor] = await inTurns(
    ROUNDS,
    on(async (page) => {
      await start(page, app);
      await play(page);
    }),
    on((page) => page.goto(BASELINE)),
  );
  const [a, b] = [median(ours), median(floor)];
  return `${(a / b).toFixed(2)}× (${a.toFixed(2)} ms against ${b.toFixed(2)} ms)`;
}

/** The baseline page, made to do nothing on a release but change its hundred letters. */
async function openDealingBaseline(page) {
  await page.goto(BASELINE);
  await page.evaluate(() => {
    addEventListener('pointerup', () => {
      for (const { firstChild } of document.querySelectorAll('[role="gridcell"]')) {
        firstChild.data = String.fromCharCode(65 + (firstChild.data.charCodeAt(0) % 26));
      }
    });
  });
}

/** Drags along a path and back again, lap after lap. */
export async function pointerMove(page, path = [40, 41, 42, 43, 44, 54, 55, 56, 57]) {
  const lap = await centres(page, [...path.slice(1), ...path.toReversed().slice(1)]);
  const count = Math.ceil(240 / lap.length);
  const laps = async (total) => {
    for (let done = 0; done < total; done += 1) {
      for (const { x, y } of lap) await page.mouse.move(x, y);
    }
  };
  await hold(page, path.slice(0, 1));
  await laps(2);
  return (await mainThreadTime(page, () => laps(count))) / (count * lap.length);
}

/** Along the hidden word, where each move also lights a letter of the word above the grid. */
async function moveAlongWord(page) {
  if (page.url() === BASELINE) return pointerMove(page, [40, 41, 51, 52, 53]);
  const isPuzzle = page.url().includes('puzzle');
  return pointerMove(
    page,
    isPuzzle ? (await readRiddle(page, sets))[4] : solve(await readBoard(page)),
  );
}

/** The code that deals puzzles, as a script that needs no app around it. */
async function dealerScript() {
  const lib = { entry: 'src/state/game/puzzle.ts', name: 'dealer', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  return output[0].code;
}

/** Runs in the page. */
async function dealTimes([list, firstDay, days]) {
  const times = [];
  for (let day = firstDay; day < firstDay + days; day += 1) {
    const before = performance.now();
    const { value } = await window.dealer.dealPuzzle({ list, day });
    times.push(performance.now() - before);
    if (value.grids[0].words.length < 8) throw new Error(`Day ${day} lacks a word`);
  }
  return times;
}

async function idleSecond(page) {
  return (await mainThreadTime(page, () => page.waitForTimeout(3000))) / 3;
}

async function findWords(page, count) {
  for (let found = 0; found < count; found += 1) await findWord(page);
}

/** Leaves 22 to 27 life. At 2 a second, it is low for as long as it is measured. */
async function missUntilLow(page) {
  while (Number(await page.getByRole('meter').getAttribute('aria-valuenow')) > 27) {
    await page.keyboard.press('Space');
    await page.keyboard.press('Enter');
  }
}

async function expectFound(page, words) {
  const found = await page.getByTestId('words-found').textContent();
  if (found !== String(words)) throw new Error(`${found} words were found, not ${words}`);
}

/** Gives the paths of the puzzle's words. */
async function openPuzzle(page, app) {
  await page.goto(`${app}#/puzzle/en/2027-01-01`);
  return readRiddle(page, sets);
}

/** `open` begins a game, and gives a function that finds its next path. */
async function findAgainstBaseline({ withPage }, rounds, open) {
  const releases = async (page, nextPath) => {
    await page.waitForTimeout(SETTLED_AFTER_MS);
    const prepare = async () => hold(page, await nextPath());
    return longestTasks(page, { slowdown: 4, rounds, prepare, act: () => page.mouse.up() });
  };
  const [ours, floor] = await inTurns(
    GAMES,
    () =>
      withPage(async (page) => {
        const longest = await releases(page, await open(page));
        await expectFound(page, rounds);
        return longest;
      }),
    () =>
      withPage(async (page) => {
        await openDealingBaseline(page);
        return releases(page, () => [0, 1, 2, 3]);
      }),
  );
  const ratio = (median(ours.flat()) / median(floor.flat())).toFixed(2);
  return `${ratio}× (${spread(ours.flat(), 50)}; baseline: ${spread(floor.flat(), 50)})`;
}

export const gameMeasures = {
  move: {
    title: 'A pointer move that changes the selection',
    run: (bench) => againstBaseline(bench, pointerMove),
  },

  trace: {
    title: 'A pointer move along the hidden word',
    run: (bench) => againstBaseline(bench, moveAlongWord),
  },

  puzzle: {
    title: 'Dealing the daily puzzle of each date in ten years',
    run: ({ withPage }) =>
      withPage(async (page) => {
        await page.addScriptTag({ content: await dealerScript() });
        const lines = [];
        for (const list of ['en', 'hu', 'bn']) {
          const times = await page.evaluate(dealTimes, [list, FIRST_PUZZLE_DAY, TEN_YEARS]);
          lines.push(`${list}: ${spread(times, 100)}`);
        }
        return lines.join('\n  ');
      }),
  },

  idle: {
    title: 'An idle second of play',
    run: (bench) => againstBaseline(bench, idleSecond),
  },

  late: {
    title: 'An idle second after 15 words, when life drains six times as fast',
    run: (bench) => againstBaseline(bench, idleSecond, (page) => findWords(page, 15)),
  },

  low: {
    title: 'An idle second at low life, after 3 words',
    run: (bench) =>
      againstBaseline(bench, idleSecond, async (page) => {
        await findWords(page, 3);
        await missUntilLow(page);
      }),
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

  find: {
    title: 'Longest task from a find to the next board, CPU 4× slower',
    run: (bench) =>
      findAgainstBaseline(bench, FINDS_PER_GAME, async (page) => {
        await start(page, bench.app);
        return async () => solve(await readBoard(page));
      }),
  },

  puzzleFind: {
    title: 'Longest task after a find in the daily puzzle, CPU 4× slower',
    run: (bench) =>
      findAgainstBaseline(bench, 8, async (page) => {
        const paths = await openPuzzle(page, bench.app);
        return () => paths.shift();
      }),
  },

  puzzleMove: {
    title: 'A pointer move along a word in the daily puzzle',
    run: (bench) => againstBaseline(bench, moveAlongWord, (page) => openPuzzle(page, bench.app)),
  },

  heap: {
    title: 'Heap after 500 words, against after 50',
    run: ({ withPage, app }) =>
      withPage(async (page) => {
        await start(page, app, 'Practice');
        // Measured once: Playwright's locators run in the page's heap, and grow it as they warm up.
        const points = await centres(page, [...Array(100).keys()]);
        let found = 0;
        const heapAfter = async (words) => {
          for (; found < words; found += 1) {
            const path = solve(await page.evaluate(shownBoard));
            await holdAt(
              page,
              path.map((cell) => points[cell]),
            );
            await page.mouse.up();
          }
          await expectFound(page, words);
          return (await heapSize(page)) / 1e6;
        };
        const [early, late] = [await heapAfter(50), await heapAfter(500)];
        return `${(late / early).toFixed(3)}× (${late.toFixed(2)} MB against ${early.toFixed(2)} MB)`;
      }),
  },
};
