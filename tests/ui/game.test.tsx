import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openApp } from '../support/openApp.tsx';
import { button, cells, findButton, linkIn, openGame } from '../support/openGame.ts';
import { testPlatform } from '../support/platform.ts';

const DAY_MS = 86_400_000;
const life = () => screen.getByRole('meter', { name: 'Life' }).getAttribute('aria-valuenow');
const heard = () => document.querySelector('[aria-live]')?.textContent;
const selected = () =>
  cells().flatMap((cell, index) => (cell.getAttribute('aria-selected') === 'true' ? index : []));

async function startGame(...options: string[]) {
  const app = await openGame('#/play');
  if (options.length > 0) await app.choose(...options);
  await app.start();
  return app;
}

test('arrows stop at the edges, extend a selection, take it back and refuse to cross it', async () => {
  const { user } = await startGame();
  await user.keyboard('{ArrowUp}{ArrowLeft} {ArrowRight}{ArrowDown}{ArrowLeft}{ArrowUp}');
  expect(selected()).toEqual([0, 1, 10, 11]);
  expect(cells()[10]).toHaveFocus();

  await user.keyboard('{ArrowRight}');
  expect(selected()).toEqual([0, 1, 11]);
  await user.keyboard('{Escape}{Enter}');
  expect([selected(), life()]).toEqual([[], '100']);
});

test('a screen reader hears the word, each find and miss, and low life once', async () => {
  const { user, findWord, pass } = await startGame();
  const word = () => screen.getByTestId('target-word').textContent.toLowerCase();
  await waitFor(() => expect(heard()).toBe(`Find ${word()}.`));
  await findWord();
  expect(heard()).toBe(`Found. 1 word. Now find ${word()}.`);

  pass(57);
  expect(heard()).toBe('Life is low.');
  await user.keyboard(' {Enter}');
  pass(0.1);
  expect(heard()).toBe('Wrong. Life 19.');
});

test('a screen reader hears nothing of life in a game that has none', async () => {
  const { user } = await startGame('Practice');
  await user.keyboard(' {Enter}');
  await waitFor(() => expect(heard()).toBe('Wrong.'));
});

test('the number and the end of life are never a frame late', async () => {
  const { pass } = await startGame();
  pass(98.995);
  pass(0.005);
  expect(life()).toBe('1');
  pass(0.995);
  pass(0.005);
  expect(await screen.findByRole('heading', { name: 'Game over' })).toBeInTheDocument();
});

test('a move between two ticks of the bar counts at its own moment', async () => {
  const { services, findWord, pass } = await startGame();
  pass(4);
  pass(0.01);
  await findWord();
  expect(services.game.getState().game?.moves).toEqual([{ kind: 'find', at: 4010 }]);
});

test('one switch silences every sound', async () => {
  const { user, platform, findWord, pass } = await startGame();
  await findWord();
  await user.keyboard(' {Enter}');
  await user.click(button('Sound'));
  await findWord();
  pass(100);
  expect(platform.speaker.play.mock.calls).toEqual([['find'], ['miss']]);
});

test.each([
  ['Pause', ({ user }) => user.click(button('Pause'))],
  ['a hidden tab', ({ platform }) => act(platform.page.hide)],
  [
    'another panel',
    async ({ user }) => {
      await user.click(screen.getByRole('link', { name: 'Pizza' }));
      await screen.findByTestId('dough-grams');
      await user.click(screen.getByRole('link', { name: 'Words' }));
    },
  ],
])('%s stops the drain and the frames, and hides the letters', async (_, interrupt) => {
  const app = await startGame();
  app.pass(10);
  await app.user.keyboard(' ');
  await interrupt(app);
  await screen.findByRole('button', { name: 'Resume' });
  expect([cells().length, app.platform.clock.loops.size]).toEqual([0, 0]);

  app.pass(500);
  await app.user.click(button('Resume'));
  app.pass(1);
  expect([life(), selected()]).toEqual(['89', []]);
});

test('a game whose words arrive after its panel was left waits, paused', async () => {
  const { services } = await openApp('#/pizza');
  await act(() =>
    services.game.getState().start({ kind: 'classic' }, { list: 'hu', theme: 'all' }),
  );
  expect(services.game.getState().game?.phase).toBe('paused');
});

test('practice has hints and no drain, and sets no record', async () => {
  const { user, planted, findWord, pass } = await startGame('Practice');
  await user.click(button('Hint'));
  await user.click(button('Hint'));
  const hinted = cells().flatMap((cell, index) => (cell.dataset.hint ? index : []));
  expect(new Set(hinted)).toEqual(new Set(planted().slice(0, 2)));

  pass(1000);
  await findWord();
  await user.click(button('Pause'));
  await user.click(await findButton('Finish practice'));
  await user.click(await screen.findByRole('button', { name: 'Main menu' }));
  await user.click(button('Statistics'));
  expect(await screen.findByText(/No games yet/)).toBeInTheDocument();
});

test('results are kept, and the best of them is the one to beat', async () => {
  const { user, platform, findWord, pass } = await startGame();
  await findWord();
  await findWord();
  pass(100);
  await screen.findByText('New personal best: 2 words!');
  await user.click(button('Play again'));
  await screen.findByRole('grid');
  pass(100);
  await screen.findByText('Personal best: 2 words');

  const reloaded = await openApp('#/play', platform);
  await reloaded.user.click(await screen.findByRole('button', { name: 'Main menu' }));
  await reloaded.user.click(button('Statistics'));
  expect((await screen.findByText('Timed games')).nextSibling).toHaveTextContent('2');
});

