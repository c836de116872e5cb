import { expect, test, vi } from 'vitest';
import { fail } from '../../src/domain/result.ts';
import { createImportStore } from '../../src/state/spreadsheets/importer.ts';
import { MAX_OPENING_LENGTH } from '../../src/state/spreadsheets/previewer.ts';
import { createServices } from '../../src/state/services.ts';
import { deskAt } from '../support/desk.ts';
import { testPlatform } from '../support/platform.ts';
import { workbook } from '../support/workbook.js';

async function openImport(text, platform = testPlatform()) {
  const services = await createServices(platform);
  const desk = deskAt(services.hall);
  const store = createImportStore(services);
  const draft = () => store.getState().draft;
  const { boards } = await desk.hall();
  const board = boards[1];
  store.getState().open(new File([text], ''), { board, boards, decimalMark: '.', timeZone: 'UTC' });
  return {
    ...store.getState(),
    platform,
    services,
    desk,
    board: board.id,
    draft,
    settled: () => vi.waitFor(() => expect(draft()).toMatchObject({ isCurrent: true })),
    reader: () => platform.startSpreadsheetReader.mock.results[0].value,
  };
}

test('a second confirm saves nothing more, and the worker ends with the import', async () => {
  const { settled, override, confirm, desk, board, draft, reader } = await openImport('Ann,5');
  await settled();
  override({ add: true });
  await settled();
  await Promise.all([confirm(), confirm()]);
  expect(await desk.ranking(board)).toBe('Ann 5');
  expect(draft()).toBeNull();
  expect(reader().stop).toHaveBeenCalled();
});

test('a preview that is behind the ticks cannot be confirmed', async () => {
  const { settled, tick, confirm, desk, board } = await openImport('Ann,5\nBob,8');
  await settled();
  tick([1], false);
  await confirm();
  expect(await desk.ranking(board)).toBe('');
  await settled();
  await confirm();
  expect(await desk.ranking(board)).toBe('Bob 8');
});

test('the counts follow a score that is entered meanwhile', async () => {
  const { settled, desk, board, draft } = await openImport('Ann,5\nBob,8');
  await settled();
  await desk.score(board, 'ann', 5);
  await vi.waitFor(() => expect(draft().preview).toMatchObject({ added: 1, unchanged: 1 }));
});

test('dated rows for a Total board wait for the answer whether they are totals or points', async () => {
  const { settled, choose, override, confirm, desk, board, draft } = await openImport('Ann,300');
  await desk.score(board, 'Ann', 1000);
  await settled();
  choose({ day: 20_000 });
  await settled();
  await confirm();
  expect([draft().preview.question.kind, await desk.ranking(board)]).toEqual([
    'totals',
    'Ann 1000',
  ]);
  override({ add: false });
  await settled();
  await confirm();
  expect((await desk.scoresOf('Ann'))[0]).toMatchObject({ value: 300, day: null, isTotal: true });
});

test('a confirm whose answer was lost counts once when it is tried again', async () => {
  const { settled, choose, override, confirm, close, services, desk, board, draft } =
    await openImport('Ann,5');
  await settled();
  override({ add: true });
  choose({ again: true });
  await settled();
  const { send } = services.hall;
  vi.spyOn(services.hall, 'send').mockImplementationOnce(async (...request) => {
    close();
    await send(...request);
    return fail('offline');
  });
  await confirm();
  await vi.waitFor(() => expect(draft().preview.changed).toBe(1));
  expect(draft()).toMatchObject({ failure: 'offline' });
  await confirm();
  expect(draft()).toBeNull();
  expect(await desk.ranking(board)).toBe('Ann 5');
});

test('a confirm that is tried again before the hall has answered sends the same rows', async () => {
  const { settled, confirm, services, desk, board } = await openImport('Ann,5\nBob,8');
  await settled();
  const watch = vi.spyOn(services.hall, 'watch').mockReturnValue(() => {});
  vi.spyOn(services.hall, 'send').mockResolvedValueOnce(fail('cancelled'));
  await confirm();
  await vi.waitFor(() => expect(watch).toHaveBeenCalled());
  await confirm();
  expect(await desk.ranking(board)).toBe('Bob 8, Ann 5');
});

