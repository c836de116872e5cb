/** Ways to measure a page from outside, through the DevTools protocol. */

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Milliseconds, against a target that each of them should meet. */
export function spread(times, target) {
  const over = times.filter((time) => time > target).length;
  const [middle, worst] = [median(times), Math.max(...times)].map(Math.round);
  return `median ${middle} ms, worst ${worst} ms, ${over} of ${times.length} over ${target} ms`;
}

/** Runs each job `rounds` times, in turns, and gives each job's results. */
export async function inTurns(rounds, ...jobs) {
  const results = jobs.map(() => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, job] of jobs.entries()) results[index].push(await job());
  }
  return results;
}

/** Milliseconds of processor time that the page's main thread spends during `work`. */
export async function mainThreadTime(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  };
  const before = await spent();
  await work();
  return (await spent()) - before;
}

/** Bytes in use after a garbage collection. */
export async function heapSize(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize;
}

const WATCHED_MS = 500;

/**
 * Runs `prepare` and then `act`, `rounds` times over on a slowed processor. Gives the milliseconds
 * of the longest main-thread task in the half second after each `act`.
 */
export async function longestTasks(page, { slowdown, rounds, prepare, act }) {
  const session = await page.context().newCDPSession(page);
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  for (let round = 0; round < rounds; round += 1) {
    await prepare();
    await page.evaluate(() => void performance.mark('act'));
    await act();
    await page.waitForTimeout(WATCHED_MS);
  }

  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const marks = traceEvents.filter(({ name }) => name === 'act');
  const tasks = traceEvents.filter(({ name, dur }) => name === 'RunTask' && dur);
  if (marks.length !== rounds) throw new Error('The trace lacks a mark');
  return marks.map((mark) => {
    const watched = tasks.filter(
      ({ pid, tid, ts }) =>
        pid === mark.pid && tid === mark.tid && ts > mark.ts && ts < mark.ts + WATCHED_MS * 1000,
    );
    if (watched.length === 0) throw new Error('The trace holds no tasks after a mark');
    return Math.max(...watched.map(({ dur }) => dur)) / 1000;
  });
}

export const ratioOf = (one, other) =>
  `${(one / other).toFixed(2)}× (${one.toFixed(1)} ms against ${other.toFixed(1)})`;
