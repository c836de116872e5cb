import { proxy, wrap, type ProxyMarked } from 'comlink';
import type { Session } from '../domain/spreadsheets/session.ts';
import type { SpreadsheetReader } from '../state/ports.ts';

type Start = (onProgress: (share: number) => void) => Session & ProxyMarked;

export function startSpreadsheetReader(onProgress: (share: number) => void): SpreadsheetReader {
  const worker = new Worker(new URL('./spreadsheetWorker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  const session = wrap<Start>(worker)(proxy(onProgress));
  return {
    call: (use) => Promise.race([failure, session.then(use)]),
    stop: () => worker.terminate(),
  };
}
