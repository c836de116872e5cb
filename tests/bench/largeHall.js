import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { attendantAt, connect, withDataFolder } from './devices.js';

const MEGABYTE = 2 ** 20;
const HEAP = { prefix: ['env', 'NODE_OPTIONS=--max-old-space-size=512'] };
const ROWS = Array.from({ length: 100_000 }, (_, row) => row);

const stamp = () => ({ id: crypto.randomUUID(), at: Date.now(), day: 20_000, device: 'desk' });

const singleScore = (index) => ({
  ...stamp(),
  kind: 'score',
  board: 'all-time',
  player: `p${index % 10_000}`,
  name: `Guest ${index % 10_000}`,
  value: index % 1000,
});

const fullImport = () => ({
  ...stamp(),
  kind: 'scores',
  board: 'all-time',
  players: ROWS.map((row) => `p${row}`),
  names: ROWS.map((row) => `Guest number ${row}`),
  values: ROWS.map((row) => row % 1000),
  count: ROWS.length,
  playedOn: null,
});

/** A ledger as JSON, which ends before it would pass either limit. */
async function* ledgerText(entryAt, { bytes = Infinity, entries = Infinity }) {
  let [text, size] = ['[', 0];
  for (let index = 0; index < entries; index += 1) {
    const entry = (index > 0 ? ',' : '') + JSON.stringify(entryAt(index));
    if ((size += entry.length) > bytes) break;
    text += entry;
    if (text.length < MEGABYTE) continue;
    yield Buffer.from(text);
    text = '';
    // The guest's socket is in this process too, and must be heard.
    await pause(1);
  }
  yield Buffer.from(`${text}]`);
}

/** Says how long `work` took, and the longest that a guest waited for an answer meanwhile. */
async function timeBesideGuest({ address }, work) {
  const guest = await connect(address);
  const state = { isDone: false, longest: 0 };
  const began = performance.now();
  async function keepAsking() {
    while (!state.isDone) {
      const asked = performance.now();
      await guest.ask({ type: 'read', query: { view: 'hall' } });
      state.longest = Math.max(state.longest, performance.now() - asked);
      await pause(100);
    }
  }
  await Promise.all([work().finally(() => (state.isDone = true)), keepAsking()]);
  guest.socket.close();
  const seconds = (performance.now() - began) / 1000;
  return `${seconds.toFixed(1)} s (a guest waited ${state.longest.toFixed(0)} ms at most)`;
}

function measure(entryAt, limits) {
  return withDataFolder(async (folder, run) => {
    const first = await run(HEAP);
    const desk = await attendantAt(first);
    const upload = () => desk.upload(ledgerText(entryAt, limits));
    const restore = await timeBesideGuest(first, upload);
    desk.socket.close();
    await first.stop('SIGKILL');

    const began = performance.now();
    const second = await run(HEAP);
    const start = (performance.now() - began) / 1000;
    const backups = join(folder, 'backups');
    const findBackup = async () => (await readdir(backups)).find((name) => name.endsWith('.json'));
    const backup = await timeBesideGuest(second, async () => {
      while (!(await findBackup())) await pause(100);
    });
    const { size } = await stat(join(backups, await findBackup()));
    const wall = await connect(second.address);
    const opening = performance.now();
    await wall.ask({ type: 'read', query: { view: 'standings', board: 'all-time', limit: 10 } });
    wall.socket.close();
    return (
      `restore ${restore}; start ${start.toFixed(1)} s; backup of ${(size / MEGABYTE).toFixed(0)} MB ${backup}; ` +
      `first ranking ${((performance.now() - opening) / 1000).toFixed(1)} s`
    );
  });
}

export const largeHallMeasures = {
  restore: {
    title: 'A hall of 200,000 scores, within a heap of 512 MB',
    run: () => measure(singleScore, { entries: 200_000 }),
  },
  fullOfImports: {
    title: 'A hall of 256 MB of imports, within a heap of 512 MB',
    run: () => measure(fullImport, { bytes: 256 * MEGABYTE }),
  },
  fullOfScores: {
    title: 'A hall of 256 MB of single scores, within a heap of 512 MB',
    run: () => measure(singleScore, { bytes: 256 * MEGABYTE }),
  },
};
