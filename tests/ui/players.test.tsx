import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { deskAt } from '../support/desk.ts';
import { openApp } from '../support/openApp.tsx';

const MONDAY = 'first-monday';

/** Opens the page of Rook, who is second on the Monday board, by a click on his name. */
async function openRook() {
  const { user, services } = await openApp('#/scores/monday');
  const desk = deskAt(services.hall);
  await desk.score(MONDAY, 'Nova', 9);
  await desk.score(MONDAY, 'Rook', 5);
  await user.click(await screen.findByRole('link', { name: 'Rook' }));
  await screen.findByRole('table', { name: 'Places' });
  return {
    user,
    desk,
    press: async (name: string | RegExp) => user.click(await screen.findByRole('button', { name })),
    expectBoard: (ranking: string) =>
      expect.poll(() => desk.ranking(MONDAY), { timeout: 10_000 }).toBe(ranking),
    retype: async (label: string, keys: string) => {
      await user.tripleClick(await screen.findByLabelText(label));
      await user.keyboard(keys);
    },
  };
}

test('a player’s page has their places, and a score is corrected, taken back and put back there', async () => {
  const { press, retype, expectBoard } = await openRook();
  const cells = within(screen.getByRole('table', { name: 'Places' })).getAllByRole('cell');
  expect(cells.map((cell) => cell.textContent)).toEqual([
    'Monday',
    '2',
    '5',
    'Beat 9 to reach place 1',
  ]);
  await press('Correct 5');
  await retype('Score', '1,200{Enter}');
  await expectBoard('Rook 1200, Nova 9');
  await press('Take back 1,200');
  await expectBoard('Nova 9');
  await press('Put back 1,200');
  await press('Set total: Monday');
  await retype('Score', '7{Enter}');
  await expectBoard('Nova 9, Rook 7');
});

test('a rename onto another player’s name offers a merge, which Enter never makes and Undo takes back', async () => {
  const { press, retype, expectBoard } = await openRook();
  await press('Rename');
  await retype('Name', 'nova{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('Another player has that name');
  await press('Merge into Nova');
  await expectBoard('Nova 14');
  await screen.findByText('Rook merged into Nova');
  await press('Undo');
  await screen.findByRole('heading', { name: 'Rook' });
  await press('Rename');
  await retype('Name', 'Crow{Enter}');
  await expectBoard('Nova 9, Crow 5');
});

test('a banned player is found in the list of all players, where the ban is lifted', async () => {
  const { user, press, expectBoard } = await openRook();
  await press('Ban');
  await expectBoard('Nova 9');
  location.hash = '#/scores/players';
  await user.type(await screen.findByRole('searchbox'), 'roook');
  await waitFor(() =>
    expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual(['Rookbanned']),
  );
  await user.click(screen.getByRole('link', { name: 'Rook' }));
  await press('Lift ban');
  await expectBoard('Nova 9, Rook 5');
});

test('a name whose scores were all taken back counts as a new name', async () => {
  const { user, desk, press, retype, expectBoard } = await openRook();
  for (const name of ['Novva', '200']) {
    await desk.score(MONDAY, name, 1);
    await desk.change({ kind: 'remove', board: MONDAY, name });
  }
  // The name on offer shows that the hall has answered.
  const lookedUp = () =>
    waitFor(() => expect(document.querySelector('datalist')).toHaveTextContent('Nova'));

  await press('Rename');
  await retype('Name', 'Novva');
  await lookedUp();
  expect(screen.queryByRole('button', { name: /^Merge into/ })).toBeNull();
  await press('Close');

  await desk.score(MONDAY, '2000', 1);
  location.hash = '#/scores/monday';
  await retype('Player', 'Novva');
  await screen.findByText('A new name. The hall already has: Nova');
  await retype('Player', '200');
  await screen.findByText('A new name. The hall already has: 2000');
  await user.keyboard('{Enter}');
  expect(screen.getByLabelText('What they scored')).toHaveValue('200');
  await expectBoard('Nova 9, Rook 5, 2000 1');
});

test('a score is given to another player, with a warning for a misspelt name', async () => {
  const { press, retype, expectBoard } = await openRook();
  await press('Correct 5');
  await retype('Player', 'Novva');
  await screen.findByText('A new name. The hall already has: Nova');
  await retype('Player', 'Nova{Enter}');
  await expectBoard('Nova 14');
  await waitFor(() => expect(screen.queryByRole('heading', { name: 'Scores' })).toBeNull());
});

test('a player’s page leads back to the board from which it was opened', async () => {
  const { user } = await openRook();
  await user.click(screen.getByRole('link', { name: 'Back to the board' }));
  expect(await screen.findByRole('heading', { name: 'Monday board' })).toBeVisible();
});
