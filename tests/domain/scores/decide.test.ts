import { expect, test } from 'vitest';
import { problemOf } from '../../../src/domain/result.ts';
import { decide } from '../../../src/domain/scores/decide.ts';
import { apply, loadHall } from '../../../src/domain/scores/hall.ts';
import { rankingOf } from '../../../src/domain/scores/ranking.ts';
import { MAX_SCORES, MAX_PLAYERS } from '../../../src/domain/scores/rules.ts';
import { MAX_BOARDS } from '../../../src/domain/scores/settings.ts';
import type { Role } from '../../../src/domain/sharing/roles.ts';
import { readWholeLedger, valueOf } from '../outcome.ts';

const MONDAY = 'first-monday';
const stamp = (id: string) => ({ id, at: 0, day: 0, device: 'desk' });
const hallOf = (...bodies) =>
  loadHall(
    bodies.map((body, index) => ({ ...stamp(`e${index}`), ...body })),
    'UTC',
  );
const decided = (hall, intent, role: Role = 'owner', id = 'new') =>
  decide(hall, { ...stamp(id), intent, role }, 0);
const refusalOf = (hall, intent) => problemOf(decided(hall, intent));
const score = (name: string, value = 1, player = name) => ({
  kind: 'score',
  board: MONDAY,
  player,
  name,
  value,
});
const rows = (names: string[]) => ({
  kind: 'scores',
  board: MONDAY,
  players: names,
  names,
  values: names.map(() => 1),
  count: names.length,
});
const importOf = (names: string[]) => ({
  kind: 'import',
  add: true,
  clear: false,
  day: null,
  sheets: [{ board: MONDAY, names, values: names.map(() => 1) }],
});

test('a full board takes scores for its players, and no newcomer, not even by a put-back', () => {
  const crowd = Array.from({ length: MAX_PLAYERS }, (_, index) => `p${index}`);
  const hall = hallOf(score('Ann'), { kind: 'take-back', entry: 'e0' }, rows(crowd));
  const intents = [score('p7'), score('Bo'), { kind: 'put-back', entry: 'e0' }];
  expect(intents.map((intent) => refusalOf(hall, intent))).toEqual([
    undefined,
    'board-full',
    'board-full',
  ]);
});

test('a hall takes 200 boards and no more', () => {
  const newBoard = (id: number) => ({
    kind: 'new-board',
    board: `b${id}`,
    name: `B${id}`,
    rule: 'best',
  });
  const hall = hallOf(...Array.from({ length: MAX_BOARDS - 3 }, (_, id) => newBoard(id)));
  apply(hall, valueOf(decided(hall, newBoard(900), 'owner', 'last')));
  expect(refusalOf(hall, newBoard(901))).toBe('too-many-boards');
});

test('an import is counted against the limit on scores before its rows are looked at, and a single score never is', () => {
  const hall = hallOf({ ...rows(Array(MAX_SCORES - 1).fill('Ann')), board: 'all-time' });
  const intents = [importOf(['Bo']), importOf([' ']), importOf([' ', ' '])];
  expect(intents.map((intent) => refusalOf(hall, intent))).toEqual([
    undefined,
    'malformed',
    'hall-full',
  ]);
  apply(hall, valueOf(decided(hall, importOf(['Bo']), 'owner', 'last')));
  expect(refusalOf(hall, score('Cy'))).toBeUndefined();
});

test('deciding leaves the hall as it was, whether or not it refuses', () => {
  const hall = hallOf(score('Ann', 10), score('Bob', 20), {
    kind: 'merge-players',
    player: 'Ann',
    into: 'Bob',
    from: 'Ann',
    to: 'Bob',
  });
  const state = () =>
    structuredClone([
      { ...hall, players: hall.players.mergedIds },
      rankingOf(hall, hall.settings.boards[1]),
    ]);
  const before = state();
  const intents = [
    { kind: 'take-back', entry: 'e2' },
    { kind: 'correct', entry: 'e0', was: 10, name: 'Cy' },
    { kind: 'correct', entry: 'e0', was: 10, value: Number.MAX_SAFE_INTEGER },
    importOf(['Di']),
  ];
  expect(intents.map((intent) => refusalOf(hall, intent))).toEqual([
    undefined,
    undefined,
    'out-of-range',
    undefined,
  ]);
  expect(state()).toEqual(before);
});

test('a hall that has two players of one name accepts every change that does not make it worse', () => {
  const hall = hallOf(
    score('Eve'),
    score('Eva'),
    score('Eve', 1, 'third'),
    { kind: 'take-back', entry: 'e2' },
    { kind: 'rename-player', player: 'Eva', from: 'Eva', to: 'Eve' },
  );
  const intents = [
    { kind: 'correct', entry: 'e0', was: 1, value: 2 },
    { kind: 'ban', player: 'Eve' },
    { kind: 'hall-settings', name: 'Bar' },
    { kind: 'void', entry: 'e4' },
    { kind: 'put-back', entry: 'e2' },
  ];
  expect(intents.map((intent) => refusalOf(hall, intent))).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
    'name-taken',
  ]);
});

test('staff can make and reverse only the changes of the desk', () => {
  const hall = hallOf(score('Ann'));
  function as(role: Role, id: string, intent) {
    const entries = decided(hall, intent, role, id);
    if (entries.ok) apply(hall, entries.value);
    return problemOf(entries) ?? 'saved';
  }
  const ownersChanges = [
    { kind: 'new-board', board: 'pin', name: 'Pin', rule: 'best' },
    { kind: 'rename-player', player: 'Ann', name: 'Anna' },
    importOf(['Bo']),
    { kind: 'ban', player: 'the-best-ever' },
  ];
  for (const intent of ownersChanges) {
    const { kind: entry } = intent;
    const tries = [as('staff', entry, intent), as('owner', entry, intent)];
    for (const kind of ['void', 'take-back']) tries.push(as('staff', 'no', { kind, entry }));
    expect(tries).toEqual(['not-allowed', 'saved', 'not-allowed', 'not-allowed']);
  }
  expect([
    as('staff', 'a', { kind: 'take-back', entry: 'import', index: 0 }),
    as('staff', 'b', { kind: 'remove', board: MONDAY, name: 'Anna' }),
    as('staff', 'c', { kind: 'void', entry: 'b' }),
    as('staff', 'd', { kind: 'set-total', board: MONDAY, player: 'Ann', was: 1, value: 5 }),
  ]).toEqual(['saved', 'saved', 'saved', 'saved']);
});

test('a hall whose time zone is unknown here can still be restored after its next change', () => {
  const changes = [{ kind: 'hall-settings', timeZone: 'Mars/Olympus' }];
  const hall = hallOf({ id: 'opening', kind: 'batch', cause: 'opening', changes });
  const proposal = { ...stamp('new'), intent: score('Ann'), role: 'owner', timeZone: 'UTC' };
  apply(hall, valueOf(decide(hall, proposal, 0)));
  expect(problemOf(readWholeLedger(hall.entries))).toBeUndefined();
});
