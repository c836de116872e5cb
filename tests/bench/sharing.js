import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { attendantAt, connect, megabytesOf, onBothDatabases } from './devices.js';
import { ledgerOf } from './halls.js';
import { largeHallMeasures } from './largeHall.js';
import { inTurns, median } from './probes.js';

const WATCHERS = 500;
const STANDINGS = { view: 'standings', board: 'all-time', limit: 25 };

const crowdAt = (addresses) =>
  Promise.all(
    Array.from({ length: WATCHERS }, (_, index) => connect(addresses[index % addresses.length])),
  );

/** Milliseconds from `act` until the last of the crowd has had a page. */
export async function untilAllHear(crowd, act) {
  await pause(100);
  const heard = crowd.map(
    ({ socket }) => new Promise((resolve) => socket.once('page', (...page) => resolve(page))),
  );
  const began = performance.now();
  const acting = act();
  const [page] = await Promise.all(heard);
  const time = performance.now() - began;
  await acting;
  return { time, page };
}

async function firstLoad(address) {
  const guest = await connect(address);
  await Promise.all(
    [{ view: 'hall' }, STANDINGS, { view: 'sent' }].map((query) => guest.watch(query)),
  );
  guest.socket.close();
  return guest.bytes;
}

async function measure(start) {
  const [filling] = await start();
  const filler = await attendantAt(filling);
  await filler.restore(ledgerOf(10_000, 10_000));
  const small = await firstLoad(filling.address);
  await filler.restore(ledgerOf(100_000, 10_000));
  const large = await firstLoad(filling.address);
  const afterRestore = megabytesOf(filling);
  filler.socket.close();

  const servers = await start();
  const bare = fork(new URL('bareServer.js', import.meta.url));
  const [barePort] = await once(bare, 'message');
  const desk = await attendantAt(servers[0]);
  const crowd = await crowdAt(servers.map(({ address }) => address));
  await Promise.all(
    crowd.flatMap((guest) =>
      [{ view: 'hall' }, STANDINGS, { view: 'sent' }].map((query) => guest.watch(query)),
    ),
  );
  const bareCrowd = await crowdAt([`http://127.0.0.1:${barePort}`]);

  let [value, page] = [2_000_000, []];
  const enter = () => {
    const intent = { kind: 'score', board: 'all-time', name: `Newcomer ${(value += 1)}`, value };
    return desk.ask({ type: 'append', role: 'attendant', id: crypto.randomUUID(), intent });
  };
  const rounds = await inTurns(
    61,
    async () => ({ page } = await untilAllHear(crowd, enter)),
    () => untilAllHear(bareCrowd, () => bareCrowd[0].socket.emit('request', page)),
  );
  const [hall, floor] = rounds.map((each) => median(each.map(({ time }) => time)));
  const resident = Math.max(...servers.map(megabytesOf));
  for (const { socket } of [desk, ...crowd, ...bareCrowd]) socket.close();
  bare.disconnect();

  return (
    `${(hall / floor).toFixed(2)}× a bare broadcast (${hall.toFixed(1)} ms against ${floor.toFixed(1)}); ` +
    `${resident.toFixed(0)} MB resident (${afterRestore.toFixed(0)} just after the restore); ` +
    `a guest's first pages are ${large} bytes, against ${small} with a tenth of the entries`
  );
}

const LOADS = ['pages', 'searches', 'spellings', 'reads', 'joins', 'scores', 'connections'];

/** The median milliseconds of a desk's score, and of its way to a wall. */
async function timeScores(desk, wall) {
  const rounds = [];
  for (let round = 0; round < 31; round += 1) {
    const intent = { kind: 'score', board: 'all-time', name: 'Leader', value: 10_000 };
    let confirmed;
    const { time } = await untilAllHear([wall], async () => {
      const began = performance.now();
      await desk.ask({ type: 'append', role: 'attendant', id: crypto.randomUUID(), intent });
      confirmed = performance.now() - began;
    });
    rounds.push([confirmed, time]);
  }
  return [0, 1].map((index) => median(rounds.map((round) => round[index])));
}

async function measureLoads(start) {
  const [server] = await start();
  const desk = await attendantAt(server);
  await desk.restore(ledgerOf(10_000, 10_000));
  const source = { list: 'en', theme: 'all' };
  await desk.ask({ type: 'open-race', race: 'r', mode: { kind: 'classic' }, source });
  const wall = await connect(server.address);
  await Promise.all([desk, wall].map((device) => device.watch(STANDINGS)));
  await Promise.all(['hall', 'undo', 'waiting'].map((view) => desk.watch({ view })));
  await timeScores(desk, wall);

  const results = [];
  for (const load of LOADS) {
    const [quiet] = await timeScores(desk, wall);
    const guest = fork(new URL('greedyGuest.js', import.meta.url), [server.address, load]);
    await once(guest, 'message');
    const [loaded, toWall] = await timeScores(desk, wall);
    guest.disconnect();
    await once(guest, 'exit');
    if (![desk, wall].every(({ socket }) => socket.connected)) throw new Error('A socket dropped');
    const times = `${loaded.toFixed(1)} ms against ${quiet.toFixed(1)}; wall ${toWall.toFixed(0)}`;
    results.push(`${load} ${(loaded / quiet).toFixed(2)}× (${times})`);
  }
  for (const { socket } of [desk, wall]) socket.close();
  return ['no socket dropped', ...results].join('\n    ');
}

export const sharingMeasures = {
  ...largeHallMeasures,
  greedyGuest: {
    title: 'A desk’s score among 10,000 players, while a guest loads the hall from 20 sockets',
    run: () => onBothDatabases(measureLoads),
  },
  broadcast: {
    title:
      'An entry reaches the last of 500 watchers, in a hall of 100,000 entries and 10,000 players',
    run: () => onBothDatabases(measure),
  },
};
