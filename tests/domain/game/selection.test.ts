import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsCrossed, columnOf, rowOf, step } from '../../../src/domain/game/grid.ts';
import { enterCell, tapCell } from '../../../src/domain/game/tracing.ts';

// A cell's number is its row and its column: 23 lies below 13 and to the right of 22.

test.each([
  ['appends a neighbour', [11], 12, [11, 12]],
  ['takes a step back', [11, 12, 22], 12, [11, 12]],
  ['ignores the cell it is on', [11, 12], 12, [11, 12]],
  ['ignores a diagonal neighbour', [11], 22, [11]],
  ['ignores a wrap to the next row', [19], 20, [19]],
  ['ignores an earlier cell', [11, 12, 22, 21], 11, [11, 12, 22, 21]],
  ['needs a press first', [], 11, []],
])('a drag %s', (_, selection, cell, after) => {
  expect(enterCell(selection, cell)).toEqual(after);
});

test.each([
  ['begins a selection', [], 11, [11]],
  ['appends a neighbour', [11], 21, [11, 21]],
  ['on the last cell removes it', [11, 21], 21, [11]],
  ['on a diagonal starts afresh', [11, 21], 32, [32]],
  ['on an earlier cell starts afresh', [11, 21], 11, [11]],
])('a tap %s', (_, selection, cell, after) => {
  expect(tapCell(selection, cell)).toEqual(after);
});

test.each([
  ['across', [0.5, 0.5], [4.5, 0.5], [1, 2, 3, 4]],
  ['backwards', [4.5, 0.5], [1.5, 0.5], [3, 2, 1]],
  ['on a slant', [0.5, 0.5], [2.5, 1.5], [1, 11, 12]],
  ['through a corner', [0.5, 0.5], [1.5, 1.51], [11]],
  ['within a cell', [0.1, 0.1], [0.9, 0.9], []],
  ['off the grid', [7.5, 0.5], [1e6, 0.5], [8, 9]],
  ['onto the grid', [0.5, -3], [0.5, 1.5], [0, 10]],
] as const)('a fast drag %s enters the cells on its line', (_, [x, y], to, cells) => {
  expect(cellsCrossed({ x, y }, { x: to[0], y: to[1] })).toEqual(cells);
});

test('arrow keys stop at the edges', () => {
  const beyond = [step(5, 'up'), step(95, 'down'), step(50, 'left'), step(59, 'right')];
  expect(beyond).toEqual([undefined, undefined, undefined, undefined]);
});

test('a selection is always a chain of neighbours with no repeat', () => {
  const stride = fc.constantFrom(-11, -10, -9, -1, 0, 1, 2, 9, 10, 11);
  const gestures = fc.array(fc.tuple(fc.constantFrom(enterCell, enterCell, tapCell), stride), {
    size: 'medium',
  });
  fc.assert(
    fc.property(fc.nat(99), gestures, (first, inputs) => {
      let selection: readonly number[] = [first];
      for (const [gesture, by] of inputs) {
        selection = gesture(selection, ((selection.at(-1) ?? first) + by + 100) % 100);
        expect(new Set(selection).size).toBe(selection.length);
        expect(selection.slice(1).map((cell, n) => distance(cell, selection[n]))).toEqual(
          selection.slice(1).fill(1),
        );
      }
    }),
  );
});

function distance(a, b) {
  return Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));
}
