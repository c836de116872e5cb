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
    return /"shared"\s*:\s*true/.test(await answer.text());
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
