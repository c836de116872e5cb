import { act, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { createLocalStore } from '../../src/state/storage/localStore.ts';
import { createPreferencesStore } from '../../src/state/settings/preferences.ts';
import { openApp } from '../support/openApp.tsx';

const button = (name: string) => screen.getByRole('button', { name });
const life = () => screen.getByRole('meter', { name: 'Life' }).getAttribute('aria-valuenow');
const heard = () => document.querySelector('[aria-live]')?.textContent;
const cells = () => [...document.querySelectorAll<HTMLElement>('[role="gridcell"]')];
const selected = () =>
  cells().flatMap((cell, index) => (cell.getAttribute('aria-selected') === 'true' ? index : []));
const ARROWS = { 1: '{ArrowRight}', [-1]: '{ArrowLeft}', 10: '{ArrowDown}', [-10]: '{ArrowUp}' };

async function startGame(...options: string[]) {
  const app = await openApp('#/play');
  for (const option of options) await app.user.click(screen.getByLabelText(option));
  await app.user.click(button('Start'));
  await screen.findByRole('grid', { name: 'Letter board' });

  const planted = () => app.services.game.getState().game?.board.path ?? [];
  async function findWord() {
    const [first = 0, ...rest] = planted();
    act(() => cells()[first]?.focus());
    const arrows = rest.map((cell, index) => ARROWS[cell - (rest[index - 1] ?? first)]);
    await app.user.keyboard(` ${arrows.join('')}{Enter}`);
  }
  const pass = (seconds: number) => act(() => app.platform.clock.pass(seconds * 1000));
  return { ...app, planted, findWord, pass };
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
  expect(heard()).toBe('Miss. Life 19.');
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
  await user.click(button('Finish practice'));
  await user.click(await screen.findByRole('button', { name: 'Change options' }));
  await user.click(button('Statistics'));
  expect(await screen.findByText(/No games yet/)).toBeInTheDocument();
});

test('closing Own words untouched keeps the list that another tab saved', async () => {
  const { user, platform } = await openApp('#/play');
  const otherTab = () => createPreferencesStore(createLocalStore(platform.storage)).getState();
  otherTab().choose({ ownWords: ['CAT'] });
  await user.click(button('Own words'));
  await user.click(await screen.findByRole('button', { name: 'Close' }));
  expect(otherTab().ownWords).toEqual(['CAT']);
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
  await reloaded.user.click(button('Statistics'));
  expect((await screen.findByText('Games')).nextSibling).toHaveTextContent('2');
});
