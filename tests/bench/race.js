import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { dealGrid, makeDeck } from '../../dist/package/domain/game/deck.js';
import { MAX_MOVES } from '../../dist/package/domain/race/moves.js';
import { MAX_RACERS } from '../../dist/package/domain/race/race.js';
import { openDatabase } from '../../dist/package/server/database/open.js';
import { listsFor } from '../../dist/package/words/lists.js';
import { runShared } from '../support/command.js';
import { readBoard } from '../support/player.js';
import { attendantAt, connect, onBothDatabases } from './devices.js';
import { pointerMove, SETTLED_AFTER_MS, start as startAlone } from './game.js';
import { inTurns, median } from './probes.js';

const FINDS = 8;

/** Quicker than most people, and uneven, so that places keep changing. */
const pauseOf = (racer, find) => 1000 + ((racer * 7919 + find * 104_729) % 3000);

async function openRace(desk) {
  const id = crypto.randomUUID();
  await desk.ask({
    type: 'open-race',
    race: id,
    mode: { kind: 'classic' },
    source: { list: 'en', theme: 'all' },
  });
  return id;
}

async function closeRace(desk, id) {
  await desk.ask({ type: 'end-race', race: id });
  await desk.ask({ type: 'finish-race', race: id });
  await desk.ask({ type: 'close-race', race: id });
}

async function race(servers, desk, racers) {
  const id = await openRace(desk);
  const phones = await Promise.all(
    Array.from({ length: racers }, (_, index) => connect(servers[index % servers.length].address)),
  );
  for (const [index, phone] of phones.entries()) {
    await phone.watch({ view: 'seat' });
    await phone.ask({ type: 'join', race: id, name: `Racer ${index}` });
  }

  // The wall gets every racer here, so that every find can be timed, not only the leaders'.
  const sentAt = phones.map(() => []);
  const delays = [];
  const shown = phones.map(() => 0);
  const wall = await connect(servers.at(-1).address);
  await wall.watch({ view: 'race', limit: racers }, (view) => {
    for (const { name, life } of view?.racers ?? []) {
      const index = Number(name.split(' ')[1]);
      for (; shown[index] < life.words; shown[index] += 1) {
        delays.push(performance.now() - sentAt[index][shown[index]]);
      }
    }
  });

  await desk.ask({ type: 'start-race', race: id });
  const { setup } = await phones[0].ask({ type: 'read', query: { view: 'race-game' } });
  const deck = makeDeck(setup.source, await listsFor(setup.source));
  const paths = Array.from({ length: FINDS }, (_, index) => dealGrid(deck, setup.seed, index).path);
  await pause(setup.startedAt - Date.now());
  for (const phone of phones) phone.bytes = 0;
  await Promise.all(
    phones.map(async (phone, index) => {
      for (const [from, path] of paths.entries()) {
        await pause(pauseOf(index, from));
        sentAt[index].push(performance.now());
        await phone.ask({
          type: 'moves',
          race: id,
          from,
          claims: [{ kind: 'path', at: Date.now() - setup.startedAt, path }],
        });
      }
    }),
  );
  await pause(1000);
  if (delays.length !== racers * FINDS) throw new Error(`The wall showed ${delays.length} finds`);

  const perSecond =
    Math.max(...phones.map(({ bytes }) => bytes)) / ((Date.now() - setup.startedAt) / 1000);
  await closeRace(desk, id);
  for (const { socket } of [wall, ...phones]) socket.close();
  return { slow: delays.toSorted((a, b) => a - b)[Math.floor(delays.length * 0.95)], perSecond };
}

async function moveInRace(page, { address }, desk) {
  const id = await openRace(desk);
  await page.goto(`${address}#/race`);
  await page.getByLabel('Your name').fill(id);
  await page.getByRole('button', { name: 'Join' }).click();
  await page.getByText('Waiting for the start').waitFor();
  await desk.ask({ type: 'start-race', race: id });
  await readBoard(page);
  await pause(SETTLED_AFTER_MS);
  return pointerMove(page).finally(() => closeRace(desk, id));
}

