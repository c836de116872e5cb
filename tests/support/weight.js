import { readBoard } from './player.js';

/**
 * Bytes of JS and CSS, as the server sends them, that a fresh page fetches until the first board is
 * playable. It opens `address` as a phone on plain http does, which gets gzip and never Brotli.
 */
export async function weightOfFirstBoard(page, address) {
  const responses = [];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && responses.push(response));
  // The clock stands still, so that a slow machine does not get to what is fetched later in a game.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(address.replace('127.0.0.1', 'hall.test'));
  await page.getByRole('main').getByRole('button').first().click();
  await readBoard(page);

  if (responses.some((response) => response.headers()['content-encoding'] === 'br')) {
    throw new Error('The browser got Brotli, so this is not the worse case');
  }
  const sizes = await Promise.all(responses.map((response) => response.request().sizes()));
  return sizes.reduce((sum, size) => sum + size.responseBodySize, 0);
}
