import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { holdAt } from '../support/player.js';
import { startProgram, type Driver } from './driver.ts';

/** Playwright can attach to Chromium 87, but its locators do not run there. */
export async function openTv(port: number): Promise<Driver> {
  const origin = `http://127.0.0.1:${port}`;
  const flags = [`--remote-debugging-port=${port}`, '--disable-gpu'];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const script = fileURLToPath(new URL('tv.py', import.meta.url));
  const stop = await startProgram(process.env.TV_PYTHON ?? 'python3', [script, ...flags], origin);

  const browser = await chromium.connectOverCDP(origin, { noDefaults: true });
  const page = browser.contexts()[0]?.pages()[0];
  if (!page) throw new Error('Chromium 87 has opened no window');
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    drag: (points) => holdAt(page, points).then(() => page.mouse.up()),
    async type(keys) {
      for (const key of keys) await page.evaluate(imitateKey, key);
    },
    screenshot: () => page.screenshot(),
    close: stop,
  };
}

/** Runs in the page. Qt never answers a key press that is sent through DevTools. */
function imitateKey(key: string) {
  const field = document.activeElement;
  const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
  if (key !== '\n') document.execCommand('insertText', false, key);
  else if (field?.dispatchEvent(enter)) field.closest('form')?.requestSubmit();
}
