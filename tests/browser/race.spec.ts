import { expect, type Page } from '@playwright/test';
import { connect } from '../bench/devices.js';
import { findWord, missUntilOver, readBoard } from '../support/player.js';
import { button, downloadFrom, expectRanking, field } from './hall.ts';
import { onLan, test } from './shared.ts';

const BENGALI_NAME = 'বন্দ্যোপাধ্যায়চৌধুরী';

const expectStandings = (page: Page, rows: string[]) => expectRanking(page, rows, 'Race standings');

async function join(phone: Page, name: string) {
  await field(phone, 'Your name').fill(name);
  await button(phone, 'Join').click();
}

async function find(phone: Page, words: number) {
  await findWord(phone);
  await expect(phone.getByTestId('words-found')).toHaveText(String(words));
}

const lifeOf = async (phone: Page) =>
  Number(await phone.getByRole('meter').getAttribute('aria-valuenow'));

const setVisibility = (phone: Page, state: DocumentVisibilityState) =>
  phone.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, state);

test.beforeEach(({ desk }) => desk.getByRole('link', { name: 'Race' }).click());

test('from an empty wall to a podium, the board, and another race', async ({
  server,
  desk,
  device,
}) => {
  const wall = await device(onLan(server, 'scores/display'));
  await button(desk, 'New race').dblclick();
  const address = await wall.getByText(/#\/race$/).innerText();
  const [ann, bob] = [await device(address), await device(address)];
  await join(ann, 'Ann');
  await expect(wall.getByRole('listitem')).toHaveText(['Ann']);
  await join(bob, 'ann');
  await expect(bob.getByRole('alert')).toContainText('is taken');
  await join(bob, 'Bob');
  await expect(wall.getByRole('listitem')).toHaveCount(2);

  await button(desk, 'Start race').dblclick();
  await expect(wall.getByRole('timer')).toBeVisible();
  const board = await readBoard(ann);
  expect(await readBoard(bob)).toEqual(board);
  await expect(button(ann, 'Pause')).toHaveCount(0);
  await find(bob, 1);
  await expectStandings(wall, ['1 Bob 1', '2 Ann 0']);
  await find(ann, 1);
  await find(ann, 2);
  await expectStandings(desk, ['1 Ann 2', '2 Bob 1']);
  await expect(bob.getByText('Place 2 of 2')).toBeVisible();
  await expect(wall.getByRole('grid').or(wall.getByText(board.word, { exact: true }))).toHaveCount(
    0,
  );

  for (const phone of [ann, bob]) await missUntilOver(phone);
  await expect(wall.getByRole('list', { name: 'Podium' })).toContainText(/Ann.*Bob/);
  await expect(ann.getByText('Place 1 of 2')).toBeVisible();
  await desk.getByRole('link', { name: /See the results/ }).click();
  await expectRanking(desk, ['1 Ann 2', '2 Bob 1']);

  await desk.goBack();
  await button(desk, 'Undo the results').click();
  for (const page of [wall, ann]) {
    await expect(page.getByText('have undone these results')).toBeVisible();
  }
  await expect(wall.getByText('The results are final.')).toHaveCount(0);
  await button(desk, 'Put the results back').click();
  await expect(wall.getByText('The results are final.')).toBeVisible();

  await button(desk, 'Race again').click();
  expect(await readBoard(bob)).not.toEqual(board);
  await button(desk, 'End now').click();
  await expect(bob.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await button(desk, 'Close it').click();
  await expectRanking(wall, ['1 The Best Ever 1,000,000']);
});

test('a race survives a wrong clock, a reload, a hidden tab, no network, no attendant and a killed server', async ({
  server,
  run,
  desk,
  device,
}) => {
  test.setTimeout(180_000);
  await button(desk, 'New race').click();
  const [wall, phone] = [
    await device(onLan(server, 'scores/display')),
    await device('about:blank'),
  ];
  await phone.addInitScript(() => {
    const now = Date.now.bind(Date);
    Date.now = () => now() + 3_600_000;
  });
  await phone.goto(onLan(server, 'race'));
  await join(phone, 'Ann');
  await button(desk, 'Start race').click();
  await find(phone, 1);
  await desk.close();

  const board = await readBoard(phone);
  await phone.reload();
  expect(await readBoard(phone)).toEqual(board);
  await expect(phone.getByTestId('words-found')).toHaveText('1');

  await phone.context().setOffline(true);
  await find(phone, 2);
  const before = await lifeOf(phone);
  await setVisibility(phone, 'hidden');
  await phone.waitForTimeout(10_000);
  expect(before - (await lifeOf(phone))).toBeGreaterThan(15);
  await expect(phone.getByText('Play on!')).toBeVisible();
  await expect(wall.getByText('away')).toBeVisible();
  await phone.context().setOffline(false);
  await setVisibility(phone, 'visible');
  await expectStandings(wall, ['1 Ann 2']);

  await server.stop('SIGKILL');
  await find(phone, 3);
  await phone.waitForTimeout(16_000);
  await run(undefined, { port: server.port });
  await expectStandings(wall, ['1 Ann 3']);
  await missUntilOver(phone);
  await expect(wall.getByText('The results are final.')).toBeVisible();
  await phone.goto(onLan(server, 'scores/board/race-en'));
  await expectRanking(phone, ['1 Ann 3']);
});

test('a phone that is closed or put away just before the start holds no race open', async ({
  server,
  desk,
  device,
}) => {
  await button(desk, 'New race').click();
  const phoneOf = async (name: string) => {
    const phone = await device(onLan(server, 'race'));
    await join(phone, name);
    await expect(button(phone, 'Leave')).toBeVisible();
    return phone;
  };
  const [ann, closed, pocketed] = [await phoneOf('Ann'), await phoneOf('Bob'), await phoneOf('Cy')];
  await closed.close();
  await setVisibility(pocketed, 'hidden');
  await button(desk, 'Start race').click();
  await find(ann, 1);
  await expectStandings(desk, ['1 Ann 1']);
  await missUntilOver(ann);
  await desk.getByRole('link', { name: /See the results/ }).click();
  await expectRanking(desk, ['1 Ann 1']);

  await setVisibility(pocketed, 'visible');
  await desk.goBack();
  await button(desk, 'Race again').click();
  await find(pocketed, 1);
  await expectStandings(desk, ['1 Cy 1', '2 Ann 0']);
});

test('a lesson shows the class on the wall and the pupils to the teacher, with a CSV', async ({
  server,
  desk,
  device,
}) => {
  await desk.getByRole('link', { name: 'Words' }).click();
  await button(desk, 'Own words').click();
  await field(desk, 'Paste or type the words').fill('cat\nowl');
  await desk.getByRole('link', { name: 'Race' }).click();
  await desk.getByRole('combobox', { name: 'Word list' }).selectOption({ label: 'cat, owl' });
  await button(desk, 'New lesson').click();

  const [wall, ann, bob] = await Promise.all(
    ['scores/display', 'race', 'race'].map((route) => device(onLan(server, route))),
  );
  await join(ann, 'Ann');
  await join(bob, 'Bob');
  await expect(wall.getByText('2 pupils')).toBeVisible();
  await expect(wall.getByText(/Ann|Bob/)).toHaveCount(0);
  await button(desk, 'Start lesson').click();
  await button(ann, 'Hint').click();
  await find(ann, 1);
  await findWord(ann);
  await expect(ann.getByRole('heading', { name: 'All done' })).toBeVisible();

  await expect(wall.getByText('Finished: 1 of 2')).toBeVisible();
  await expect(wall.getByText(/Ann|Bob|cat|owl/)).toHaveCount(0);
  await expect(desk.getByRole('list', { name: 'Pupils' }).getByRole('listitem')).toHaveText([
    'AnnFinished',
    'Bob0 of 2 words',
  ]);
  await expect(desk.getByText('1 needed a hint')).toBeVisible();
  await button(desk, 'End now').click();
  await button(desk, 'Close it').click();
  await expect(button(desk, 'New race')).toBeVisible();
  expect(await downloadFrom(desk, 'Download CSV')).toMatch(
    /Misses,Found\r\nAnn,\w+,\d+\.\d,1,0,yes\r\n.*\r\nBob,\w+,\d+\.\d,0,0,no\r\n/,
  );
  await button(desk, 'Delete the report').click();
  await button(desk, 'Delete the report').last().click();
  await expect(button(desk, 'Download CSV')).toHaveCount(0);
});

test('a second tab keeps up, a seat in use is given only after a warning, and a tie is explained', async ({
  server,
  desk,
  device,
}) => {
  await button(desk, 'New race').click();
  const [wall, ann, other] = await Promise.all(
    ['scores/display', 'race', 'race'].map((route) => device(onLan(server, route))),
  );
  await join(ann, 'Ann');
  await join(other, 'Ann');
  await button(desk, 'Give the seat: Ann').click();
  await expect(desk.getByRole('dialog')).toContainText('Ann is using this seat');
  await button(desk, 'Give the seat').click();
  await expect(ann.getByRole('alert')).toContainText('to another phone');
  await join(ann, BENGALI_NAME);
  await expect(wall.getByRole('listitem')).toHaveCount(2);

  await button(desk, 'Start race').click();
  const secondTab = await ann.context().newPage();
  await secondTab.goto(onLan(server, 'race'));
  await find(ann, 1);
  await expect(secondTab.getByTestId('words-found')).toHaveText('1');
  await find(other, 1);
  await button(desk, 'End now').click();
  for (const page of [other, secondTab]) await expect(page.getByText('Place 1 of 2')).toBeVisible();
  await expect(wall.getByRole('list', { name: 'Podium' }).locator('b')).toHaveText(['1', '1']);
  await expect(secondTab.getByText('too late')).toHaveCount(0);

  const name = wall.getByRole('list', { name: 'Podium' }).getByText(BENGALI_NAME);
  const lines = await name.evaluate((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});

test('the lobby on a small wall shows 30 names whole', async ({ server, desk, device }) => {
  await button(desk, 'New race').click();
  const wall = await device(onLan(server, 'scores/display'), { reducedMotion: 'reduce' });
  await expect(wall.getByText('Nobody yet')).toBeVisible();
  const sockets: { close: () => unknown }[] = [];
  for (let index = 0; index < 30; index += 1) {
    const phone = await connect(server.address);
    const { id } = Object(await phone.watch({ view: 'seat' }, (seat) => seat));
    await phone.ask({ type: 'join', race: id, name: `Alexandra Kovács ${index}` });
    sockets.push(phone.socket);
  }
  const names = wall.getByRole('listitem');
  await expect(names).toHaveCount(30);
  for (const name of await names.all()) await expect(name).toBeInViewport({ ratio: 1 });
  const cutOff = await names
    .locator('span')
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
  expect(cutOff).toBe(0);
  for (const socket of sockets) socket.close();
});

test('a racer’s and the attendant’s screens stay on', async ({ server, desk, device }) => {
  const phone = await device(onLan(server, 'race'));
  for (const page of [desk, phone]) {
    await page.evaluate(() => {
      const request = async () => {
        document.body.dataset.awake = 'yes';
        return Object.assign(new EventTarget(), { release: async () => {} });
      };
      Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    });
  }
  await button(desk, 'New race').click();
  await join(phone, 'Ann');
  for (const page of [desk, phone]) {
    await expect(page.locator('body')).toHaveAttribute('data-awake');
  }
});

test('words that were found offline count after the tab was closed, and the desk can finish without a phone', async ({
  server,
  desk,
  device,
}) => {
  await button(desk, 'New race').click();
  const [ann, bob] = await Promise.all([1, 2].map(() => device(onLan(server, 'race'))));
  await join(ann, 'Ann');
  await join(bob, 'Bob');
  await button(desk, 'Start race').click();
  await find(bob, 1);
  await find(ann, 1);
  await ann.context().setOffline(true);
  await find(ann, 2);
  await Promise.all([ann.close(), bob.close()]);
  await button(desk, 'End now').click();
  await expect(desk.getByText(/^Waiting up to two minutes for (Ann, Bob|Bob, Ann)/)).toBeVisible();

  await ann.context().setOffline(false);
  await (await ann.context().newPage()).goto(onLan(server, 'race'));
  await expect(desk.getByText('Waiting up to two minutes for Bob…')).toBeVisible();
  await button(desk, 'Finish without them').click();
  await expect(desk.getByText('The results are final.')).toBeVisible();
  await expectRanking(desk, ['1 Ann 2', '2 Bob 1'], 'Race standings');
});
