/** Runs in the page, and tells whether its Content-Security-Policy stops a WebSocket. */
export function isSocketBlocked(url: string) {
  return new Promise((resolve) => {
    document.addEventListener('securitypolicyviolation', () => resolve(true));
    try {
      new WebSocket(url).addEventListener('error', () => setTimeout(resolve, 500, false));
    } catch {
      resolve(true);
    }
  });
}
