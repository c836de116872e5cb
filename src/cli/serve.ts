import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import express from 'express';
import { fail, ok, type Result } from '../domain/result.ts';
import { addressesOf, ownHost } from '../server/sharing/addresses.ts';
import { createSite } from '../server/site.ts';
import type { ListenOptions } from './options.ts';

/** Windows takes seconds to refuse a connection, while a program on this computer accepts one at once. */
const PROBE_MS = 200;

export function createAppServer(folder: string): Server {
  return createServer(express().disable('x-powered-by').use(createSite(folder)));
}

/** Serves the app's files and keeps nothing. Resolves once it is open, or to why it is not. */
export async function serve(
  { host, port }: ListenOptions,
  folder: string,
): Promise<Result<null, string>> {
  try {
    await assertPortIsFree({ host, port });
    await once(createAppServer(folder).listen(port, host), 'listening');
  } catch (error) {
    return fail(explainListening(Object(error), host, port));
  }
  const addresses = addressesOf(host, port, networkInterfaces());
  console.log(`Arcade Night is open at ${addresses.join('\n  and at ')}`);
  console.log('Press Ctrl+C to stop.');
  return ok(null);
}

/** Windows lets one program listen on every network and another on loopback, with one port and no error. */
export async function assertPortIsFree({ host, port }: ListenOptions): Promise<void> {
  if (ownHost(host) !== '127.0.0.1') return;
  const socket = connect({ host: '127.0.0.1', port, signal: AbortSignal.timeout(PROBE_MS) });
  const isTaken = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  if (isTaken) throw Object.assign(new Error('The port is in use'), { code: 'EADDRINUSE' });
}

export function explainListening(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return (
        `Port ${port} is already in use. If Arcade Night is running there, open it; otherwise ` +
        'stop the other program. Another --port works too, but starts with its own scores.'
      );
    case 'EACCES':
      return `Port ${port} needs more rights than you have. Choose a --port above 1023.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `--host ${host} is not an address of this computer.`;
    default:
      return error.message;
  }
}
