import { once } from 'node:events';
import { connect as connectTcp, createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newId } from '../../src/platform/ids.ts';
import { connect } from '../../src/platform/serverConnection.ts';
import { outcome } from '../domain/outcome.ts';
import { eventually, startHall } from './halls.ts';

const score = (id: string) => ({
  type: 'append',
  role: 'attendant',
  id,
  intent: { kind: 'score', board: 'all-time', name: 'Ann', value: 1 },
});

/** Stands between two of this test's own ends, and can refuse or lose what passes. */
async function startProxy(target: string) {
  const url = new URL(target);
  const { port } = url;
  const open = new Set<Socket>();
  const proxy = {
    address: '',
    firstLines: [] as string[],
    refuses: (_opening: string) => false,
    /** The present connections stay open, and carry nothing more. */
    silence: () => open.forEach((socket) => socket.unpipe().resume()),
  };
  const server = createServer((near) => {
    near.on('error', () => {});
    near.once('data', (opening) => {
      proxy.firstLines.push(String(opening).split('\r')[0]);
      if (proxy.refuses(String(opening))) return void near.destroy();
      const far = connectTcp(Number(port), '127.0.0.1').on('error', () => near.destroy());
      open.add(near).add(far);
      far.write(opening);
      near.pipe(far).pipe(near);
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    open.forEach((socket) => socket.destroy());
    server.close();
  });
  url.port = Object(server.address()).port;
  return Object.assign(proxy, { address: url.href });
}

function followHall(address: string) {
  const [connection, listener] = [connect(address, newId), vi.fn()];
  onTestFinished(connection.close);
  connection.watch({ view: 'hall' }, (answer) => listener(answer.ok || answer.problem));
  return () => listener.mock.lastCall?.[0];
}

test('a proxy that blocks WebSockets is named as the cause, until it lets them through', async () => {
  const proxy = await startProxy((await startHall()).address);
  proxy.refuses = (opening) => /^upgrade: websocket/im.test(opening);
  const latest = followHall(proxy.address);
  await eventually(latest).toBe('no-socket');
  proxy.refuses = () => false;
  await eventually(latest).toBe(true);
});

test('no socket is tried again until HTTP answers, since Firefox would delay the next', async () => {
  const proxy = await startProxy((await startHall()).address);
  proxy.refuses = () => true;
  const latest = followHall(proxy.address);
  await eventually(() => proxy.firstLines.length).toBeGreaterThan(3);
  expect(proxy.firstLines.filter((line) => line.includes('socket.io'))).toHaveLength(1);
  expect(latest()).toBe('offline');
  proxy.refuses = () => false;
  await eventually(latest).toBe(true);
});

test.runIf(process.env.TEST_POSTGRES)(
  'a connection to PostgreSQL that has died silently is not used again',
  async () => {
    const { location } = await startHall();
    const proxy = await startProxy(location.url);
    const desk = await (await startHall({ location: { url: proxy.address } })).attendant();
    expect(await desk.ask(score('a'))).toBe('saved');
    proxy.silence();
    await expect
      .poll(async () => outcome(await desk.send(score('b'))), { timeout: 25_000 })
      .toBe('saved');
  },
);
