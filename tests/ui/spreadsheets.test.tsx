import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { isoDate } from '../../src/domain/calendar.ts';
import { fail } from '../../src/domain/result.ts';
import { deskAt } from '../support/desk.ts';
import { openApp } from '../support/openApp.tsx';
import { testPlatform } from '../support/platform.ts';

const button = (name: string) => screen.findByRole('button', { name });
const summary = () =>
  within(screen.getByRole('dialog')).getByText(/ on \d+ boards?\.|No row/).parentElement;

async function openManage() {
  const app = await openApp('#/scores');
  const { user } = app;
  await user.click(await button('Manage'));
  return {
    ...app,
    desk: deskAt(app.services.hall),
    upload: async (content, name = 'scores.csv') =>
      user.upload(await screen.findByLabelText('Import file'), new File([content], name)),
    confirm: async (name: string) => {
      await waitFor(async () =>
        expect(await button(name)).toHaveAttribute('aria-disabled', 'false'),
      );
      await user.click(await button(name));
      await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    },
    download: async (name: string) => {
      const { download } = app.platform.files;
      download.mockClear();
      await user.click(await button(name));
      await waitFor(() => expect(download).toHaveBeenCalled());
      return download.mock.calls[0];
    },
  };
}

test('a total is unticked with its reason, and one click brings it back', async () => {
  const { user, desk, confirm } = await openManage();
  await user.click(await button('Paste rows'));
  await user.click(screen.getByLabelText('Rows from a spreadsheet'));
  await user.paste('Nova\t1500\nRook\t1200\nTotal\t2700');
  await user.click(await button('Preview'));

  const total = await screen.findByRole('checkbox', { name: 'Total 2,700', checked: false });
  expect(total).toHaveAccessibleDescription('Line 3: looks like a total or an average');
  expect(summary()).toHaveTextContent('2 new, 0 changed, 0 unchanged. 1 row left out.');
  expect(screen.queryByRole('alert')).toBeNull();
  await user.click(total);
  await confirm('Import 3 players');
  expect(await desk.ranking('all-time')).toContain('Total 2700, Nova 1500, Rook 1200');
});

test('a question is an alert, and Import waits for the answer', async () => {
  const { user, desk, upload, confirm } = await openManage();
  await upload('Ann,5\nBob,8\nAll of us,13');
  expect(await screen.findByRole('alert')).toHaveTextContent('Is “All of us” a player?');
  await user.click(await button('Import 2 players'));
  expect((await desk.history()).lines).toHaveLength(0);
  await user.click(await button('No'));
  await confirm('Import 2 players');
  expect(await desk.ranking('all-time')).toBe('The Best Ever 1000000, Bob 8, Ann 5');
});

test('a question can also be answered in the columns’ heads', async () => {
  const { user, desk, upload, confirm } = await openManage();
  await upload('Ann,Lee,5\nBob,Tern,8');
  await user.selectOptions(await screen.findByLabelText('Column 1 is taken for'), 'Player');
  await user.selectOptions(screen.getByLabelText('Column 2 is taken for'), 'Last name');
  await confirm('Import 2 players');
  expect(await desk.ranking('all-time')).toContain('Bob Tern 8, Ann Lee 5');
});

test('a running sheet keeps its days, and a second import finds the renamed player', async () => {
  const { user, desk, upload, confirm } = await openManage();
  const sheet = 'Date,Game,Name,Score\n2026-03-06,Maze,Micheal,5\n2026-02-27,Maze,Micheal,5';
  await upload(sheet);
  await confirm('Import 1 player');
  const days = async (name) => (await desk.scoresOf(name)).map(({ day }) => isoDate(day));
  expect(await days('Micheal')).toEqual(['2026-03-06', '2026-02-27']);
  await desk.rename('Micheal', 'Michael');

  await upload(`${sheet}\n2026-03-05,Maze,micheal,9`);
  await screen.findByText('Michael would lead, with 9.');
  await user.click(screen.getByLabelText(/^Take old names/));
  await screen.findByText('Micheal would lead, with 9.');
  await user.click(screen.getByLabelText(/^Take old names/));
  await screen.findByText(/2 rows skipped/);
  await confirm('Import 1 player');
  expect(await days('Michael')).toEqual(['2026-03-05', '2026-03-06', '2026-02-27']);
});