test('a hall that is out of reach is reported for as long as it is', async () => {
  const { settled, services, draft } = await openImport('Ann,5');
  const watch = vi.spyOn(services.hall, 'watch');
  await settled();
  const [, tell] = watch.mock.lastCall;
  tell(fail('offline'));
  expect(draft().problem).toBe('offline');
  tell(await services.hall.read({ view: 'players' }));
  await vi.waitFor(() => expect(draft().problem).toBeUndefined());
});

test('another header line starts afresh, and another column keeps the ticks', async () => {
  const { settled, tick, override, draft } = await openImport('Name,Score,Age\nAnn,5,30\nBob,8,40');
  await settled();
  tick([2], false);
  override({ roles: ['name', 'skip', 'score'] });
  await settled();
  expect(draft().preview).toMatchObject({ rows: [{ ticked: false }, { scores: [{ column: 2 }] }] });
  override({ headerLine: 1 });
  await settled();
  expect(draft().preview).toMatchObject({ rows: [{ ticked: true }, { scores: [{ column: 1 }] }] });
});

test('the chosen sheet stays when its header line is changed', async () => {
  const { settled, override, draft } = await openImport(
    workbook({ One: [['Ann', 5]], Two: [['Bob', 8]] }),
  );
  await settled();
  override({ sheet: 1 });
  override({ headerLine: null });
  await settled();
  expect(draft().preview.rows).toMatchObject([{ name: 'Bob' }]);
});

test('Cancel ends the worker, and nothing comes back', async () => {
  const { close, draft, reader, platform } = await openImport('Ann,5');
  close();
  platform.clock.pass(MAX_OPENING_LENGTH);
  expect(reader().stop).toHaveBeenCalled();
  expect(draft()).toBeNull();
});

test('only opening has a time limit: a preview may stay for as long as the user likes', async () => {
  const slow = await openImport('Ann,5');
  slow.platform.clock.pass(MAX_OPENING_LENGTH);
  expect(slow.draft()).toEqual({ step: 'refused', problem: { kind: 'too-slow' } });

  const quick = await openImport('Ann,5');
  await quick.settled();
  quick.platform.clock.pass(MAX_OPENING_LENGTH);
  expect(quick.draft()).toMatchObject({ step: 'preview' });
});

test('a worker that fails is reported', async () => {
  const platform = testPlatform();
  platform.startSpreadsheetReader.mockReturnValue({
    call: () => Promise.reject(new Error()),
    stop() {},
  });
  const { draft } = await openImport('Ann,5', platform);
  await vi.waitFor(() =>
    expect(draft()).toEqual({ step: 'refused', problem: { kind: 'reader-failed' } }),
  );
});

test('a worker that fails after Import was pressed does not leave the dialog saving', async () => {
  const { settled, confirm, draft, reader } = await openImport('Ann,5');
  await settled();
  vi.spyOn(reader(), 'call').mockRejectedValue(new Error());
  await confirm();
  expect(draft()).toEqual({ step: 'refused', problem: { kind: 'reader-failed' } });
});

test('an import is marked as begun only while it is being saved', async () => {
  const { settled, confirm, services } = await openImport('Ann,5');
  const begun = () => createImportStore(services).getState().cutShort;
  await settled();
  const { send } = services.hall;
  vi.spyOn(services.hall, 'send').mockImplementationOnce((request) => {
    expect(begun()).toMatchObject({ id: request.id });
    return send(request);
  });
  await confirm();
  expect(begun()).toBeUndefined();
});

test('a long sheet is checked to its last row', async () => {
  const desk = deskAt((await createServices(testPlatform())).hall);
  const names = Array.from({ length: 4000 }, (_, row) => `P${row}`);
  const values = names.map(() => 1);
  const send = (rows) =>
    desk.change({
      kind: 'import',
      add: false,
      day: null,
      clear: false,
      sheets: [{ board: 'all-time', ...rows }],
    });
  expect(await send({ names: [...names, '\t=1+1'], values: [...values, 1] })).toBe('malformed');
  expect(await send({ names, values: [...values, 1] })).toBe('malformed');
  expect(await send({ names, values })).toBe('saved');
});
