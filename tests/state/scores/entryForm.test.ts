import { expect, test, vi } from 'vitest';
import { fail } from '../../../src/domain/result.ts';
import { createEntryFormStore, draftOn } from '../../../src/state/scores/entryForm.ts';
import { createOutbox, isSaving } from '../../../src/state/scores/outbox.ts';
import { createServices } from '../../../src/state/services.ts';
import { deskAt } from '../../support/desk.ts';
import { testPlatform } from '../../support/platform.ts';

const BOARD = { id: 'first-monday', kind: 'monday', rule: 'total', hidden: false } as const;

async function openForm(platform = testPlatform()) {
  const services = await createServices(platform);
  const send = vi.spyOn(services.hall, 'send');
  const form = createEntryFormStore(services);
  const unsaved = () => services.feature(createOutbox).getState().scores;
  return {
    platform,
    send,
    unsaved,
    state: form.getState,
    ranking: () => deskAt(services.hall).ranking(BOARD.id),
    enter: (name: string, value: string) => {
      form.getState().type(BOARD, { name, value });
      return form.getState().take(BOARD, 'attendant');
    },
    settled: (sendings: number) =>
      vi.waitFor(
        () => expect([send.mock.calls.length, unsaved().some(isSaving)]).toEqual([sendings, false]),
        { timeout: 10_000 },
      ),
  };
}

test('the form is empty at once, and entries taken faster than they are saved all count', async () => {
  const { enter, state, settled, ranking } = await openForm();
  for (const name of ['qa', 'qb', 'qa']) enter(name, '7');
  expect(draftOn(BOARD, state())).toEqual({ name: '', value: '' });
  await settled(3);
  expect(await ranking()).toBe('qa 14, qb 7');
});

test('a second Add on the emptied form is no mistake, but a bad value is', async () => {
  const { enter, state } = await openForm();
  expect([enter('', ''), state().showsProblems]).toEqual(['name', false]);
  expect([enter('Ann', 'x'), state().showsProblems]).toEqual(['value', true]);
});

test('a number left on one board goes when its name is entered on another', async () => {
  const { enter, state, settled } = await openForm();
  const other = { ...BOARD, id: 'all-time', kind: 'all-time' } as const;
  state().type(other, { name: 'Ed', value: '5000' });
  enter('Ed', '61');
  expect(draftOn(other, state())).toEqual({ name: '', value: '' });
  await settled(1);
});

test('a number typed in place of a name is held as a score, which needs only its player', async () => {
  const { state } = await openForm();
  state().type(BOARD, { name: '200' });
  state().setAside(BOARD);
  expect(state().invalid).toMatchObject([{ name: '', value: '200' }]);
});

test('a failed entry stays, and counts once when it is typed again', async () => {
  const { enter, unsaved, settled, ranking, send } = await openForm();
  send.mockResolvedValueOnce(fail('full'));
  enter('Ann', '7');
  enter('Bob', '1');
  await settled(2);
  expect(unsaved()).toMatchObject([{ intent: { name: 'Ann' }, refusal: 'full' }]);
  enter('ann', '7');
  await settled(3);
  expect([unsaved(), await ranking()]).toEqual([[], 'ann 7, Bob 1']);
});

test('a score outlives its tab, and counts once although it was on its way', async () => {
  const before = await openForm();
  const other = (await createServices(before.platform)).hall;
  before.send.mockImplementation((request) => new Promise(() => void other.send(request)));
  before.enter('Ann', '7');
  await vi.waitFor(() => expect(before.send).toHaveBeenCalled());
  before.platform.tabStorage.items.clear();

  const after = await openForm(before.platform);
  await after.settled(1);
  expect(await after.ranking()).toBe('Ann 7');
});

test('while IndexedDB fails a score stays on screen, and a reload keeps it and the draft', async () => {
  const platform = testPlatform();
  const broken = vi.spyOn(platform.database, 'write').mockRejectedValue(new Error());
  const before = await openForm(platform);
  before.send.mockResolvedValue(fail('failed'));
  before.enter('Ann', '7');
  before.state().type(BOARD, { name: 'Bo' });
  await before.settled(1);
  expect(before.unsaved()).toMatchObject([{ intent: { name: 'Ann' }, refusal: 'failed' }]);

  broken.mockRestore();
  const after = await openForm(platform);
  await after.settled(1);
  expect([after.state().name, await after.ranking()]).toEqual(['Bo', 'Ann 7']);
});

test('scores that the release before left in the tab are saved', async () => {
  const platform = testPlatform();
  const intent = { kind: 'score', board: BOARD.id, name: 'Ann', value: 7 };
  const data = { draft: { name: '', value: '' }, unsaved: [{ id: 'a', intent }] };
  platform.tabStorage.setItem('arcade-night:entry-form', JSON.stringify({ version: 1, data }));
  const { settled, ranking } = await openForm(platform);
  await settled(1);
  expect(await ranking()).toBe('Ann 7');
});
