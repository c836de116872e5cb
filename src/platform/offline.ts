import type { Stop } from '../state/ports.ts';

const RELOADED_AT = 'arcade-night:reloaded-at';
const RELOAD_GAP_MS = 30_000;

/**
 * Registers the service worker. A new version waits until every tab is closed or someone asks
 * for it, so it never interrupts a game. Plain http has no workers, and the app runs without one.
 */
export function onUpdate(listener: (install: () => void) => void): Stop {
  let stopped = false;

  async function watch(workers: ServiceWorkerContainer): Promise<void> {
    const registration = await workers.register('./sw.js');
    const offer = (): void => {
      const { waiting } = registration;
      if (waiting && workers.controller && !stopped) listener(() => switchTo(waiting));
    };
    const follow = (): void => registration.installing?.addEventListener('statechange', offer);
    registration.addEventListener('updatefound', follow);
    follow();
    offer();
  }

  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    watch(navigator.serviceWorker).catch(() => {});
  }
  return () => {
    stopped = true;
  };
}

function switchTo(worker: ServiceWorker): void {
  // Another tab may have switched already.
  if (worker.state !== 'installed') return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has none
  worker.postMessage({ type: 'SKIP_WAITING' });
}

/**
 * After an update, a tab of the old version asks for files that the host no longer has.
 * One reload fetches the new version. If that does not help, the panel's error page shows.
 */
export function reloadOnMissingChunk(isBusy: () => boolean): void {
  window.addEventListener('vite:preloadError', () => {
    if (isBusy() || !navigator.onLine) return;
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_GAP_MS) return;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    location.reload();
  });
}
