import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openApp } from '../support/openApp.tsx';

const button = (name: string | RegExp) => screen.findByRole('button', { name });

function expectRanking(...rows: string[]) {
  const shown = () =>
    Array.from(screen.getByRole('table', { name: 'Ranking' }).querySelectorAll('tbody tr'), (row) =>
      Array.from(row.children, (cell) => cell.textContent)
        .join(' ')
        .trim(),
    );
  return waitFor(() => expect(shown()).toEqual(rows));
}

async function openMonday(...entries: [name: string, points: string][]) {
  const app = await openApp('#/scores/monday');
  for (const [name, points] of entries) {
    await app.user.type(await screen.findByLabelText('Player'), `${name}{Enter}`);
    await app.user.keyboard(`${points}{Enter}`);
    await waitFor(() => expect(screen.getByLabelText('Points')).toHaveValue(''));
  }
  return { ...app, press: async (name: string | RegExp) => app.user.click(await button(name)) };
}

test('a known name is suggested, and gets the points in any letter case', async () => {
  const { user } = await openMonday(['Zoë  Tern', '1,250'], ['ZOË TERN', '৫০']);
  await expectRanking('1 Zoë Tern 1,300');
  await user.keyboard('zoe');
  await waitFor(() => expect(document.querySelector('datalist')).toHaveTextContent('Zoë Tern'));
});

test('bad points get a message, and what was typed stays', async () => {
  const { user } = await openMonday();
  await user.type(await screen.findByLabelText('Player'), 'Rook{Enter}0,5{Enter}');
  expect(screen.getByLabelText('Points')).toBeInvalid();
  expect(screen.getByLabelText('Points')).toHaveAccessibleDescription(
    'This must be a whole number.',
  );
  expect(screen.getByLabelText('Player')).toHaveValue('Rook');
  await expectRanking();
});

test('a score past the safe range is refused', async () => {
  const { user } = await openMonday(['Rook', '9007199254740991']);
  await user.keyboard('Rook{Enter}1{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('too large');
  await expectRanking('1 Rook 9,007,199,254,740,991');
});

test('search keeps the true ranks', async () => {
  const { user } = await openMonday(['Nova', '9'], ['Rook', '5']);
  await user.type(screen.getByRole('searchbox'), 'OO');
  await expectRanking('2 Rook 5');
});

test('a score is replaced, and a rename onto a known name asks how to merge', async () => {
  const { user, press } = await openMonday(['Nova', '9'], ['Rook', '5']);
  await press('Edit Rook');
  await user.tripleClick(screen.getByLabelText('New score'));
  await user.keyboard('7{Enter}');
  await expectRanking('1 Nova 9', '2 Rook 7');

  await press('Edit Rook');
  await user.tripleClick(screen.getByLabelText('New name'));
  await user.keyboard('nova{Enter}');
  await press('Add them up: 16');
  await expectRanking('1 Nova 16');
  await press('Undo');
  await expectRanking('1 Nova 9', '2 Rook 7');
});

test('editing both the name and the score loses neither', async () => {
  const { user, press } = await openMonday(['Rok', '5']);
  await press('Edit Rok');
  await user.tripleClick(screen.getByLabelText('New score'));
  await user.keyboard('7');
  await user.tripleClick(screen.getByLabelText('New name'));
  await user.keyboard('Rook{Enter}');
  await screen.findByRole('dialog', { name: 'Edit Rook' });
  await press('Replace score');
  await expectRanking('1 Rook 7');
});

test('a second bonus asks first on the same day, but not on the next', async () => {
  const { press, platform } = await openMonday(['Rook', '5']);
  await press('Apply Monday bonus');
  await expectRanking('1 Rook 105');
  await press('Apply Monday bonus');
  await press('Apply it again');
  await expectRanking('1 Rook 205');

  platform.clock.skip(24 * 3600 * 1000);
  await press('Apply Monday bonus');
  await expectRanking('1 Rook 305');
  expect(screen.getByText(/Last applied Mar 7, 2026/)).toBeInTheDocument();
});

test('pasted rows change nothing until confirmed, with the columns and rule chosen', async () => {
  const { user, press } = await openMonday(['Rook', '5']);
  await press('Paste rows');
  await user.click(screen.getByLabelText('Rows from a spreadsheet'));
  await user.paste('Name\tScore\tBonus\nrook\t900\t20\nVex\t1\tlots');
  await press('Preview');
  await user.selectOptions(await screen.findByLabelText('Score column'), '3: Bonus');
  await user.selectOptions(screen.getByLabelText('Repeated and known names'), 'Add the scores');
  expect(within(screen.getByRole('dialog')).getByText(/Line 3: not a number/)).toBeInTheDocument();
  await expectRanking('1 Rook 5');

  await press('Import 1 player');
  await expectRanking('1 Rook 25');
});

test.each([
  ['is not UTF-8', Uint8Array.of(0x5a, 0x6f, 0xeb, 0x2c, 0x31), 'CSV UTF-8'],
  ['is past the limit', new Uint8Array(10 * 1024 * 1024 + 1), 'limit of 10 MB'],
])('a file that %s is refused with advice', async (_, bytes, advice) => {
  const { user } = await openMonday();
  await user.upload(await screen.findByLabelText('Import file'), new File([bytes], 'scores.csv'));
  expect(await screen.findByRole('alert')).toHaveTextContent(advice);
});

test('the wall display keeps the screen awake', async () => {
  const { platform } = await openApp('#/scores/display');
  expect(await screen.findByRole('listitem')).toHaveTextContent('The Best Ever');
  expect(platform.page.keepAwake).toHaveBeenCalled();
});
