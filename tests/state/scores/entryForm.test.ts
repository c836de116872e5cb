import { expect, test, vi } from 'vitest';
import { fail } from '../../../src/domain/result.ts';
import { createEntryFormStore } from '../../../src/state/scores/entryForm.ts';
import { createServices } from '../../../src/state/services.ts';
import { deskAt } from '../../support/desk.ts';
import { testPlatform } from '../../support/platform.ts';

const BOARD = { id: 'first-monday', kind: 'monday', rule: 'total', hidden: false } as const;

async function openForm(platform = testPlatform()) {
  const services = await createServices(platform);
  const append = vi.fn(services.ledger.append);
  const form = createEntryFormStore({ ...services, ledger: { ...services.ledger, append } });
  return {
    platform,
    append,
    state: form.getState,
    ranking: () => deskAt(services.ledger).ranking(BOARD.id),
    enter: (name: string, value: string) => {
      form.getState().type({ name, value });
      return form.getState().take(BOARD);
    },
    settled: () =>
      vi.waitFor(() => expect(form.getState().unsaved.every(({ problem }) => problem)).toBe(true)),
  };
}

test('the form is empty at once, and entries taken faster than they are saved all count', async () => {
  const { enter, state, settled, ranking } = await openForm();
  for (const name of ['qa', 'qb', 'qa']) enter(name, '7');
  expect(state().draft).toEqual({ name: '', value: '' });
  expect(state().unsaved).toHaveLength(3);
  await settled();
  expect(await ranking()).toBe('qa 14, qb 7');
});

test('a second Add on the emptied form is no mistake, but a bad value is', async () => {
  const { enter, state } = await openForm();
  expect([enter('', ''), state().showsProblems]).toEqual(['name', false]);
  expect([enter('Ann', 'x'), state().showsProblems]).toEqual(['value', true]);
});

test('a failed entry stays, and counts once when it is typed again', async () => {
  const { enter, state, settled, ranking, append } = await openForm();
  append.mockResolvedValueOnce(fail('full'));
  enter('Ann', '7');
  enter('Bob', '1');
  await settled();
  expect(state().unsaved).toMatchObject([{ intent: { name: 'Ann' }, problem: 'full' }]);
  enter('ann', '7');
  await settled();
  expect([state().unsaved, await ranking()]).toEqual([[], 'ann 7, Bob 1']);
});

test('a reload keeps the draft, and sends again what was on its way without counting it twice', async () => {
  const before = await openForm();
  const save = before.append.getMockImplementation();
  before.append.mockImplementation((id, intent) => new Promise(() => void save?.(id, intent)));
  before.enter('Ann', '7');
  before.state().type({ name: 'Bo' });

  const after = await openForm(before.platform);
  await after.settled();
  expect([after.state().draft.name, after.append.mock.calls.length, await after.ranking()]).toEqual(
    ['Bo', 1, 'Ann 7'],
  );
});
