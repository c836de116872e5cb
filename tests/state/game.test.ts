import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { statusOf } from '../../src/domain/game/challenge.ts';
import { dealGrid } from '../../src/domain/game/deck.ts';
import { decodeChallenge, decodeList } from '../../src/domain/game/links.ts';
import { gridOf, wordsLeft } from '../../src/domain/game/puzzle/solving.ts';
import { isReplay, statistics } from '../../src/domain/game/records.ts';
import { dailyStreaks } from '../../src/domain/game/results.ts';
import { chosenGame } from '../../src/domain/preferences.ts';
import { hasUnfinishedGame } from '../../src/state/game/game.ts';
import { createListEditor } from '../../src/state/game/listEditor.ts';
import { createPuzzleStore } from '../../src/state/game/puzzle.ts';
import { createServices } from '../../src/state/services.ts';
import { deckFor, ENGLISH } from '../domain/game/games.ts';
import { valueOf } from '../domain/outcome.ts';
import { testPlatform } from '../support/platform.ts';

const GAME_KEY = 'arcade-night:game';

async function openTab(platform = testPlatform()) {
  const services = await createServices(platform);
  const state = () => services.game.getState();
  const { send } = state();
  return {
    ...services,
    platform,
    state,
    start: () => state().start({ kind: 'classic' }, ENGLISH),
    send: (type) => send({ type }),
    findWord() {
      for (const cell of state().game?.grid.path ?? []) send({ type: 'tap', cell });
    },
    async savedResults() {
      await services.results.getState().refresh();
      const { answer } = services.results.getState();
      return answer ? valueOf(answer) : [];
    },
  };
}

describe('with two tabs', () => {
  async function pausedInBoth() {
    const first = await openTab();
    await first.start();
    first.send('pause');
    return [first, await openTab(first.platform)] as const;
  }

  test('a game that was finished in one does not come back to life in the other', async () => {
    const [first, second] = await pausedInBoth();
    second.send('resume');
    second.findWord();
    first.platform.clock.pass(200_000);
    first.send('resume');
    await expect
      .poll(() => first.state().game)
      .toMatchObject({ phase: 'over', life: { words: 1 } });
    expect(await first.savedResults()).toMatchObject([{ words: 1 }]);
  });

  test.each([
    ['at once', (platform) => platform.storage.announce(GAME_KEY)],
    ['at its next save, if it was not told', (platform) => platform.clock.pass(1000)],
  ])('a game that is resumed in one stops in the other %s', async (_, go) => {
    const [first, second] = await pausedInBoth();
    first.send('resume');
    await second.state().restore();
    second.send('resume');
    go(first.platform);
    expect([first, second].map((tab) => tab.state().game?.phase)).toEqual(['paused', 'running']);
  });

  test('Start in an older tab shows the saved game and does not replace it', async () => {
    const older = await openTab();
    const newer = await openTab(older.platform);
    await newer.start();
    newer.findWord();
    newer.send('pause');
    await older.start();
    await expect
      .poll(() => older.state().game)
      .toMatchObject({ phase: 'paused', life: { words: 1 } });
  });

  test('Quit on an old pause screen does not end a newer game', async () => {
    const [first, second] = await pausedInBoth();
    second.state().leave();
    await second.start();
    first.state().leave();
    expect((await openTab(first.platform)).state().game?.setup).toEqual(second.state().game?.setup);
  });

  test('one preference is saved over the others, those of the other tab included', async () => {
    const first = await openTab();
    const second = await openTab(first.platform);
    first.preferences.getState().choose({ sound: false });
    createListEditor(first).getState().type('cat');
    second.preferences.getState().choose({ theme: 'food' });
    createListEditor(second).getState().type('dog');
    expect((await openTab(first.platform)).preferences.getState()).toMatchObject({
      sound: false,
      theme: 'food',
      lists: [{ words: ['cat'] }, { words: ['dog'] }],
    });
  });
});

