import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { get, type IncomingMessage, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import express from 'express';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { createSite } from '../../src/server/site.ts';

const SCRIPT = 'console.log("Arcade Night");\n'.repeat(1000);
// The dot stands for an install under a hidden folder, as npx makes.
const folder = fs.mkdtempSync(join(tmpdir(), '.arcade-night-'));
let server: Server;
let origin: string;

beforeAll(async () => {
  fs.mkdirSync(join(folder, 'assets'));
  fs.writeFileSync(join(folder, 'index.html'), '<title>Home</title>');
  fs.writeFileSync(join(folder, 'assets/app.js'), SCRIPT);
  fs.writeFileSync(join(folder, 'assets/large.js'), randomBytes(8_000_000).toString('base64'));
  const site = createSite(folder);
  server = express().use('/arcade', site).use(site).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  origin = `http://127.0.0.1:${typeof address === 'object' && address?.port}`;
});

afterAll(() => {
  server.close().closeAllConnections();
  fs.rmSync(folder, { recursive: true });
});

const ask = (path: string, headers = {}) => fetch(origin + path, { headers, redirect: 'manual' });

test.each(['bytes=9-3', 'bytes=99999-'])('the range %s is refused plainly', async (range) => {
  const refusal = await ask('/assets/app.js', { range });
  expect([refusal.status, await refusal.text()]).toEqual([416, 'Range Not Satisfiable']);
  expect((await ask('/')).status).toBe(200);
});

test('a range is sent as it lies on disk', async () => {
  const part = await new Promise<IncomingMessage>((resolve) => {
    const headers = { range: 'bytes=0-4999', 'accept-encoding': 'gzip' };
    get(`${origin}/assets/app.js`, { headers }, resolve);
  });
  expect((await part.toArray()).join('')).toBe(SCRIPT.slice(0, 5000));
});

test.each(['identity', 'gzip'])('abandoned %s downloads close their files', async (encoding) => {
  const opened = vi.spyOn(fs, 'createReadStream');
  onTestFinished(() => opened.mockRestore());
  for (let count = 0; count < 5; count += 1) {
    const request = get(`${origin}/assets/large.js`, { headers: { 'accept-encoding': encoding } });
    await once(request, 'response');
    request.destroy();
  }
  const closed = () => opened.mock.results.filter(({ value }) => value.closed);
  await expect.poll(closed, { timeout: 10_000 }).toHaveLength(5);
});

test.each(['gzip', 'br'])('scripts are compressed with %s', async (encoding) => {
  const response = await ask('/assets/app.js', { 'accept-encoding': encoding });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(await response.text()).toBe(SCRIPT);
});

test('hashed files are kept for good, and the page is checked on each visit', async () => {
  expect((await ask('/assets/app.js')).headers.get('cache-control')).toContain('immutable');
  const { headers } = await ask('/');
  expect(headers.get('cache-control')).toContain('max-age=0');
  expect(headers.get('content-security-policy')).toBe("frame-ancestors 'none'");
});

test.each([
  ['/pizza', '/#/pizza'],
  ['/pizza?friends=3', '/#/pizza?friends=3'],
  ['/play/', '/#/play/'],
  ['/scores/display/all', '/#/scores/display/all'],
  ['/arcade/scores/monday', '/arcade/#/scores/monday'],
])('%s leads to %s', async (path, route) => {
  const location = (await ask(path)).headers.get('location') ?? '';
  expect(new URL(location, origin + path).href).toBe(origin + route);
});

test.each([
  ['/pizzeria', '/'],
  ['/assets/gone.js', '/'],
  ['/%E0%A4%A', '/'],
  ['/arcade/no/such/page', '/arcade/'],
])('%s is not found, and links to %s', async (path, home) => {
  const response = await ask(path);
  const [, link = ''] = /href="(.*?)"/.exec(await response.text()) ?? [];
  expect([response.status, new URL(link, origin + path).pathname]).toEqual([404, home]);
});
