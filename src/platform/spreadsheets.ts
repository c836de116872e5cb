import type { Session } from '../domain/spreadsheets/session.ts';
import type { SpreadsheetReader } from '../state/ports.ts';

export interface Call {
  readonly id: number;
  readonly method: keyof Session;
  readonly args: readonly unknown[];
}

export type Reply =
  | { readonly progress: number }
  | { readonly id: number; readonly value: unknown }
  | { readonly id: number; readonly error: unknown };

interface Waiting {
  // oxlint-disable-next-line typescript/no-explicit-any -- each call has its own kind of answer
  readonly resolve: (value: any) => void;
  readonly reject: (error: unknown) => void;
}

export function startSpreadsheetReader(onProgress: (share: number) => void): SpreadsheetReader {
  const worker = new Worker(new URL('./spreadsheetWorker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  const waiting = new Map<number, Waiting>();
  let id = 0;

  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
    if ('progress' in data) return onProgress(data.progress);
    if ('error' in data) waiting.get(data.id)?.reject(data.error);
    else waiting.get(data.id)?.resolve(data.value);
    waiting.delete(data.id);
  });

  return {
    call: (method, ...args) =>
      new Promise((resolve, reject) => {
        id += 1;
        waiting.set(id, { resolve, reject });
        failure.catch(reject);
        // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has none
        worker.postMessage({ id, method, args } satisfies Call);
      }),
    stop: () => worker.terminate(),
  };
}
