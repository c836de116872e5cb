import { expect, test, vi } from 'vitest';
import { openRunning, phaseAfter, race, send } from './races.ts';

test.each(['beginRead', 'beginWrite'] as const)(
  'a failure of %s starts the two minutes for late moves again',
  async (statement) => {
    const { hall, desk, phones, find, standings } = await openRunning(['Ann']);
    await desk.ask({ type: 'end-race', race });
    await phaseAfter(desk, hall, 119_000);
    const broken = vi.spyOn(hall.database, statement, 'get').mockReturnValue('not SQL');
    await send(phones[0], 0, find(0, 1000));
    broken.mockRestore();
    await phaseAfter(desk, hall, 0);

    expect(await phaseAfter(desk, hall, 119_000)).toBe('closing');
    await send(phones[0], 0, find(0, 1000));
    await phaseAfter(desk, hall, 0);
    expect([await phaseAfter(desk, hall, 120_000), await standings()]).toEqual([
      'final',
      '1 Ann 1',
    ]);
  },
);
