import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { fail } from '../../src/domain/result.ts';
import { PostScore } from '../../src/ui/game/PostScore.tsx';
import { ServicesContext } from '../../src/ui/services.ts';
import { deskAt } from '../support/desk.ts';
import { openApp } from '../support/openApp.tsx';
import { testPlatform } from '../support/platform.ts';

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
    await waitFor(() => expect(screen.getByRole('table')).toHaveAttribute('aria-busy', 'false'));
  }
  return {
    ...app,
    desk: deskAt(app.services.hall),
    press: async (name: string | RegExp) => {
      await waitFor(async () =>
        expect(await button(name)).not.toHaveAttribute('aria-disabled', 'true'),
      );
      await app.user.click(await button(name));
    },
  };
}

test('a known name is suggested, and gets the points in any letter case', async () => {
  const { user } = await openMonday(['Zoë  Tern', '1,250'], ['ZOË TERN', '৫০']);
  await expectRanking('1 Zoë Tern 1,300');
  await user.keyboard('zoe');
  await waitFor(() => expect(document.querySelector('datalist')).toHaveTextContent('Zoë Tern'));
});

test('a click on Add with bad points gets a message, and what was typed stays', async () => {
  const { user, press } = await openMonday();
  await user.type(await screen.findByLabelText('Player'), 'Rook{Enter}0,5');
  await press('Add');
  expect(screen.getByLabelText('Points')).toHaveAccessibleDescription(
    'This must be a whole number.',
  );
  expect(screen.getByLabelText('Player')).toHaveValue('Rook');
  await expectRanking();
});

test('a typo that is typed without looking up is held to be mended, and typing goes on', async () => {
  const { user } = await openMonday();
  await user.type(
    await screen.findByLabelText('Player'),
    'Ann{Enter}12o0{Enter}Bo{Enter}300{Enter}',
  );
  await expectRanking('1 Bo 300');
  expect(screen.getByLabelText('What they scored')).toBeInvalid();
  await user.tripleClick(screen.getByLabelText('What they scored'));
  await user.keyboard('1200{Enter}Cy{Enter}5{Enter}');
  await expectRanking('1 Ann 1,200', '2 Bo 300', '3 Cy 5');
  expect(screen.queryByRole('alert')).toBeNull();
});

test.each([
  ['a spare Enter', 'Ann⏎1⏎⏎Bo⏎200⏎Cy⏎3⏎', ['1 Bo 200', '2 Cy 3', '3 Ann 1'], 0],
  ['a double Enter after a name', 'Ann⏎⏎1⏎Cy⏎3⏎', ['1 Cy 3', '2 Ann 1'], 0],
  ['a forgotten name', '200⏎Cy⏎3⏎', ['1 Cy 3'], 1],
  ['forgotten points', 'Ann⏎Bo⏎200⏎Cy⏎3⏎', ['1 Cy 3'], 2],
])('%s credits nobody wrongly', async (_, keys, rows, held) => {
  const { user } = await openMonday();
  await user.type(await screen.findByLabelText('Player'), keys.replaceAll('⏎', '{Enter}'));
  await expectRanking(...rows);
  expect(screen.queryAllByRole('alert')).toHaveLength(held);
});

test('a half-typed number stays on its own board, and the minus button turns it round', async () => {
  const { user, desk, press } = await openMonday();
  await desk.newBoard('lap', 'fastest');
  await user.type(await screen.findByLabelText('Player'), 'Ann{Enter}5000');
  await user.click(await screen.findByRole('link', { name: 'lap' }));
  expect(await screen.findByLabelText('Time')).toHaveValue('');
  await user.click(screen.getByRole('link', { name: 'Monday' }));
  await press('Minus sign');
  expect(screen.getByLabelText('Points')).toHaveValue('-5000');
  fireEvent.change(screen.getByLabelText('Points'), { target: { value: '+7' } });
  await press('Minus sign');
  expect(screen.getByLabelText('Points')).toHaveValue('-7');
});

