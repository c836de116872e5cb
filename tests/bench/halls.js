import { writeBackup } from '../../dist/package/domain/backup.js';

/** A ledger of single scores on the all-time board, spread evenly over its players. */
export function ledgerOf(entries, players) {
  const at = Date.now() - 86_400_000;
  return Array.from({ length: entries }, (_, index) => ({
    id: crypto.randomUUID(),
    at,
    day: Math.floor(at / 86_400_000),
    device: 'desk',
    kind: 'score',
    board: 'all-time',
    player: `p${index % players}`,
    name: `Guest ${index % players}`,
    value: (index * 7919) % 1000,
  }));
}

/** It is marked as version 3, which the last release can read too. These halls use nothing newer. */
export const backupOf = (entries) =>
  writeBackup({ madeAt: Date.now(), entries, parts: undefined }).replace(
    /"version":\d+/,
    '"version":3',
  );

const DAY = 86_400_000;
export const BOARDS = Array.from({ length: 40 }, (_, index) => `machine-${index}`);

/** Play on 40 boards, 110 entries a day until yesterday, with a Monday filed each week and one score in 50 undone. */
export function yearsOfPlay(length, players = 1000) {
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
    const [step, player] = [entries.length, next(players)];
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
