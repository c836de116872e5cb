import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { freePort } from './ports.js';

const MAIN = fileURLToPath(new URL('../../dist/package/cli/main.js', import.meta.url));

/** Runs the built command with `--share` on loopback, until it has opened the hall or has ended. */
export async function runShared(args, { port, prefix = [], main = MAIN } = {}) {
  port ??= await freePort();
  const [program, ...rest] = [
    ...prefix,
    process.execPath,
    main,
    '--share',
    '--host',
    '127.0.0.1',
    '--port',
    port,
    ...args,
  ];
  const child = spawn(program, rest, { timeout: 20 * 60_000 });
  const ended = once(child, 'close');
  let output = '';
  const opened = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream
        .setEncoding('utf8')
        .on('data', (text) => (output += text).includes('Ctrl+C') && resolve());
    }
  });
  await Promise.race([opened, ended]);

  return {
    port,
    pid: child.pid,
    address: `http://127.0.0.1:${port}/`,
    deskLink: /^Desk link: (\S+)$/m.exec(output)?.[1] ?? '',
    phoneLink: /or open (\S+)$/m.exec(output)?.[1] ?? '',
    output: () => output,
    /** Resolves to the exit code. */
    stop: async (signal = 'SIGTERM') => (child.kill(signal), (await ended)[0]),
  };
}
