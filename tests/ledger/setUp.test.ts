import { expect, test } from 'vitest';
import { readMachines } from '../../src/domain/scores/machines.ts';
import { createServices } from '../../src/state/services.ts';
import { outcome } from '../domain/outcome.ts';
import { deskAt } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';

const machine = (name: string) => ({ board: name.toLowerCase(), name, rule: 'best' }) as const;

test('setting up is one change, which Undo reverses whole', async () => {
  const desk = deskAt((await createServices(testPlatform())).hall);
  const setUp = {
    kind: 'set-up',
    name: 'The Tilt',
    boards: ['Comet', 'Taxi'].map(machine),
  } as const;
  await desk.change(setUp);
  expect(await desk.change(setUp)).toBe('unchanged');
  const { name, boards } = await desk.hall();
  expect([name, boards.length]).toEqual(['The Tilt', 4]);
  expect(boards[2].hue).not.toBe(boards[3].hue);

  await desk.undo();
  expect(await desk.hall()).toMatchObject({ name: null, boards: { length: 2 } });
});

test('a set-up that names one machine twice is refused whole', async () => {
  const desk = deskAt((await createServices(testPlatform())).hall);
  const boards = [machine('Comet'), { ...machine('comet'), board: 'other' }];
  expect(await desk.change({ kind: 'set-up', name: 'The Tilt', boards })).toBe('board-name-taken');
  expect((await desk.hall()).name).toBeNull();
});

test('a pasted list loses its numbering, and a repeated machine is marked', () => {
  const pasted = '1. Comet\r\n\r\n- 1942\n3\tTaxi\t1988\nCOMET\n';
  expect(outcome(readMachines(pasted, []))).toEqual([
    { name: 'Comet' },
    { name: '1942' },
    { name: 'Taxi' },
    { name: 'COMET', problem: 'known' },
  ]);
  expect(outcome(readMachines('Comet\n'.repeat(201), []))).toBe('too-many-boards');
});
