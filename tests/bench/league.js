import { attendantAt, connect, withDataFolder } from './devices.js';
import { inTurns, median } from './probes.js';
import { untilAllHear } from './sharing.js';
import { BOARDS, yearsOfPlay } from './halls.js';

const PHONES = 200;
const [BOARD] = BOARDS;

async function measure(server, settingsFor) {
  const entries = yearsOfPlay(200_000);
  const desk = await attendantAt(server);
  await desk.restore(entries);
  const append = (intent) =>
    desk.ask({ type: 'append', role: 'attendant', id: crypto.randomUUID(), intent });

  await append({
    kind: 'new-league',
    league: 'all',
    name: 'All',
    boards: BOARDS,
    ...settingsFor(entries),
  });
  const league = { view: 'league', league: 'all', limit: 25 };
  const { players, rows } = await desk.ask({ type: 'read', query: league });

  const crowd = await Promise.all(Array.from({ length: PHONES }, () => connect(server.address)));
  let [value, turn] = [1_000_000, 0];

  /** The league's two leaders take first place on one board from each other, which changes both tables. In a season that takes a newcomer. */
  function enter() {
    turn += 1;
    const name = settingsFor === season ? `Newcomer ${turn}` : rows[turn % 2].name;
    return append({ kind: 'score', board: BOARD, name, value: (value += 1) });
  }

  /** The phones watch one table at a time, so that neither side waits for the other's work. */
  const timeTo = (query) => async () => {
    await Promise.all(crowd.map((phone) => phone.watch(query)));
    const { time } = await untilAllHear(crowd, enter);
    for (const { socket } of crowd) socket.off('page').emit('unwatch', JSON.stringify(query));
    return time;
  };
  const sides = [league, { view: 'standings', board: BOARD, limit: 25 }].map(timeTo);
  await inTurns(5, ...sides);
  const [toLeague, toBoard] = (await inTurns(41, ...sides)).map(median);
  for (const { socket } of [desk, ...crowd]) socket.close();

  const times = `${toLeague.toFixed(1)} ms against ${toBoard.toFixed(1)}`;
  return `${(toLeague / toBoard).toFixed(2)}× its own board's (${times}), with ${players} players`;
}

/** It spans all five years, so that every player has a place on every board. */
const highScores = (entries) => ({
  days: { first: entries[0].day, last: entries.at(-1).day + 30 },
  points: [100, 90, 85],
  boardsThatCount: 10,
});

/** It is in the middle of its twelfth week. */
const season = (entries) => ({
  days: { first: entries.at(-1).day - 80, last: entries.at(-1).day + 3 },
  points: [20],
  boardsThatCount: null,
  season: { oneNight: false, bonus: true, boardPoints: null, roundsThatCount: 8, finalists: null },
});

export const leagueMeasures = {
  league: {
    title: 'A score reaches a league of 40 boards on 200 phones, in a hall of 200,000 entries',
    run: () => withDataFolder(async (_, start) => measure(await start(), highScores)),
  },
  season: {
    title: 'A score reaches a twelve-week season on 200 phones, in the same hall',
    run: () => withDataFolder(async (_, start) => measure(await start(), season)),
  },
};