async function moveAlone(page, app) {
  await startAlone(page, app);
  await pause(SETTLED_AFTER_MS);
  return pointerMove(page);
}

/** Stores a running lesson in the format of version 1, in which every seat has made the most misses. */
async function storeFullLesson(folder) {
  const startsAt = Date.now() - 3_600_000;
  const seats = Array.from({ length: MAX_RACERS }, (_, index) => ({
    name: `Pupil ${index}`,
    device: `d${index}`,
    seenAt: startsAt,
    isLate: false,
  }));
  const data = {
    id: 'full',
    seed: 1,
    host: 'desk',
    mode: { kind: 'lesson', cover: false },
    source: { list: 'own', words: ['cat', 'owl'] },
    openedAt: startsAt,
    startsAt,
    endedAt: null,
    isRecorded: false,
    seats,
    asks: [],
    removed: [],
  };
  const database = await openDatabase({ folder });
  const value = JSON.stringify({ version: 1, data });
  await database.sql
    .insertInto('documents')
    .values({ key: 'race', revision: '1', value })
    .execute();
  await sql`
    with recursive places(n) as (select 1 union all select n + 1 from places where n < ${MAX_RACERS * MAX_MOVES})
    insert into race_moves
    select n, json_object('name', 'Pupil ' || (n % ${sql.lit(MAX_RACERS)}), 'kind', 'miss', 'at', n, 'path', json('[0,1,2,3,4,5,6,7,8,9]'))
    from places`.execute(database.sql);
  await database.close();
}

export const raceMeasures = {
  fullLesson: {
    title: 'A lesson with 200 seats at the limit of moves opens within a 512 MB heap',
    async run() {
      const folder = await mkdtemp(join(tmpdir(), 'arcade-night-bench-'));
      await storeFullLesson(folder);
      const began = performance.now();
      const prefix = ['env', 'NODE_OPTIONS=--max-old-space-size=512'];
      const server = await runShared(['--data', folder], { prefix });
      try {
        if (!server.deskLink) throw new Error(server.output());
        const desk = await attendantAt(server);
        const read = () => desk.ask({ type: 'read', query: { view: 'race-desk' } });
        const [{ misses }] = (await read()).hardest;
        const opened = performance.now();
        await read();
        const again = performance.now() - opened;
        desk.socket.close();
        return `${misses} misses in ${((opened - began) / 1000).toFixed(1)} s; the next report takes ${again.toFixed(0)} ms`;
      } finally {
        await server.stop();
        await rm(folder, { recursive: true });
      }
    },
  },

  raceMove: {
    title: 'A pointer move in a race, against one in a solo game',
    async run({ withPage, app }) {
      const folder = await mkdtemp(join(tmpdir(), 'arcade-night-bench-'));
      const server = await runShared(['--data', folder]);
      const desk = await attendantAt(server);
      try {
        const jobs = [(page) => moveInRace(page, server, desk), (page) => moveAlone(page, app)];
        const [racing, alone] = (await inTurns(5, ...jobs.map((job) => () => withPage(job)))).map(
          median,
        );
        return `${(racing / alone).toFixed(2)}× (${racing.toFixed(2)} ms against ${alone.toFixed(2)})`;
      } finally {
        desk.socket.close();
        await server.stop();
        await rm(folder, { recursive: true });
      }
    },
  },

  race: {
    title: 'A find reaches the wall, among 200 racers',
    run: () =>
      onBothDatabases(async (start) => {
        const servers = await start();
        const desk = await attendantAt(servers[0]);
        const [few, many] = [await race(servers, desk, 50), await race(servers, desk, 200)];
        desk.socket.close();
        return `${many.slow.toFixed(0)} ms at the 95th percentile; a phone gets at most ${many.perSecond.toFixed(0)} bytes a second, against ${few.perSecond.toFixed(0)} among 50`;
      }),
  },
};