describe('an own list', () => {
  async function savedList() {
    const tab = await openTab();
    const { type, choose } = createListEditor(tab).getState();
    type('cat\ndog\nhen');
    choose({ name: 'Pets' });
    const kept = () =>
      tab.preferences
        .getState()
        .saved()
        .lists.map(({ name, words }) => `${name}: ${words.join()}`);
    return { tab, kept, editor: createListEditor(tab) };
  }

  test.each([
    ['pasted over', ['oak\nelm']],
    ['emptied and typed again', ['', 'o', 'oak', 'oak\nelm']],
    ['selected and typed over', ['o', 'oak', 'oak\nelm']],
  ])('that is %s stays beside the new one', async (_, texts) => {
    const { kept, editor } = await savedList();
    texts.forEach(editor.getState().type);
    expect(kept()).toEqual(['Pets: cat,dog,hen', ': oak,elm']);
  });

  test('that is pasted over with some of its own words stays too', async () => {
    const { kept, editor } = await savedList();
    editor.getState().type('hen\ncat\nowl');
    expect(kept()).toEqual(['Pets: cat,dog,hen', ': hen,cat,owl']);
  });

  test('is edited in place, and the edits can be undone', async () => {
    const { kept, editor } = await savedList();
    ['cat\ndog\nowl', 'cat\nowl'].forEach(editor.getState().type);
    expect(kept()).toEqual(['Pets: cat,owl']);
    editor.getState().undo();
    expect(kept()).toEqual(['Pets: cat,dog,hen']);
  });

  test('that is open in two tabs keeps the edits of both, and shows them', async () => {
    const { tab, kept, editor } = await savedList();
    const other = createListEditor(await openTab(tab.platform));
    editor.getState().watch();
    editor.getState().type('cat\ndog\nhen\nowl');
    other.getState().choose({ name: 'Farm' });
    expect(kept()).toEqual(['Farm: cat,dog,hen,owl']);
    tab.platform.storage.announce('arcade-night:preferences');
    expect(editor.getState().list.name).toBe('Farm');
  });
});

async function openPuzzle(tab, choice: Parameters<typeof createPuzzleStore>[1]) {
  const store = createPuzzleStore(tab, choice);
  store.getState().open();
  const game = () => store.getState().game ?? expect.unreachable();
  await vi.waitFor(game);
  const find = (index: number) =>
    gridOf(game()).words[index]?.path.forEach((cell) =>
      store.getState().send({ type: 'tap', cell }),
    );
  return { game, find };
}

test('a puzzle that is open in two tabs keeps the finds of both', async () => {
  const first = await openTab();
  const choice = { list: 'en', day: 20_788 } as const;
  const tabs = [
    await openPuzzle(first, choice),
    await openPuzzle(await openTab(first.platform), choice),
  ];
  tabs.forEach(({ find }, index) => find(index));
  const third = await openPuzzle(await openTab(first.platform), choice);
  expect(wordsLeft(third.game())).toHaveLength(6);
});

test('a finished game is recorded with no screen open, and once', async () => {
  const tab = await openTab();
  await tab.start();
  expect(hasUnfinishedGame(tab.state())).toBe(true);
  tab.platform.clock.pass(100_000);
  expect([hasUnfinishedGame(tab.state()), (await tab.savedResults()).length]).toEqual([false, 1]);
  expect(await (await openTab(tab.platform)).savedResults()).toHaveLength(1);
});

test.each([
  ['at the next look', async (tab) => tab],
  ['after a reload', (tab) => openTab(tab.platform)],
])('a result that could not be written is written %s', async (_, goOn) => {
  const tab = await openTab();
  vi.spyOn(tab.platform.database, 'write').mockRejectedValueOnce(new Error('Busy'));
  await tab.start();
  tab.platform.clock.pass(100_000);
  await expect.poll(() => tab.results.getState().answer?.ok).toBe(false);
  expect(await (await goOn(tab)).savedResults()).toHaveLength(1);
});

test('a game that ends just before midnight is still there just after it', async () => {
  const tab = await openTab(testPlatform({ now: new Date(2026, 2, 6, 23, 55).getTime() }));
  await tab.start();
  tab.platform.clock.pass(100_000);
  tab.platform.clock.skip(600_000);
  expect((await openTab(tab.platform)).state().game?.phase).toBe('over');
});

test('a list with an overlong name opens again', async () => {
  const tab = await openTab();
  const { type, choose } = createListEditor(tab).getState();
  type('cat');
  choose({ name: 'n'.repeat(61) });
  expect((await openTab(tab.platform)).preferences.getState().lists).toHaveLength(1);
});

test('Start pressed twice starts one game', async () => {
  const tab = await openTab();
  await tab.start();
  const { game } = tab.state();
  await tab.start();
  expect(tab.state().game).toBe(game);
});

test('a damaged save is left alone, and play goes on after it is discarded', async () => {
  const platform = testPlatform();
  platform.storage.setItem(GAME_KEY, '{');
  const tab = await openTab(platform);
  await tab.start();
  expect(platform.storage.getItem(GAME_KEY)).toBe('{');
  tab.localStore.getState().discard('game');
  tab.findWord();
  expect(tab.state().game).toMatchObject({ phase: 'running', life: { words: 1 } });
});

