import { parseJson } from '../domain/saved.ts';
import type { Host } from '../state/ports.ts';

const ANSWER_WITHIN_MS = 5000;

/** A static host may have left the file out, and says so with one of these. */
const NO_SUCH_FILE = [403, 404, 410];

/** Asks the host at the app's address whether it keeps a shared hall. Undefined if it gives no clear answer. */
export async function askIsSharing(address: string): Promise<boolean | undefined> {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), ANSWER_WITHIN_MS);
  try {
    const answer = await fetch(`${address}mode.json`, { cache: 'no-store', signal: asking.signal });
    if (!answer.ok) return NO_SUCH_FILE.includes(answer.status) ? false : undefined;
    return Object(parseJson(await answer.text())).shared === true;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

export const host: Host = {
  isSharing: () => askIsSharing('./'),
  connect: async (secret) =>
    (await import('./serverConnection.ts')).connect(new URL('./', location.href).href, secret),
};
