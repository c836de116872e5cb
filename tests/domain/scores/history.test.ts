import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSaved, toSaved, type Format } from '../../../src/domain/saved.ts';
import type { Change } from '../../../src/domain/scores/changes.ts';
import { BOARD_IDS, type Hall } from '../../../src/domain/scores/hall.ts';
import { applyChange, latestChange, undoLatest } from '../../../src/domain/scores/history.ts';
import { MERGE_RULES } from '../../../src/domain/scores/merge.ts';
import {
  fromSavedHall,
  HALL_FORMAT,
  reversalFormat,
  toSavedHall,
} from '../../../src/domain/scores/savedHall.ts';
import { valueOf } from '../outcome.ts';
import { applied, BONUS, crowd, hallOf, MONDAY, TUESDAY } from './halls.ts';

const ENTRY = { kind: 'enter', board: 'monday', name: 'Player 1', points: 5 } as const;

// Few names and few scores, so that ties and clashes are common.
const name = fc.constantFrom('Ann', 'ANN', 'Bob', 'Cy', 'Di', '__proto__');
const score = fc.integer({ min: -1, max: 2 });
const board = fc.constantFrom(...BOARD_IDS);
const rule = fc.constantFrom(...MERGE_RULES);
const rows = fc.array(fc.record({ name, score }));
const anyChange: fc.Arbitrary<Change> = fc.oneof(
  fc.record({ kind: fc.constant('enter'), board, name, points: score }),
  fc.record({ kind: fc.constant('replace'), board, name, score }),
  fc.record({ kind: fc.constant('remove'), board, name }),
  fc.record({ kind: fc.constant('rename'), board, name, to: name, rule }),
  fc.record({ kind: fc.constant('import'), board, rows, rule }),
  fc.record({ kind: fc.constant('game'), name, points: score }),
  fc.record({ kind: fc.constant('bonus'), evenIfRepeated: fc.boolean() }),
  fc.record({ kind: fc.constant('new-monday') }),
);

function reloaded<Data>(format: Format<Data>, data: Data): Data {
  return valueOf(readSaved(format, JSON.parse(JSON.stringify(toSaved(format, data)))));
}

/** As lists, because maps are equal whatever their order. */
const inOrder = ({ boards, bonusAt }: Hall) => [[...boards.allTime], [...boards.monday], bonusAt];

test('undoing any changes in turn, after a reload, restores each earlier hall exactly', () => {
  fc.assert(
    fc.property(fc.array(anyChange, { maxLength: 30, size: 'max' }), (changes) => {
      let hall = hallOf({ Ann: 1, Bob: 1, Cy: 1 }, { Di: 0, Bob: 0 });
      const steps = changes.flatMap((change, index) => {
        const before = inOrder(hall);
        const result = applyChange(hall, change, MONDAY + index);
        if (!result.ok) return [];
        hall = result.value.hall;
        return { before, ...result.value };
      });

      hall = fromSavedHall(reloaded(HALL_FORMAT, toSavedHall(hall)));
      for (const { before, entry, reversal } of steps.toReversed()) {
        expect(latestChange(hall)).toEqual(entry);
        hall = valueOf(undoLatest(hall, reloaded(reversalFormat(entry.id), reversal), TUESDAY));
        expect(inOrder(hall)).toEqual(before);
      }
      expect(latestChange(hall)).toBeUndefined();
    }),
    { numRuns: 200 },
  );
});

test('an undone change stays in the history, marked', () => {
  const { hall, reversal } = applied(hallOf({}, crowd(2)), ENTRY);
  const deed = { kind: 'enter', name: 'Player 1', points: 5, score: 6 };
  expect(valueOf(undoLatest(hall, reversal, TUESDAY)).history).toMatchObject([
    { at: MONDAY, boards: ['monday'], deed, undoneAt: TUESDAY },
  ]);
});

test.each<Change>([
  ENTRY,
  BONUS,
  { kind: 'remove', board: 'monday', name: 'Player 1' },
  { kind: 'rename', board: 'monday', name: 'Player 1', to: 'Ann' },
  { kind: 'import', board: 'monday', rows: [{ name: 'Ann', score: 1 }], rule: 'add' },
])('undoing "$kind" takes no more room on a large board than on a small one', (change) => {
  const reversalOn = (size) => applied(hallOf({}, crowd(size)), change).reversal;
  expect(reversalOn(5000)).toEqual(reversalOn(5));
});

test.each([
  ['500 changes', 500, 1],
  ['500,000 names', 5, 100_000],
])('the history keeps %s, and forgets the oldest change first', (_, length, size) => {
  const { hall, entry } = applied(hallOf({}), ENTRY);
  const history = Array.from({ length }, (__, age) => ({ ...entry, id: length - age, size }));
  const next = applied({ ...hall, history }, ENTRY);
  expect(next.hall.history).toEqual([next.entry, ...history.slice(0, -1)]);
  expect(next.forgotten).toMatchObject([{ id: 1 }]);
});
