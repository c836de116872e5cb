import { expect, test } from 'vitest';
import { createScoresStore } from '../../src/state/scores/scores.ts';
import { testPlatform } from '../support/platform.ts';

const entry = (name: string, points: number) =>
  ({ kind: 'enter', board: 'monday', name, points }) as const;

async function mondayOf(platform) {
  const store = createScoresStore(platform);
  await store.getState().refresh();
  const { saved } = store.getState();
  return saved?.ok ? [...saved.value.boards.monday] : saved?.problem;
}

test('changes from two tabs at once all count', async () => {
  const platform = testPlatform();
  const tabs = [createScoresStore(platform), createScoresStore(platform)];
  await Promise.all(
    [1, 2, 3].flatMap((points) => tabs.map((tab) => tab.getState().submit(entry('Rook', points)))),
  );
  expect(await mondayOf(platform)).toEqual([['Rook', 12]]);
});

test('Undo never takes back a change that its tab has not shown', async () => {
  const platform = testPlatform();
  const [here, there] = [createScoresStore(platform), createScoresStore(platform)];
  await here.getState().submit(entry('Rook', 1));
  await there.getState().submit(entry('Nova', 2));

  expect(await here.getState().undo()).toEqual({ ok: false, problem: 'overtaken' });
  await here.getState().undo();
  expect(await mondayOf(platform)).toEqual([['Rook', 1]]);
});

test('a damaged reversal costs its undo and nothing else', async () => {
  const platform = testPlatform();
  const { submit, undo } = createScoresStore(platform).getState();
  await submit(entry('Rook', 1));
  await platform.database.write((records) => records.put('reversal:1', 'noise'));

  expect(await undo()).toEqual({ ok: false, problem: 'cannot-undo' });
  expect(await mondayOf(platform)).toEqual([['Rook', 1]]);
});

test('a transaction that fails halfway writes nothing', async () => {
  const platform = testPlatform();
  await createScoresStore(platform).getState().submit(entry('Rook', 1));
  const halfway = platform.database.write(async (records) => {
    await records.clear();
    throw new Error('Halfway');
  });

  await expect(halfway).rejects.toThrow('Halfway');
  expect(await mondayOf(platform)).toEqual([['Rook', 1]]);
});
