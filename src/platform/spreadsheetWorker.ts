import type { Session } from '../domain/spreadsheets/session.ts';
import type { Call, Reply } from './spreadsheets.ts';

const reply = (message: Reply): void => postMessage(message);
const started = start();

async function start(): Promise<Session> {
  // The page's polyfills do not reach a worker.
  if (!('Segmenter' in Intl && 'toSorted' in Array.prototype)) await import('./polyfills.ts');
  const { createSession } = await import('../domain/spreadsheets/session.ts');
  return createSession((progress) => reply({ progress }));
}

async function answer({ id, method, args }: Call): Promise<void> {
  try {
    const session = await started;
    reply({ id, value: await Reflect.apply(session[method], session, args) });
  } catch (error) {
    reply({ id, error });
  }
}

addEventListener('message', ({ data }: MessageEvent<Call>) => void answer(data));
