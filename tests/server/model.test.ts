import { expect, test } from 'vitest';
import { writeBackup } from '../../src/domain/backup.ts';
import { pick, seededRandom } from '../../src/domain/game/random.ts';
import { connectToOwnHall } from '../../src/state/scores/ownHall.ts';
import { valueOf } from '../domain/outcome.ts';
import { MONDAY_EVENING } from '../ledger/contract.ts';
import { readBackup } from '../../src/ledger/readBackup.ts';
import { deskAt, type Desk } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';
import { startHall } from './halls.ts';
import { createModel } from './naiveHall.ts';

const HOUR = 3_600_000;
const NAMES = ['Ann', 'ann', 'Bo', 'Cy', 'CY', 'Di', 'Ed', 'Flo'];
const RULES = { comet: 'best', lap: 'fastest', hoops: 'total', golf: 'lowest' } as const;
const SEEDS = Array.from({ length: Number(process.env.RUNS ?? 3) }, (_, seed) => seed);

test.each(SEEDS)(
  'a random evening after evening agrees with a naive list of scores (seed %d)',
  async (seed) => {
    const random = seededRandom(`model ${seed}`);
    const any = (list) => pick(list, random);
    const time = { now: MONDAY_EVENING };
    let hall = await startHall({ time });
    const secrets = [(await hall.attendant()).secret, (await hall.attendant()).secret];
    let desks = secrets.map((secret) => deskAt(hall.guest(secret)));
    const model = createModel(() => time.now);
    for (const [board, rule] of Object.entries(RULES)) await desks[0].newBoard(board, rule);
    const [saved, refused] = [new Set<string>(), new Set<string>()];
    /** The guests' scores that await approval, with the times at which they were typed. */
    const waiting = [];

    async function expectAgreement(desk: Desk) {
      const boards = [...(await desk.hall()).boards, ...(await desk.pastMondays())].filter(
        ({ kind }) => kind !== 'all-time',
      );
      for (const { id, rule, kind } of boards) {
        for (const period of kind === 'named'
          ? (['all', 'month', 'today'] as const)
          : (['all'] as const)) {
          expect((await desk.ranking(id, period)).toLowerCase(), `${id} ${period}`).toBe(
            model.ranking(id, rule, period),
          );
        }
      }
    }

    async function expectOnePlayerPerName(desk: Desk) {
      const { rows } = valueOf(await desk.connection.read({ view: 'all-players', limit: 100 }));
      const names = rows.filter(({ hasScores }) => hasScores).map(({ name }) => name.toLowerCase());
      expect(names).toEqual([...new Set(names)]);
    }

    async function sendAsGuest(id: string) {
      const intent = {
        kind: 'score',
        board: any(Object.keys(RULES)),
        name: any(NAMES),
        value: any([1, 7]),
      };
      const guest = hall.guest();
      const sent = await guest.ask({ type: 'append', role: 'guest', id, intent });
      if (sent === 'waiting') {
        waiting.push({ ...(await guest.see({ view: 'sent' }))[0], at: time.now });
      }
    }

    async function acceptOldest(desk: Desk) {
      const { id, intent, at } = waiting.shift();
      if ((await desk.connection.send({ type: 'accept', id })).ok) model.record(id, intent, '', at);
    }

    async function randomIntent(desk: Desk) {
      const [name, other, value] = [any(NAMES), any(NAMES), any([1, 2, 3, 4, 5])];
      const monday = await desk.monday();
      const board = any([...Object.keys(RULES), monday]);
      const player = await desk.playerId(name);
      const score = any([{ entry: 'none' }, ...model.scores()]);
      const { entry, index } = score;
      const reversible = any(['none', ...model.reversibleChanges()]);
      const undo = valueOf(await desk.connection.read({ view: 'undo' }));
      const day = any([null, model.today(), model.today() - 2]);
      const sheets = [{ board, names: [name, other], values: [value, any([1, 9])] }];
      const plain = { kind: 'score', board, name, value };
      return any([
        ...Array.from({ length: 7 }, () => plain),
        {
          kind: 'correct',
          entry,
          index,
          was: score.value ?? 0,
          value,
          name: any([undefined, name]),
        },
        { kind: score.stands ? 'take-back' : 'put-back', entry, index },
        { kind: score.stands ? 'take-back' : 'put-back', entry, index },
        { kind: any(['take-back', 'put-back']), entry: reversible },
        { kind: 'take-back', entry: model.latest('ban') ?? reversible },
        {
          kind: 'take-back',
          entry: model.latest(any(['merge-players', 'rename-player'])) ?? reversible,
        },
        {
          kind: 'set-total',
          board: 'hoops',
          player,
          was: model.totalOf('hoops', name),
          value,
          name,
        },
        { kind: 'remove', board, name },
        { kind: 'rename-player', player, name: other, from: name },
        any([
          {
            kind: 'merge-players',
            player,
            into: await desk.playerId(other),
            from: name,
            to: other,
          },
          { kind: 'ban', player, name },
          plain,
        ]),
        {
          kind: 'import',
          add: any([true, false]),
          again: any([undefined, false]),
          clear: any([true, false, false]),
          day,
          sheets,
        },
        any([
          { kind: 'bonus', board: monday, again: true },
          { kind: 'file-monday', board: monday },
        ]),
        { kind: 'void', entry: undo.undo[0]?.target ?? 'none' },
        { kind: 'void', entry: (undo.redo[0] ?? undo.undo[0])?.target ?? 'none' },
      ]);
    }

    for (let step = 0; step < 170; step += 1) {
      time.now += any([0, 0, 0, 1, 7, 40]) * HOUR + 1;
      const desk = any(desks);
      const intent = await randomIntent(desk);
      const isBoardChange = intent.kind === 'void' && !model.knows(intent.entry);
      const before = await desk.connection.read({ view: 'revision' });
      const outcome = isBoardChange ? 'skipped' : await desk.change(intent, `e${step}`);
      if (outcome === 'saved') {
        model.record(`e${step}`, intent, RULES[intent.sheets?.[0].board] ?? 'total');
        saved.add(intent.kind);
      } else {
        expect(await desk.connection.read({ view: 'revision' })).toEqual(before);
        refused.add(outcome);
      }
      time.now += 1;
      if (step % 6 === 0) await sendAsGuest(`g${step}`);
      if (step % 6 === 5 && waiting.length > 1) await acceptOldest(desk);
      // Some changes go unseen, so that a ranking also has to catch up with several at once.
      if (outcome !== 'saved' || step % 3 === 0) await expectAgreement(desk);
      await expectOnePlayerPerName(desk);
      if (step === 150) {
        await hall.close();
        hall = await startHall({ location: hall.location, time });
        desks = secrets.map((secret) => deskAt(hall.guest(secret)));
        await expectAgreement(desks[0]);
      }
    }
    expect(saved.size).toBeGreaterThanOrEqual(10);
    expect(refused.size).toBeGreaterThanOrEqual(4);
    expect(time.now).toBeGreaterThan(Date.UTC(2026, 3, 2));

    const backup = writeBackup({
      madeAt: 0,
      entries: valueOf(await desks[0].connection.entries()),
      parts: undefined,
    });
    const browser = deskAt(connectToOwnHall(testPlatform({ now: time.now })));
    valueOf(await browser.connection.restore(valueOf(readBackup(backup, 'UTC')).entries));
    await expectAgreement(browser);
  },
);
