import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeBackup } from '../../dist/package/domain/backup.js';
import { runShared } from '../support/command.js';
import { attendantAt, connect } from './devices.js';
import { inTurns, median } from './probes.js';
import { ratioOf, whenShown, withHalls } from './scores.js';

const DAY = 86_400_000;
export const BOARDS = Array.from({ length: 40 }, (_, index) => `machine-${index}`);
const PLAYERS = 1000;
const PATIENCE = { timeout: 600_000 };

/** Play on 40 boards, 110 entries a day until yesterday, with a Monday filed each week and one score in 50 undone. */
export function yearsOfPlay(length) {
  const entries = [];
  const today = Math.floor(Date.now() / DAY);
  const dayNow = () => today - 1 - Math.floor((length - entries.length) / 110);
  const add = (body) =>
    entries.push({
      id: `e${entries.length}`,
      at: (dayNow() + 0.8) * DAY,
      day: dayNow(),
      device: 'desk',
      ...body,
    });

  add({ kind: 'hall-settings', timeZone: 'UTC' });
  for (const [index, board] of BOARDS.entries()) {
    add({
      kind: 'new-board',
      board,
      name: `Machine ${index}`,
      rule: index % 8 === 7 ? 'total' : 'best',
    });
  }
  let [monday, random] = ['first-monday', 1];
  const next = (below) => (random = (random * 48_271) % 2_147_483_647) % below;
  while (entries.length < length) {
    const [step, player] = [entries.length, next(PLAYERS)];
    if (step % 770 === 0) {
      add({
        kind: 'new-monday',
        board: (monday = `monday-${step}`),
        filedUnder: dayNow() - 6,
        players: 30,
      });
    } else if (step % 50 === 1 && entries.at(-1).kind === 'score') {
      add({ kind: 'void', entry: entries.at(-1).id });
    } else {
      const board = step % 25 === 0 ? monday : BOARDS[next(BOARDS.length)];
      add({
        kind: 'score',
        board,
        player: `p${player}`,
        name: `Guest ${player}`,
        value: next(100_000),
      });
    }
  }
  return entries;
}

/** Milliseconds from a reload at this address until the frame that shows the text. */
async function openAt(page, address, text, selector) {
  await page.evaluate(
    (awaited) => sessionStorage.setItem('awaited', JSON.stringify(awaited)),
    [text, selector],
  );
  await page.goto('about:blank');
  await page.goto(address, { waitUntil: 'commit' });
  return (await page.evaluate(() => window.opened)).painted;
}

/** Milliseconds from a click on the button until the frame that shows the text. */
async function afterClick(page, name, text, selector) {
  await page.waitForTimeout(600);
  const shown = page.evaluate(`(${String(whenShown)})(...${JSON.stringify([text, selector])})`);
  await page.getByRole('button', { name, exact: true }).evaluate((button) => {
    window.pressed = performance.now();
    button.click();
  });
  return (await shown).painted - (await page.evaluate(() => window.pressed));
}

/** Each step begins with a reload, so that it finds nothing in memory but what its own screen has read. */
const STEPS = {
  async 'The first wall of a new day'(page, app, turn) {
    await page.evaluate((days) => sessionStorage.setItem('days', days), String(turn + 1));
    return openAt(page, `${app}#/scores/display/all`, 'Guest', 'ul');
  },
  async 'Undo of the newest score'(page, app, turn) {
    await openAt(page, `${app}#/scores/board/machine-0`, 'Guest', 'tbody');
    await page.getByLabel('Player', { exact: true }).fill(`Guest ${turn}`);
    await page.getByLabel('Points', { exact: true }).fill('7777777');
    await page.keyboard.press('Enter');
    await page.getByRole('cell', { name: '7,777,777' }).waitFor(PATIENCE);
    return afterClick(page, 'Undo', ',', 'tbody:not(:has([data-glow]))');
  },
  'The first page of a player': (page, app, turn) =>
    openAt(page, `${app}#/scores/player/p${turn + 100}`, 'Machine', 'main:has(tbody tr) ul'),
  async 'A rename'(page, app, turn) {
    await openAt(page, `${app}#/scores/player/p${turn + 200}`, 'Machine', 'main:has(tbody tr) ul');
    await page.getByRole('button', { name: 'Rename' }).click();
    await page.getByLabel('Name', { exact: true }).fill(`Renamed ${turn}`);
    return afterClick(page, 'Save', 'Renamed', 'h1');
  },
};

/** Runs in the page before the app. It moves the date on, and awaits the text that `openAt` has asked for. */
const PREPARE = `{
  const [now, days] = [Date.now, Number(sessionStorage.getItem('days'))];
  Date.now = () => now() + days * ${DAY};
  window.opened = (${String(whenShown)})(...JSON.parse(sessionStorage.getItem('awaited')));
}`;

async function inBrowsers(app, ledgers) {
  const backups = ledgers.map((entries) =>
    writeBackup({ madeAt: Date.now(), entries, parts: undefined }),
  );
  return withHalls(app, backups, async (pages) => {
    const lines = [];
    for (const page of pages) await page.addInitScript(PREPARE);
    for (const [title, step] of Object.entries(STEPS)) {
      // The first turn, which is not counted, makes the caches that a hall in use has.
      const turns = pages.map(() => 0);
      const sides = pages.map((page, side) => () => step(page, app, turns[side]++));
      await inTurns(1, ...sides);
      lines.push(`${title}: ${ratioOf(...(await inTurns(7, ...sides)).map(median))}`);
    }
    return lines;
  });
}

async function guestBytes(ledgers) {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-night-bench-'));
  const server = await runShared(['--data', folder]);
  try {
    const desk = await attendantAt(server);
    desk.socket.close();
    const bytes = [];
    for (const entries of ledgers) {
      await desk.restore(entries);
      const guest = await connect(server.address);
      const standings = { view: 'standings', board: BOARDS[0], limit: 25 };
      await Promise.all(
        [{ view: 'hall' }, standings, { view: 'sent' }].map((query) => guest.watch(query)),
      );
      guest.socket.close();
      bytes.push(guest.bytes);
    }
    return `A guest's first pages: ${(bytes[0] / bytes[1]).toFixed(2)}× (${bytes[0]} bytes against ${bytes[1]})`;
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
}

export const yearMeasures = {
  years: {
    title:
      'Five years of 200,000 entries against half a year of 20,000, with 40 boards and 1,000 players',
    async run({ app }) {
      const ledgers = [200_000, 20_000].map(yearsOfPlay);
      return [...(await inBrowsers(app, ledgers)), await guestBytes(ledgers)].join('\n  ');
    },
  },
};
