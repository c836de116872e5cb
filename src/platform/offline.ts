import type { Workbox } from 'workbox-window';
import type { Release, Releases } from '../state/ports.ts';

/** A host that has not answered by then counts as out of reach. */
const TIMEOUT_MS = 20_000;

let registered: Promise<Registered | undefined> | undefined;

interface Registered {
  readonly workbox: Workbox;
  readonly registration: ServiceWorkerRegistration | undefined;
}

/**
 * The service worker keeps the app for offline use. A new release waits in a second worker until
 * it is applied, since a reload alone does not. Plain http has no workers and needs none of this.
 */
export const releases: Releases = {
  onReady(listener) {
    void register().then((worker) => {
      if (worker?.registration?.waiting && navigator.serviceWorker.controller) listener();
      worker?.workbox.addEventListener('waiting', listener);
      // Another tab has applied the release.
      worker?.workbox.addEventListener('controlling', () => {
        void comparePage().then((release) => release === 'newer' && listener());
      });
    });
  },

  onMissingFile: (listener) => window.addEventListener('vite:preloadError', listener),

  check: () => Promise.race([checkHost(), after<Release>(TIMEOUT_MS, 'out-of-reach')]),

  async apply() {
    const worker = await register();
    if (worker?.registration?.waiting) {
      const activated = nextState(worker.registration.waiting);
      worker.workbox.messageSkipWaiting();
      await Promise.race([activated, after(TIMEOUT_MS, undefined)]);
    }
    location.reload();
  },
};

function register(): Promise<Registered | undefined> {
  registered ??= (async () => {
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return undefined;
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox('./sw.js');
    return { workbox, registration: await workbox.register() };
  })().catch(() => undefined);
  return registered;
}

async function checkHost(): Promise<Release> {
  const registration = (await register())?.registration;
  await registration?.update().catch(() => {});
  if (registration?.installing) await nextState(registration.installing);
  return registration?.waiting && registration.active ? 'newer' : comparePage();
}

/** Whether a reload would run other code. The first script's name holds a hash of the whole app. */
async function comparePage(): Promise<Release> {
  try {
    const html = await (await fetch('./', { cache: 'no-cache' })).text();
    const latest = firstScript(new DOMParser().parseFromString(html, 'text/html'));
    if (latest === undefined) return 'out-of-reach';
    return latest === firstScript(document) ? 'same' : 'newer';
  } catch {
    return 'out-of-reach';
  }
}

function firstScript(page: Document): string | undefined {
  return page.querySelector('script[src^="./assets/"]')?.getAttribute('src') ?? undefined;
}

function nextState(worker: ServiceWorker): Promise<unknown> {
  return new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
}

function after<Value>(milliseconds: number, value: Value): Promise<Value> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds, value));
}
