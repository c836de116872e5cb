import { fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, linkIn, openGame } from '../support/openGame.ts';

const target = () => screen.getByTestId('target-word').textContent;
const wordList = () => screen.getByLabelText<HTMLSelectElement>('Word list');
const ticked = () =>
  within(screen.getByRole('group', { name: 'Words in this list' }))
    .queryAllByRole('checkbox', { checked: true })
    .map((box) => box.parentElement?.textContent);

async function paste(value: string) {
  fireEvent.change(await screen.findByLabelText('Paste or type the words'), { target: { value } });
}

async function writeList(text: string, ...options: string[]) {
  const teacher = await openGame('#/play');
  await teacher.user.click(button('Own words'));
  await paste(text);
  for (const option of options) await teacher.user.click(screen.getByLabelText(option));
  return teacher;
}

test('the teacher overrules the reader, until another list is pasted', async () => {
  const { user } = await writeList('bridge - híd\ncloud - felhő\nstone - kő', 'cloud');
  expect(ticked()).toEqual(['bridge', 'stone']);
  await user.click(screen.getByLabelText(/^Column 2/));
  expect(ticked()).toEqual(['bridge', 'híd', 'felhő', 'stone', 'kő']);
  await user.click(screen.getByLabelText(/^Column 1/));
  await paste('bridge - híd\nriver - folyó');
  expect(ticked()).toEqual(['híd', 'folyó']);
  await paste('cloud - Wolke\nsun - Sonne');
  expect(ticked()).toEqual(['cloud', 'sun']);
});

test('lists are kept by name, and the one last open is the one to play', async () => {
  const { user, platform } = await writeList('cat');
  await user.type(screen.getByLabelText('Name of the list'), 'Pets');
  await user.click(button('New list'));
  await paste('oak, elm, ash, yew');
  await user.click(button('Close'));
  expect(wordList().selectedOptions[0]).toHaveTextContent('oak, elm, ash…');

  const again = await openGame('#/play', platform);
  await again.user.click(button('Own words'));
  await again.user.click(await screen.findByRole('button', { name: 'Delete list' }));
  await again.user.click(button('Yes, delete'));
  await again.user.click(button('Close'));
  const names = [...wordList().options].map((option) => option.textContent);
  expect(names).toEqual(['English', 'Hungarian', 'Bengali', 'Pets']);
  await again.user.selectOptions(wordList(), 'Pets');
  await again.start();
  expect(target()).toBe('CAT');
});

test('a pupil works through a lesson and hands in the result', async () => {
  await writeList('ice cream\nowl', 'Small letters', 'Look, cover, find');
  const { user, platform, start, findWord, pass } = await openGame(
    await linkIn('Link to this list'),
  );
  await start();
  const first = target();
  await user.keyboard(' ');
  expect(target()).toMatch(/^•+$/);
  await user.keyboard('{Enter}');
  expect([target(), screen.queryByRole('meter')]).toEqual([first, null]);

  await user.click(button('Hint'));
  pass(125);
  await findWord();
  const second = target();
  expect(screen.getByTestId('words-found').parentElement).toHaveTextContent('1 of 2');
  pass(3);
  await findWord();
  await screen.findByRole('heading', { name: 'All done' });
  await user.click(button('Copy result'));
  expect(new Set([first, second])).toEqual(new Set(['ice cream', 'owl']));
  expect(platform.clipboard.copy.mock.lastCall?.[0].split('\n').slice(1)).toEqual([
    'All done: 2 words, 2m 8s, 1 hint, 1 miss',
    `${first}: 2m 5s, 1 hint, 1 miss`,
    `${second}: 3s, 0 hints, 0 misses`,
  ]);

  await start('Play again');
  expect(screen.getByTestId('words-found').parentElement).toHaveTextContent('0 of 2');
});

test('a list from a link stays through quitting, a reload and other options, once', async () => {
  await writeList('owl', 'Timed game');
  const link = await linkIn('Link to this list');
  const { user, platform, start } = await openGame(link);
  await start();
  expect(screen.getByRole('meter')).toBeInTheDocument();
  for (const name of ['Pause', 'Quit this game', 'Yes, quit']) await user.click(button(name));

  const reloaded = await openGame('#/play', platform);
  await reloaded.user.click(screen.getByLabelText('Practice'));
  await reloaded.start();
  expect(target()).toBe('OWL');

  const third = await openGame(link, platform);
  await third.start();
  expect(third.services.preferences.getState().lists).toHaveLength(1);
});