test('an Undo that takes away the open board leaves the desk, with a word and Redo', async () => {
  const { desk, press } = await openMonday();
  await desk.newBoard('pin', 'best');
  location.hash = '#/scores/board/pin';
  await screen.findByRole('heading', { name: 'pin' });
  await press('Undo');
  await screen.findByText(/no longer has the board pin/);
  await press('Redo');
  await screen.findByRole('heading', { name: 'pin' });
  expect(screen.queryByText(/no longer has/)).toBeNull();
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

test('three quick clicks on Undo take back three, and a held Enter one', async () => {
  const { user } = await openMonday(
    ...['1', '2', '3', '4', '5'].map((points): [string, string] => [`P${points}`, points]),
  );
  const undo = await button('Undo');
  for (let click = 1; click <= 3; click += 1) fireEvent.click(undo, { detail: click });
  await expectRanking('1 P2 2', '2 P1 1');
  undo.focus();
  await user.keyboard('{Enter>30/}');
  await expectRanking('1 P1 1');
});

test('Redo brings back an Undo that is still on its way', async () => {
  await openMonday(['Nova', '9'], ['Rook', '5']);
  fireEvent.click(await button('Undo'));
  fireEvent.click(screen.getByRole('button', { name: 'Redo' }));
  fireEvent.click(screen.getByRole('button', { name: 'Undo' }));
  await expectRanking('1 Nova 9');
});

test('Remove pressed again while it is on its way brings no error', async () => {
  const { services } = await openMonday(['Nova', '9']);
  const append = vi.spyOn(services.hall, 'send');
  const remove = await button('Remove Nova');
  fireEvent.click(remove);
  fireEvent.click(remove);
  await expectRanking();
  expect([append.mock.calls.length, screen.queryByRole('alert')]).toEqual([1, null]);
});

test('points that look like a decimal show how they were read', async () => {
  const { user } = await openMonday();
  await user.type(await screen.findByLabelText('Points'), '1.250');
  expect(screen.getByLabelText('Points')).toHaveAccessibleDescription('Read as 1250');
});

test.each([
  [Date.UTC(2026, 2, 2, 20), /Played on a Monday/],
  [Date.UTC(2026, 2, 3, 20), /^The points go to the all-time board/],
])('the form for a game played at %d says where its points go', async (startedAt, note) => {
  const { services } = await openApp('#/pizza', { ...testPlatform(), timeZone: 'UTC' });
  render(
    <ServicesContext value={services}>
      <PostScore result={Object({ id: '1-1', words: 3, startedAt })} />
    </ServicesContext>,
  );
  expect(await screen.findByText(note)).toBeInTheDocument();
});

test('a refusal goes away when it stops being true', async () => {
  const { press, desk } = await openMonday();
  await press('Apply Monday bonus');
  expect(await screen.findByRole('alert')).toHaveTextContent('Nobody is on the Monday board');
  await desk.score('first-monday', 'Rook', 5);
  await waitFor(() => expect(screen.queryByRole('alert')).toBeNull());
});

test('an entry that fails stays on screen until it is tried again', async () => {
  const { user, press, services } = await openMonday();
  vi.spyOn(services.hall, 'send').mockResolvedValueOnce(fail('full'));
  await user.type(await screen.findByLabelText('Player'), 'Rook{Enter}5{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('Not saved (Rook · 5 · Monday)');
  await press('Try again');
  await expectRanking('1 Rook 5');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a second bonus asks first, and a Monday over five days old is offered for filing', async () => {
  const { user, press, platform, desk } = await openMonday(['Rook', '5']);
  await press('Apply Monday bonus');
  await expectRanking('1 Rook 105');
  await press('Apply Monday bonus');
  await screen.findByRole('dialog');
  await desk.score('all-time', 'Meanwhile', 1);
  await press('Apply it again');
  await expectRanking('1 Rook 205');

  platform.clock.skip(6 * 24 * 3600 * 1000);
  platform.clock.pass(0);
  await press('File them and start afresh');
  await expectRanking();
  await user.click(screen.getByRole('link', { name: 'Past Mondays' }));
  expect(await screen.findByRole('table', { name: 'Monday of Mar 6, 2026' })).toHaveTextContent(
    'Rook205',
  );
});

test('a Fastest time board shows how a time was read, and says when the best stands', async () => {
  const { user, press } = await openMonday();
  await press('New board');
  await user.type(screen.getByLabelText('Board name'), 'Rally');
  await user.click(screen.getByRole('radio', { name: 'Fastest time' }));
  await user.dblClick(await button('Create board'));
  await screen.findByRole('heading', { name: 'Rally' });
  await user.type(screen.getByLabelText('Player'), 'Ann{Enter}83.4');
  expect(screen.getByLabelText('Time')).toHaveAccessibleDescription('Read as 1:23.400');
  await user.keyboard('{Enter}Ann{Enter}2m5s{Enter}');
  await screen.findByText('Ann: 2:05.000. The best of 1:23.400 stands');
  await expectRanking('1 Ann 1:23.400');

  await user.click(screen.getByRole('radio', { name: 'Today' }));
  expect(screen.queryByRole('button', { name: /Edit|Remove/ })).toBeNull();
});

test('one score is taken back from a player’s history', async () => {
  const { user, press, desk } = await openMonday(['Rook', '500'], ['Nova', '1'], ['Rook', '5']);
  await user.click(screen.getByRole('link', { name: 'History' }));
  await user.type(await screen.findByLabelText('Player’s name'), 'rook');
  await waitFor(() => expect(screen.getAllByRole('listitem')).toHaveLength(2));
  await press('Take back: Rook +500, now 500');
  await screen.findByText(/Undone/);
  expect(await desk.ranking('first-monday')).toBe('Rook 5, Nova 1');
});

test('the history shows points as points after their board has become one of times', async () => {
  const { desk } = await openMonday();
  await desk.newBoard('lap', 'total');
  await desk.score('lap', 'Ann', -5, 'minus');
  await desk.takeBack('minus');
  await desk.change({ kind: 'board-settings', board: 'lap', rule: 'fastest' });
  location.hash = '#/scores/history';
  expect(await button('Put back: Ann: -5')).toBeVisible();
});
