import { fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { FIRST_PUZZLE_DAY, FIRST_RIDDLE_DAY } from '../../src/domain/game/daily.ts';
import { riddleOf } from '../../src/domain/game/puzzle/riddles.ts';
import { dealPuzzle } from '../../src/state/game/puzzle.ts';
import { riddlesFor } from '../../src/words/lists.ts';
import { valueOf } from '../domain/outcome.ts';
import { button, cells, findButton, linkIn, openGame } from '../support/openGame.ts';
import { testPlatform } from '../support/platform.ts';

const onThirdDay = () => testPlatform({ now: new Date(2026, 11, 3, 12).getTime() });
const heard = () => document.querySelector('[aria-live]')?.textContent;
const listed = () =>
  within(screen.getByRole('list', { name: 'Words to find' }))
    .getAllByRole('listitem')
    .map((item) => item.textContent.trim());

async function wordsOfPuzzle(number: number) {
  const { grids } = valueOf(await dealPuzzle({ list: 'en', day: FIRST_PUZZLE_DAY + number - 1 }));
  return grids.flatMap(({ words }) => words);
}

test('today’s puzzle is solved by keyboard across a reload, and costs no paused game', async () => {
  const words = await wordsOfPuzzle(3);
  const [first = expect.unreachable(), second = expect.unreachable(), ...rest] = words;
  const { user, platform, start, findWord } = await openGame('#/play', onThirdDay());
  await start();
  await findWord();
  await user.click(button('Pause'));
  await start('Today’s puzzle');
  expect(listed()).toEqual(words.map(({ word }) => `${word.length} letters`));
  const starts = cells().flatMap((cell, index) => (cell.dataset.start ? index : []));
  expect(new Set(starts)).toEqual(new Set(words.map(({ path }) => path[0])));

  await findWord(first.path);
  expect(heard()).toBe(`You found ${first.shown}! 7 words to go.`);
  expect(cells()[first.path[1] ?? 0]).toHaveAccessibleDescription(
    `part of ${first.shown.toLowerCase()}`,
  );
  await user.click(button('Hint'));
  expect(heard()).toMatch(new RegExp(`^${second.word[1]} is in row`));

  const reloaded = await openGame(location.hash, platform);
  await screen.findByRole('grid');
  expect(listed().slice(0, 2)).toEqual([
    `${first.shown}, found`,
    `${second.shown.slice(0, 2)} ${second.word.length} letters`,
  ]);
  for (const { path } of [second, ...rest]) await reloaded.findWord(path);
  expect(screen.getByRole('heading', { name: 'All done' })).toHaveFocus();
  await screen.findByText(/^Streak: 1 day/);
  await user.click(button('Share result'));
  expect(platform.clipboard.copy.mock.lastCall?.[0].split('\n')).toEqual([
    'Arcade Night · Puzzle 3 · English',
    screen.getByTestId('riddle').textContent,
    '⭐⭐',
    '🟩🟨🟩🟩🟩🟩🟩🟩',
    expect.stringMatching(/#\/puzzle\/en\/2026-12-03$/),
  ]);

  await user.click(screen.getByRole('link', { name: 'Your paused game' }));
  await findButton('Resume');
  expect(screen.getByTestId('words-found')).toHaveTextContent('1');
});

test('an earlier puzzle is picked from the archive, and mends no streak', async () => {
  const { user, start, findWord } = await openGame('#/play', onThirdDay());
  await start('Today’s puzzle');
  await user.click(button('Earlier puzzles'));
  expect(screen.queryByRole('link', { name: /^4 / })).toBeNull();
  await user.click(screen.getByRole('link', { name: /^2 / }));
  await screen.findByText(/^Puzzle 2 ·/);
  for (const { path } of await wordsOfPuzzle(2)) await findWord(path);

  await user.click(button('Earlier puzzles'));
  await screen.findByRole('link', { name: /^2 .*3 of 3 stars/ });
  await user.click(button('Close'));
  await user.click(screen.getByRole('link', { name: 'Word search' }));
  await user.click(await findButton('Statistics'));
  expect((await screen.findByText('Daily streak')).nextSibling).toHaveTextContent('0');
  expect(screen.queryByText('Accuracy')).toBeNull();
});

test('a riddle that is opened before midnight and solved after it keeps the streak', async () => {
  const riddle = riddleOf(await riddlesFor('en'), FIRST_RIDDLE_DAY)?.text ?? '';
  const words = await wordsOfPuzzle(32);
  const platform = testPlatform({ now: new Date(2027, 0, 1, 23, 57).getTime() });
  const { user, start, findWord, pass } = await openGame('#/play', platform);
  await screen.findByText(riddle);
  await start('Today’s puzzle');
  expect(screen.getByTestId('riddle')).toHaveTextContent(riddle);
  expect([cells().filter((cell) => cell.dataset.start).length, listed()[8]]).toEqual([
    8,
    'Key word',
  ]);
  pass(240);
  await user.click(button('Hint'));
  for (const { path } of words) await findWord(path);

  expect(cells().filter((cell) => cell.textContent)).toHaveLength(
    words.flatMap(({ path }) => path).length,
  );
  expect(cells().filter((cell) => cell.dataset.hint)).toEqual([]);
  await screen.findByText(/^Streak: 1 day/);
  await user.click(button('Share result'));
  expect(platform.clipboard.copy.mock.lastCall?.[0].split('\n').slice(0, 4)).toEqual([
    'Arcade Night · Puzzle 32 · English',
    riddle,
    '⭐⭐',
    '🟨🟩🟩🟩🟩🟩🟩🟩🔑',
  ]);
});

test.each([
  [1, {}, /^(Animals|Food|Nature|Home|School and play|Town)$/],
  [2, { kind: 'riddle', openedAt: 1798800000000 }, / .* /],
])(
  'a puzzle of 2027 that was begun under version %i keeps its grid',
  async (version, fields, title) => {
    const day = FIRST_RIDDLE_DAY;
    const [word] = valueOf(await dealPuzzle({ list: 'en', day }, { kind: 'theme', ...fields }))
      .grids[0].words;
    const moves = [{ kind: 'find', place: word.place, at: 1798800000000 }];
    const platform = testPlatform({ now: new Date(2027, 0, 2).getTime() });
    const data = [{ id: `puzzle-en-${day}`, round: 0, page: 0, moves, ...fields }];
    platform.storage.setItem('arcade-night:puzzles', JSON.stringify({ version, data }));
    await openGame('#/puzzle/en/2027-01-01', platform);
    expect(await screen.findByTestId('riddle')).toHaveTextContent(title);
    expect(listed()[0]).toBe(`${word.shown}, found`);
  },
);

test.each([
  ['en/2026-12-05', /has not come yet/],
  ['en/2026-11-30', /mistyped/],
  ['en/2027-02-30', /mistyped/],
  ['xx/2026-12-01', /mistyped/],
  ['en', /mistyped/],
  ['own/7', /not on this device/],
])('the address of puzzle %s is refused', async (code, reason) => {
  await openGame(`#/puzzle/${code}`, onThirdDay());
  expect(await screen.findByRole('alert')).toHaveTextContent(reason);
});

test('a pupil solves a list’s puzzle from its clues, board by board, and hands it in', async () => {
  const teacher = await openGame('#/play');
  await teacher.user.click(button('Own words'));
  const value = 'fish - hal\ngoldfish - aranyhal';
  fireEvent.change(await screen.findByLabelText('Paste or type the words'), { target: { value } });
  await teacher.user.click(screen.getByLabelText('Puzzle'));
  const link = await linkIn('Link to this list');

  const { user, platform, services, start, findWord } = await openGame(link);
  await start();
  const [own = expect.unreachable()] = services.preferences.getState().lists;
  const { grids } = valueOf(await dealPuzzle({ list: 'own', own }));
  expect(listed()).toEqual(['hal  4 letters']);
  expect(screen.getByRole('heading', { level: 1 })).not.toHaveTextContent('fish');
  await findWord(grids[0]?.words[0]?.path);
  await user.keyboard('{Enter}');
  await screen.findByText('Board 2 of 2');
  await user.click(button('Hint'));
  await findWord(grids[1]?.words[0]?.path);

  expect(screen.getByRole('heading', { name: 'All done' })).toHaveFocus();
  await user.type(screen.getByLabelText('Your name'), 'Zoë');
  await user.click(button('Copy result'));
  expect(platform.clipboard.copy.mock.lastCall?.[0]).toMatch(
    /^Zoë\n.*\nPuzzle: 2 words, 1 hint\nFound with a hint: goldfish$/,
  );

  const second = await openGame(link, platform);
  await second.start();
  await screen.findByText('Board 1 of 2');
  const again = valueOf(await dealPuzzle({ list: 'own', own }, { round: 1 }));
  await second.findWord(again.grids[0]?.words[0]?.path);
  await screen.findByText('This board is done!');

  await (await openGame(link, platform)).start('That was me: carry on');
  await screen.findByRole('button', { name: 'Next board' });
  await (await openGame(link, platform)).start();
  expect(listed()).toEqual(['hal  4 letters']);
});