test('Replace the board leaves only the file’s players, and the same file again changes nothing', async () => {
  const { user, desk, upload, confirm } = await openManage();
  await upload('Ann,5');
  await user.click(await screen.findByRole('radio', { name: 'Replace the board' }));
  await waitFor(() =>
    expect(summary()).toHaveTextContent('1 new, 0 changed, 0 unchanged. 1 removed.'),
  );
  await confirm('Import 1 player');
  expect(await desk.ranking('all-time')).toBe('Ann 5');

  await upload('Ann,5');
  await user.click(await button('Import 1 player'));
  expect(summary()).toHaveTextContent('This would change nothing');
  expect((await desk.history()).lines).toHaveLength(1);
});

test('a sheet is split by its machine column, or not, and totals are added to if that is chosen', async () => {
  const { user, desk, upload, confirm } = await openManage();
  await desk.score('all-time', 'Ann', 1);
  await upload('Game,Name,Score\nMaze,Ann,5\nPinball,Ann,8');
  await screen.findByText('2 scores of 1 player on 2 boards.');
  await user.selectOptions(screen.getByLabelText('Game is taken for'), 'Left out');
  await screen.findByText(/its highest score becomes the total/);
  await user.selectOptions(screen.getByLabelText('On a Total board'), 'Add the file’s points');
  await confirm('Import 1 player');
  expect(await desk.ranking('all-time')).toContain('Ann 14');
});

