import { expect, test, vi } from 'vitest';
import { openRunning, phaseAfter, race, send } from './races.ts';

/** The kind of transaction that fails now, if any. */
const broken = vi.hoisted(() => ({ kind: '' }));

vi.mock('../../../src/server/database/storage.ts', async (importOriginal) => {
  const original = await importOriginal<typeof import('../../../src/server/database/storage.ts')>();
  function createStorage(...args: Parameters<typeof original.createStorage>) {
    const storage = original.createStorage(...args);
    const unlessBroken = (kind: string) => (work) =>
      broken.kind === kind ? Promise.reject(new Error('No answer')) : storage[kind](work);
    return { ...storage, read: unlessBroken('read'), write: unlessBroken('write') };
  }
  return { ...original, createStorage };
});

test.each(['read', 'write'])(
  'a failed %s starts the 15 seconds for late moves again',
  async (kind) => {
    const { hall, desk, phones, find, standings } = await openRunning(['Ann']);
    await desk.ask({ type: 'end-race', race });
    await phaseAfter(desk, hall, 14_000);
    broken.kind = kind;
    await send(phones[0], 0, find(0, 1000));
    broken.kind = '';
    await phaseAfter(desk, hall, 0);

    expect(await phaseAfter(desk, hall, 14_000)).toBe('closing');
    await send(phones[0], 0, find(0, 1000));
    await phaseAfter(desk, hall, 0);
    expect([await phaseAfter(desk, hall, 15_000), await standings()]).toEqual(['final', '1 Ann 1']);
  },
);
