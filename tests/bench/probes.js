/** Ways to measure a page from outside, through the DevTools protocol. */

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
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

/** Milliseconds that the longest main-thread task takes after `act`, on a slowed processor. */
export async function longestTask(page, slowdown, act) {
  const session = await page.context().newCDPSession(page);
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  // Starting the trace and the slowdown makes long tasks of its own, which the mark leaves out.
  await page.waitForTimeout(500);
  await page.evaluate(() => void performance.mark('act'));
  await act();
  await page.waitForTimeout(500);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const mark = traceEvents.find(({ name }) => name === 'act');
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts, dur }) =>
      name === 'RunTask' && dur && pid === mark.pid && tid === mark.tid && ts > mark.ts,
  );
  if (tasks.length === 0) throw new Error('The trace holds no tasks');
  return Math.max(...tasks.map(({ dur }) => dur)) / 1000;
}
