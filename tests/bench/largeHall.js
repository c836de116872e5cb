import { setTimeout as pause } from 'node:timers/promises';
import { attendantAt, connect, megabytesOf, withDataFolder } from './devices.js';
import { BOARDS, ledgerOf, yearsOfPlay } from './halls.js';
import { inTurns, median, ratioOf } from './probes.js';
import { RELEASE, withRelease } from './release.js';

const MEGABYTE = 2 ** 20;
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

/** A ledger as JSON, which ends before it would pass this size. */
function* ledgerText(entryAt, bytes) {
  let [text, size] = ['[', 0];
  for (let index = 0; ; index += 1) {
    const entry = (index > 0 ? ',' : '') + JSON.stringify(entryAt(index));
    if ((size += entry.length) > bytes) break;
    text += entry;
    if (text.length < MEGABYTE) continue;
    yield Buffer.from(text);
    text = '';
  }
  yield Buffer.from(`${text}]`);
}

const pageOf = (board) => ({ view: 'standings', board, limit: 25 });

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function firstBoard({ address }, board) {
  const wall = await connect(address);
  await wall.watch(pageOf(board));
  wall.socket.close();
}

/** Restores a hall, and then starts its server five times. Each time includes the first ranking. */
function restoreAndStart(text, main) {
  return withDataFolder(async (_, run) => {
    let server = await run({ main });
    const desk = await attendantAt(server);
    desk.socket.close();
    const restore = await timed(() =>
      desk.upload([text]).then(() => firstBoard(server, BOARDS[0])),
    );
    const afterRestore = megabytesOf(server);
    const starts = [];
    while (starts.length < 5) {
      await server.stop();
      starts.push(await timed(async () => firstBoard((server = await run({ main })), BOARDS[0])));
    }
    return {
      restore,
      start: median(starts),
      megabytes: Math.max(afterRestore, megabytesOf(server)),
    };
  });
}

/** A desk that watches what its page does, with a function for each change that gives the milliseconds until it is confirmed. */
async function deskWith(server, entries, board) {
  const desk = await attendantAt(server);
  await desk.restore(entries);
  await Promise.all(
    [pageOf(board), { view: 'hall' }, { view: 'undo' }, { view: 'waiting' }].map((query) =>
      desk.watch(query),
    ),
  );
  const send = (id, intent) =>
    pause(20).then(() => timed(() => desk.ask({ type: 'append', role: 'attendant', id, intent })));
  const changes = {
    score: (turn) =>
      send(`s${turn}`, { kind: 'score', board, name: `Guest ${turn}`, value: 1e6 + turn }),
    correction: (turn) =>
      send(`c${turn}`, { kind: 'correct', entry: `s${turn}`, was: 1e6 + turn, value: 2e6 + turn }),
    Undo: (turn) => send(`u${turn}`, { kind: 'void', entry: `s${turn}` }),
    rename: (turn) =>
      send(`r${turn}`, { kind: 'rename-player', player: `p${turn}`, name: `Renamed ${turn}` }),
    merge: (turn) =>
      send(`m${turn}`, { kind: 'merge-players', player: `p${turn}`, into: `p${turn + 100}` }),
  };
  return { changes, close: () => desk.socket.close() };
}

const costOfChanges = (ledgerWith, board) =>
  withDataFolder((_, runLarge) =>
    withDataFolder(async (__, runSmall) => {
      const desks = [
        await deskWith(await runLarge(), ledgerWith(200_000, 10_000), board),
        await deskWith(await runSmall(), ledgerWith(20_000, 1000), board),
      ];
      const lines = [];
      for (const name of Object.keys(desks[0].changes)) {
        const turns = desks.map(() => 0);
        const times = await inTurns(
          21,
          ...desks.map(
            ({ changes }, side) =>
              () =>
                changes[name]((turns[side] += 1)),
          ),
        );
        lines.push(`${name} ${ratioOf(...times.map(median))}`);
      }
      for (const { close } of desks) close();
      return lines.join('; ');
    }),
  );

async function measure(release) {
  const text = JSON.stringify(yearsOfPlay(200_000, 10_000));
  const [now, before] = [await restoreAndStart(text), await restoreAndStart(text, release.main)];
  return [
    `A restore, against ${RELEASE}: ${ratioOf(now.restore, before.restore)}`,
    `From the start to the first board: ${ratioOf(now.start, before.start)}`,
    `Resident memory: ${now.megabytes.toFixed(0)} MB, against ${before.megabytes.toFixed(0)}`,
    `Against a hall a tenth the size: ${await costOfChanges(yearsOfPlay, BOARDS[0])}`,
    `The same with every score on one board: ${await costOfChanges(ledgerOf, 'all-time')}`,
  ].join('\n  ');
}

/** The release stores the hall, so that today's server has to move it first. */
const openFull = (entryAt) =>
  withRelease(({ main }) =>
    withDataFolder(async (_, run) => {
      let server = await run({ main });
      const desk = await attendantAt(server);
      desk.socket.close();
      await desk.upload(ledgerText(entryAt, 256 * MEGABYTE));
      const starts = [];
      while (starts.length < 2) {
        await server.stop('SIGKILL');
        starts.push(await timed(async () => firstBoard((server = await run()), 'all-time')));
      }
      const [first, next] = starts.map((time) => (time / 1000).toFixed(0));
      return `${first} s to the first board, and ${next} s at the next start; ${megabytesOf(server).toFixed(0)} MB resident`;
    }),
  );

export const largeHallMeasures = {
  sharedHall: {
    title: 'A shared hall of 200,000 scores and 10,000 players, on 40 boards',
    run: () => withRelease(measure),
  },
  fullOfImports: {
    title: `A hall of 256 MB of imports that ${RELEASE} stored, on Node’s default heap`,
    run: () => openFull(fullImport),
  },
  fullOfScores: {
    title: 'The same with 256 MB of single scores',
    run: () => openFull(singleScore),
  },
};
