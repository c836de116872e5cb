import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

/** The little that a test needs of a browser. Each is fresh, with nothing saved. */
export interface Driver {
  goto: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  /** Gives the value of a JavaScript expression in the page. */
  evaluate: <Value>(expression: string) => Promise<Value>;
  /** Presses the mouse at the first point, and lets go at the last. */
  drag: (points: Point[]) => Promise<unknown>;
  /** Presses a key for each character. `\n` is Enter. */
  type: (text: string) => Promise<unknown>;
  screenshot: () => Promise<Buffer>;
  close: () => Promise<void>;
}

/** Starts a program, waits until it answers at `url`, and gives the call that ends it. */
export async function startProgram(command: string, args: string[], url: string) {
  const program = spawn(command, args, { stdio: 'ignore' });
  await once(program, 'spawn');
  const exit = once(program, 'exit');
  const stop = async () => {
    program.kill();
    await exit;
  };
  try {
    await expect(() => fetch(url), `${command} answers`).toPass({ timeout: 60_000 });
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}