test('game over survives a reload, with its points and its link, but not the night', async () => {
  const { platform, findWord, pass } = await startGame();
  await findWord();
  pass(100);
  const link = await linkIn('Challenge link');

  await openGame('#/play', platform);
  expect(await screen.findByRole('button', { name: 'Add 100 points' })).toBeInTheDocument();
  expect(await linkIn('Challenge link')).toBe(link);

  platform.clock.skip(DAY_MS);
  await openGame('#/play', platform);
  expect(button('Start')).toBeInTheDocument();
});

test('Quit asks first', async () => {
  const { user } = await startGame();
  await user.click(button('Pause'));
  await user.click(await findButton('Quit this game'));
  await user.click(button('Cancel'));
  await user.click(await findButton('Quit this game'));
  expect(button('Resume')).toBeInTheDocument();
  await user.click(button('Yes, quit'));
  expect(button('Start')).toBeInTheDocument();
});

test('practice with no words does not recommend practice', async () => {
  const { user } = await startGame('Practice');
  await user.click(button('Pause'));
  await user.click(await findButton('Finish practice'));
  expect(await screen.findByText('None this time.')).toBeInTheDocument();
});

test('the first try counts and is shared, and the second is a replay', async () => {
  const { user, platform, start, findWord, pass } = await openGame('#/play');
  await start();
  await findWord();
  pass(100);
  await screen.findByRole('button', { name: 'Add 100 points' });
  await user.click(button('Share result'));
  expect(platform.clipboard.copy.mock.lastCall?.[0].split('\n')).toEqual([
    'Arcade Night · Classic · Mar 6, 2026',
    '1 word · English',
    '🟩⬛',
    expect.stringContaining(await linkIn('Challenge link')),
  ]);

  const link = await linkIn('Challenge link');
  const again = await openGame(link, platform);
  await again.start();
  await again.findWord();
  await again.findWord();
  pass(100);
  await screen.findByText(/^You have played these boards before/);
  expect(screen.queryByRole('button', { name: /^Add/ })).toBeNull();
  await user.click(button('Share result'));
  expect(platform.clipboard.copy.mock.lastCall?.[0]).toContain('2 words · English · Replay');
  expect(button('Play again')).toHaveAccessibleDescription(
    'Playing again gives you new words, in an ordinary timed game.',
  );
});

test('the daily card says nothing of a streak until it has read the results', async () => {
  const platform = testPlatform();
  vi.spyOn(platform.database, 'read').mockReturnValue(new Promise(() => {}));
  await openGame('#/play', platform);
  expect(screen.queryByText(/streak/i)).toBeNull();
  await openGame('#/play');
  expect(await screen.findByText(/begin a daily streak/)).toBeInTheDocument();
});

test('a game whose last screen was left by mistake still has its points and its link', async () => {
  const { user, findWord, pass } = await startGame();
  await findWord();
  pass(100);
  const link = await linkIn('Challenge link');
  await user.click(button('Main menu'));
  await user.click(await findButton('Your last game: 1 word'));
  await findButton('Add 100 points');
  expect(await linkIn('Challenge link')).toBe(link);
});

test('a medal is in sight, is cheered when it is won, and is shared', async () => {
  const { user, platform, findWord, pass } = await startGame();
  const words: unknown[] = [];
  for (let left = 7; left > 0; left -= 1) {
    screen.getByText(`${left} more for bronze`);
    words.push(screen.getByTestId('target-word').textContent);
    await findWord();
  }
  const listed = within(screen.getByRole('list', { name: 'Found' })).getAllByRole('listitem');
  expect(listed.map((item) => item.textContent)).toEqual(words);
  expect([heard(), platform.speaker.play.mock.lastCall]).toEqual([
    expect.stringMatching(/^Bronze!/),
    ['medal'],
  ]);
  pass(100);
  await user.click(await findButton('Share result'));
  expect(platform.clipboard.copy.mock.lastCall?.[0]).toContain('🥉 Bronze · 7 words');
});

test('the reply to a challenge tells the sender who won', async () => {
  const sender = await openGame('#/play');
  const sendersDatabase = indexedDB;
  await sender.start();
  const firstWord = screen.getByTestId('target-word').textContent;
  await sender.findWord();
  sender.pass(100);

  const challenge = await linkIn('Challenge link');
  const friend = await openGame(challenge);
  await friend.start();
  await friend.findWord();
  await friend.findWord();
  friend.pass(100);
  await screen.findByText('You won, 2 to 1!');

  const reply = await linkIn('Challenge link');
  const replaying = await openGame(challenge, friend.platform);
  await replaying.start();
  for (let found = 0; found < 3; found += 1) await replaying.findWord();
  replaying.pass(100);
  await screen.findByText(/It holds your first try: 2 words/);
  expect(await linkIn('Challenge link')).toBe(reply);

  await openGame(reply);
  await screen.findByRole('heading', { name: 'You are challenged!' });
  expect(screen.queryByRole('button', { name: 'Rematch' })).toBeNull();

  globalThis.indexedDB = sendersDatabase;
  const back = await openGame(reply, sender.platform);
  await screen.findByRole('heading', { name: 'Your rival won, 2 to 1.' });
  await back.start('Rematch');
  expect(screen.getByTestId('target-word').textContent).not.toBe(firstWord);
});

test('a link warns of the game that it would replace, and leads back to it', async () => {
  const { user, platform, start, pass } = await startGame();
  pass(100);
  const link = await linkIn('Challenge link');
  await start('Play again');
  await openGame(link, platform);
  await screen.findByText(/Your paused game will be lost/);
  await user.click(screen.getByRole('link', { name: 'Back to that game' }));
  expect(await screen.findByRole('button', { name: 'Resume' })).toBeInTheDocument();
});