// Each was saved by that version itself, in a browser. Never edit a fixture: add a migration and a new one.
async function openFixture(version: number) {
  const fixture = JSON.parse(
    readFileSync(`tests/fixtures/saved/word-search-v${version}.json`, 'utf8'),
  );
  const { results, ...local } = fixture.saved;
  const platform = testPlatform();
  for (const [key, saved] of Object.entries(local)) {
    platform.storage.setItem(`arcade-night:${key}`, JSON.stringify(saved));
  }
  await platform.database.write((records) => records.put('results', results));
  return { fixture, tab: await openTab(platform) };
}

const codeOf = (address: string) => address.split('/').at(-1) ?? '';

describe('version 1', () => {
  test('keeps its paused game and its own list', async () => {
    const { fixture, tab } = await openFixture(1);
    expect(tab.state().game?.grid.letters.join('')).toBe(fixture.pausedBoard);
    expect(chosenGame(tab.preferences.getState(), 'en')).toMatchObject({
      mode: { kind: 'classic' },
      source: { words: ['AT', 'ON', 'TÜKÖR'] },
    });
  });

  test('keeps its results, where a second daily is now a replay', async () => {
    const { fixture, tab } = await openFixture(1);
    const results = await tab.savedResults();
    expect(results.map((result) => isReplay(results, result))).toEqual([false, true, false]);
    expect([dailyStreaks(results, 20518).current, statistics(results).best]).toEqual([1, 1]);
    expect(statusOf(valueOf(decodeChallenge(codeOf(fixture.dailyLink))), results).kind).toBe(
      'own-link',
    );
  });

  test('keeps the grids of its links', async () => {
    const { listLink, ownChallengeLink, ownChallengeBoards } = (await openFixture(1)).fixture;
    const { seed, source } = valueOf(decodeChallenge(codeOf(ownChallengeLink)));
    const deck = await deckFor(source);
    const grids = ownChallengeBoards.map((_, index) =>
      dealGrid(deck, seed, index).letters.join(''),
    );
    expect(grids).toEqual(ownChallengeBoards);
    expect(valueOf(decodeList(codeOf(listLink)))).toMatchObject({
      mode: 'classic',
      words: ['AT', 'ON', 'TÜKÖR'],
    });
  });
});

test('version 2 keeps its lists, results, links and paused lesson', async () => {
  const { fixture, tab } = await openFixture(2);
  expect(tab.state().game).toMatchObject({ phase: 'paused', hinted: 1, life: { words: 1 } });
  expect(tab.state().game?.grid.letters.join('')).toBe(fixture.pausedBoard);

  const list = { name: 'Week 3', words: ['ice cream', 'couldn’t'], mode: 'lesson', small: true };
  expect(tab.preferences.getState().lists).toMatchObject([list]);
  expect(valueOf(decodeList(codeOf(fixture.listLink)))).toMatchObject(list);
  const reply = valueOf(decodeChallenge(codeOf(fixture.replyLink)));
  expect(statusOf(reply, await tab.savedResults())).toEqual({ kind: 'played', own: 2, rival: 1 });
});

test('version 3 keeps its clues, its puzzle, its links and a game to open again', async () => {
  const { fixture, tab } = await openFixture(3);
  expect(tab.state().game?.grid.letters.join('')).toBe(fixture.pausedBoard);

  const list = { words: ['Maße', 'kır'], clues: ['sizes', 'countryside'], straight: true };
  expect(tab.preferences.getState().lists).toMatchObject([list]);
  expect(valueOf(decodeList(codeOf(fixture.listLink)))).toMatchObject(list);
  const { seed, source } = valueOf(decodeChallenge(codeOf(fixture.challengeLink)));
  expect(dealGrid(await deckFor(source), seed, 0).letters.join('')).toBe(fixture.challengeBoard);

  const { game } = await openPuzzle(tab, { list: 'en', day: 20_788 });
  expect([gridOf(game()).letters.join(''), wordsLeft(game()).length]).toEqual([
    fixture.puzzleBoard,
    7,
  ]);

  const [timed = expect.unreachable(), puzzle] = await tab.savedResults();
  expect(puzzle).toMatchObject({ mode: 'puzzle', words: 8 });
  tab.state().leave();
  await tab.state().reopen(timed);
  expect(tab.state().game).toMatchObject({ phase: 'over', setup: { seed } });
});
