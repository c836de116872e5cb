import { expose, proxy } from 'comlink';
import type { Session } from '../domain/spreadsheets/session.ts';

async function start(onProgress: (share: number) => void): Promise<Session> {
  // The page's polyfills do not reach a worker.
  if (!('Segmenter' in Intl && 'toSorted' in Array.prototype)) await import('./polyfills.ts');
  const { createSession } = await import('../domain/spreadsheets/session.ts');
  return proxy(createSession(onProgress));
}

expose(start);
