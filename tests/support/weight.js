import { readBoard } from './player.js';

/** Bytes of JS and CSS, as the server sends them, that a fresh page fetches until the first board is playable. */
export async function weightOfFirstBoard(page, address) {
  const sizes = [];
  page.on(
    'response',
    (response) => /\.(js|css)$/.test(response.url()) && sizes.push(response.request().sizes()),
  );
  // The clock stands still, so that a slow machine does not get to what is fetched later in a game.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(address);
  await page.getByRole('main').getByRole('button').first().click();
  await readBoard(page);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size.responseBodySize, 0);
}
