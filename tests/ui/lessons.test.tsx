import { fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, findButton, linkIn, openGame } from '../support/openGame.ts';

const target = () => screen.getByTestId('target-word').textContent;
const wordList = () => screen.getByLabelText<HTMLSelectElement>('Word list');
const ticked = () =>
  within(screen.getByRole('group', { name: 'Words in this list' }))
    .queryAllByRole('checkbox', { checked: true })
    .map((box) => box.getAttribute('aria-label'));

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
  await user.click(screen.getByLabelText('Only words'));
  expect(ticked()).toEqual(['bridge', 'híd', 'felhő', 'stone', 'kő']);
  await user.click(screen.getByLabelText('Clue, then word'));
  await paste('bridge - híd\nriver - folyó\nstone - kő');
  expect(ticked()).toEqual(['híd', 'folyó', 'kő']);
  await paste('cloud - Wolke\nsun - Sonne');
  expect(ticked()).toEqual(['cloud', 'sun']);
  await user.click(button('Back to that list'));
  expect(ticked()).toEqual(['híd', 'folyó', 'kő']);
});

test('rows are edited in place, and the text and the sheet follow', async () => {
  const pasted = 'Farm animals\ncat\tmiaows\nR2D2\tbeeps\nhen\t';
  const { user } = await writeList(pasted);
  await user.type(screen.getByLabelText('Clue for hen'), 'Eggs: 2 - 3 a day');
  await user.type(screen.getByLabelText('Word 3'), '{Control>}a{/Control}robot');
  await user.type(screen.getByLabelText('Word 2'), '9');
  expect(screen.getByLabelText('Word 2')).toBeInvalid();
  expect(ticked()).toEqual(['cat', 'robot', 'hen']);
  expect(screen.getByRole('region', { name: 'Worksheet' })).toHaveTextContent(
    /Farm animals.*2.beeps \(5\)3.Eggs: 2 - 3 a day \(3\)/,
  );
  await user.click(button('Undo my changes'));
  expect(screen.getByLabelText('Paste or type the words')).toHaveValue(pasted);
});

test('the title follows the heading until the teacher types a name', async () => {
  const { user } = await writeList('Week 1\ncat');
  const name = screen.getByLabelText('Name of the list');
  await paste('Week 12\ncat');
  expect(name).toHaveValue('Week 12');
  await user.type(name, 'b');
  await paste('Week 13\ncat');
  expect(name).toHaveValue('Week 12b');
});

test('lists are kept by name, and the one last open is the one to play', async () => {
  const { user, platform, choose } = await writeList('cat');
  await user.type(screen.getByLabelText('Name of the list'), 'Pets');
  await user.click(button('New list'));
  await paste('oak, elm, ash, yew');
  await user.click(screen.getByRole('link', { name: 'Words' }));
  await choose();
  expect(wordList().selectedOptions[0]).toHaveTextContent('oak, elm, ash…');

  const again = await openGame('#/play', platform);
  await again.user.click(button('Own words'));
  await again.user.click(await screen.findByRole('button', { name: 'Delete list' }));
  await again.user.click(button('Yes, delete'));
  await again.user.click(screen.getByRole('link', { name: 'Words' }));
  await again.choose('Practice');
  const names = [...wordList().options].map((option) => option.textContent);
  expect(names).toEqual(['English', 'Hungarian', 'Bengali', 'Pets']);
  await again.user.selectOptions(wordList(), 'Pets');
  expect(screen.getByLabelText('Practice')).toBeChecked();
  await again.start();
  expect(target()).toBe('cat');
});

test('a pupil works through a lesson and hands in the result', async () => {
  await writeList('ice cream\nowl', 'Hide the word while it is traced');
  const link = await linkIn('Link to this list');
  const { user, platform, start, findWord, pass } = await openGame(link);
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
  await user.type(screen.getByLabelText('Your name'), 'Zoë Tern');
  await user.click(button('Copy result'));
  expect(new Set([first, second])).toEqual(new Set(['ice cream', 'owl']));
  expect(platform.clipboard.copy.mock.lastCall?.[0].split('\n')).toEqual([
    'Zoë Tern',
    expect.stringMatching(/^ice cream, owl · Mar 6/),
    'All done: 2 words, 2m 8s, 1 hint, 1 mistake',
    `${first}: 2m 5s, 1 hint, 1 mistake`,
    `${second}: 3s, 0 hints, 0 mistakes`,
  ]);

  await openGame(link, platform);
  await screen.findByText(/closes your last result/);
  await user.click(screen.getByRole('link', { name: 'Back to that game' }));
  await start('Play again');
  expect(screen.getByTestId('words-found').parentElement).toHaveTextContent('0 of 2');
});

test('a list from a link stays through quitting, a reload and other options, once', async () => {
  await writeList('owl', 'Timed game');
  const link = await linkIn('Link to this list');
  const { user, platform, start } = await openGame(link);
  await start();
  expect(screen.getByRole('meter')).toBeInTheDocument();
  for (const name of ['Pause', 'Quit this game', 'Yes, quit']) {
    await user.click(await findButton(name));
  }

  const reloaded = await openGame('#/play', platform);
  await reloaded.choose('Practice');
  await reloaded.start();
  expect(target()).toBe('owl');

  const third = await openGame(link, platform);
  await third.start();
  expect(third.services.preferences.getState().lists).toHaveLength(1);
});

test('in a lesson with clues the pupil sees and hears the meaning, and finds the word', async () => {
  await writeList('dog - chien', 'Clue, then word', 'Small letters');
  const { start, findWord } = await openGame(await linkIn('Link to this list'));
  await start();
  await screen.findByText('Find the word for “dog”, 5 letters.');
  expect(target()).toBe('dog');
  expect(screen.queryByText(/chien/i)).toBeNull();
  await findWord();
  expect(await screen.findByRole('rowheader')).toHaveTextContent('CHIEN');
});

const printed = (selector: string) =>
  [...document.querySelectorAll(`body > div > section ${selector}`)].map(
    (each) => each.textContent,
  );

test('the shuffled sheet on screen is the one that prints, and only its key has the words', async () => {
  const { user, platform } = await writeList('chien - dog\nchat - cat');
  const grid = await screen.findByRole('table', { name: 'Worksheet grid' });
  const first = grid.textContent;
  await user.click(button('Shuffle'));
  await user.click(button('Print worksheet'));
  expect(platform.page.print).toHaveBeenCalledOnce();
  expect(grid.textContent).not.toBe(first);
  expect(printed('table')).toEqual([grid.textContent, grid.textContent]);
  expect(printed('ol')).toEqual(['1.dog (5)2.cat (4)', '1. chien2. chat']);
});

test('versions are numbered, each with its own key, and there are at most 40', async () => {
  const { user } = await writeList('cat\ndog');
  await screen.findByRole('table');
  await user.type(screen.getByLabelText('Versions'), '00');
  expect(button('Print worksheet')).toBeDisabled();
  await user.type(screen.getByLabelText('Versions'), '{Control>}a{/Control}২');
  await user.click(button('Print worksheet'));
  expect(printed('small')).toEqual(['Version 1', 'Version 2']);
  const [one, two, ...keys] = printed('table');
  expect([one === two, keys]).toEqual([false, [one, two]]);
});