test('a wide sheet is turned, and makes its boards with the rules that were chosen', async () => {
  const { user, desk, upload, confirm } = await openManage();
  await upload(',Ann,Bob\nComet,900,700\nSprint,58,');
  await user.click(await button('Swap rows and columns'));
  await button('Sprint');
  await user.click(await button('A board for each'));
  await user.selectOptions(await screen.findByLabelText(/^Sprint \(new board/), 'Fastest time');
  await screen.findByRole('cell', { name: '0:58.000' });
  expect(summary()).toHaveTextContent('3 scores of 2 players on 2 boards.');
  await confirm('Import 3 scores');
  const [, , comet, sprint] = (await desk.hall()).boards;
  expect(await desk.ranking(comet.id)).toBe('Ann 900, Bob 700');
  expect(await desk.ranking(sprint.id)).toBe('Ann 58000');
});

test('a very wide sheet is shown thirty columns at a time, beside its names, and comes in whole', async () => {
  const { user, desk, upload, confirm } = await openManage();
  const machines = Array.from({ length: 32 }, (_, at) => `M${String.fromCodePoint(0x4e00 + at)}`);
  await upload(`Player,${machines.join()}\nAnn,${machines.map((_, at) => 500 + at).join()}`);
  await user.click(await button('A board for each'));
  await screen.findByLabelText(/^Ann 500 501/);
  expect(screen.queryByText('531')).toBeNull();
  await user.selectOptions(screen.getByLabelText('Columns shown'), '31–33 of 33');
  expect(screen.getByLabelText('Ann 529 530 531')).toBeChecked();
  expect(screen.getByText('Ann')).toBeVisible();

  await user.click(screen.getByText('Show more'));
  expect(screen.getAllByLabelText(/new board/)).toHaveLength(32);
  await confirm('Import 32 scores');
  expect(await desk.ranking((await desk.hall()).boards.at(-1).id)).toBe('Ann 531');
});

test('machines beside their total can each get a board, and the focus stays in the dialog', async () => {
  const { user, upload } = await openManage();
  await upload('Name,Comet,Taxi,Total\nAnn,9,4,13\nBob,7,1,8');
  await user.click(await button('A board for each'));
  await button('Import 4 scores');
  expect(screen.getByRole('dialog')).toContainElement(document.activeElement);
});

test('a failed confirm says why, and keeps the preview for another try', async () => {
  const { user, services, upload, confirm } = await openManage();
  vi.spyOn(services.hall, 'send').mockResolvedValueOnce(fail('offline'));
  await upload('Ann,5');
  await user.click(await button('Import 1 player'));
  expect(await screen.findByRole('alert')).toHaveTextContent('No connection');
  await confirm('Import 1 player');
});

test('a failure is shown even if Escape closed the dialog while the import was being saved', async () => {
  const { user, services, upload } = await openManage();
  vi.spyOn(services.hall, 'send').mockImplementationOnce(async () => {
    screen.getByRole<HTMLDialogElement>('dialog').close();
    return fail('offline');
  });
  await upload('Ann,5');
  await user.click(await button('Import 1 player'));
  await screen.findByText(/No connection/);
  expect(screen.getByRole('dialog')).toHaveAttribute('open');
});

test('an export with a board that cannot be read gives a reason, and no partial file', async () => {
  const { user, services, platform } = await openManage();
  vi.spyOn(services.hall, 'read').mockResolvedValueOnce(fail('offline'));
  await user.click(await button('Export all boards'));
  expect(await screen.findByRole('alert')).toHaveTextContent('No connection');
  expect(platform.files.download).not.toHaveBeenCalled();
});

test('every page can be reached, and ticked or unticked at once', async () => {
  const { user, upload } = await openManage();
  await upload(Array.from({ length: 53 }, (_, row) => `P${row},${9000 - row * 7}`).join('\n'));
  await user.click(await button('Next page'));
  await screen.findByText('51–53 of 53 rows');
  await user.click(screen.getByRole('checkbox', { name: 'All rows on this page' }));
  await button('Import 50 players');
  await user.click(await button('Previous page'));
  expect(await screen.findByRole('checkbox', { name: 'P0 9,000' })).toBeChecked();
});

test('an export of all boards makes them again in another hall, as one change', async () => {
  const first = await openManage();
  await first.desk.newBoard('Rally', 'fastest');
  await first.desk.newBoard('Maze', 'total');
  await first.desk.change({ kind: 'board-settings', board: 'Maze', hidden: true });
  await first.desk.score('Rally', 'Ann', 83_456);
  await first.desk.score('Maze', 'Bob', 7);
  await first.desk.score(await first.desk.monday(), 'Cy', 3);
  expect(await first.download('Export CSV')).toEqual([
    'all-time-scores-2026-03-06.csv',
    '\uFEFFRank,Name,Score\r\n1,The Best Ever,1000000\r\n',
  ]);
  const [, csv] = await first.download('Export all boards');

  const { desk, upload, confirm, download } = await openManage();
  await upload(csv);
  expect(await screen.findByLabelText('Rally (new board): 1 score')).toHaveValue('fastest');
  await confirm('Import 4 scores');
  expect((await download('Export all boards'))[1]).toBe(csv);
  expect((await desk.hall()).boards.at(-1)).toMatchObject({ name: 'Maze', hidden: true });
  await desk.undo();
  expect((await desk.hall()).boards).toHaveLength(2);
});

test.each([
  ['scores.csv', Uint8Array.of(0x5a, 0x6f, 0xeb, 0x2c, 0x31), 'CSV UTF-8'],
  ['scores.csv', new Uint8Array(10 * 1024 * 1024 + 1), 'limit of 10 MB'],
  ['scores.ods', 'PK', 'In LibreOffice choose Save As'],
])('a refused %s gets advice', async (name, bytes, advice) => {
  const { upload } = await openManage();
  await upload(bytes, name);
  expect(await screen.findByRole('alert')).toHaveTextContent(advice);
});

test.each([
  ['{"version":2,"data":{"at":1000,"id":"saved"}}', /was saved in full/],
  ['{"version":2,"data":{"at":1000,"id":"lost"}}', /None of it was saved/],
  ['{"version":1,"data":1000}', /If the history shows it/],
])('an import that was left as %s is reported', async (mark, message) => {
  const platform = testPlatform();
  const { services } = await openApp('#/pizza', platform);
  await deskAt(services.hall).score('all-time', 'Ann', 5, 'saved');
  platform.storage.setItem('arcade-night:importing', mark);
  const { user } = await openApp('#/scores', platform);
  await user.click(await button('Manage'));
  expect(await screen.findByText(message)).toBeInTheDocument();
});
