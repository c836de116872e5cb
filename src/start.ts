// The page's first script. It loads nothing before it knows what the browser lacks.
import './ui/styles/start.css';
import { preferredLanguage } from './domain/language.ts';
import { panelAt, type Panel } from './domain/panels.ts';
import { CATALOGUES } from './i18n/messages.ts';
import { askIsSharing } from './platform/host.ts';
import { PANEL_LOADERS } from './ui/shell/panels.ts';

const RETRY_EVERY_MS = 30_000;
const HALL_PANELS: readonly Panel[] = ['scores', 'wall', 'race'];

/** These are the newest features that the code may use, so a browser that has them needs no polyfill. */
const isModern = 'Segmenter' in Intl && 'groupBy' in Object && 'withResolvers' in Promise;

/** The build cannot know the host. A second policy can only tighten the first. */
function allowOnlyOwnSocket(): void {
  const policy = document.createElement('meta');
  policy.httpEquiv = 'Content-Security-Policy';
  policy.content = `connect-src 'self' ${location.origin.replace('http', 'ws')}`;
  document.head.append(policy);
}

function fetchHallCode(isShared: boolean | undefined): Promise<unknown> {
  return isShared ? import('./platform/serverConnection.ts') : import('./state/scores/ownHall.ts');
}

async function start(): Promise<void> {
  allowOnlyOwnSocket();
  if (!isModern) await import('./platform/polyfills.ts');
  // The app will ask for these, and deals with a failure. Asking now fetches them beside it.
  const panel = panelAt(location.hash);
  PANEL_LOADERS[panel]().catch(() => {});
  CATALOGUES[preferredLanguage(navigator.languages)]().catch(() => {});
  const isSharing = askIsSharing('./');
  if (HALL_PANELS.includes(panel)) isSharing.then(fetchHallCode).catch(() => {});
  const { mount } = await import('./main.tsx');
  await mount(isSharing);
}

/** Nobody tends a wall. A reload with the host gone would end on the browser's error page. */
async function retry(): Promise<void> {
  const answer = await fetch('./', { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  if (answer?.ok) location.reload();
}

start().catch((error: unknown) => {
  console.error(error);
  document.getElementById('not-started')?.classList.add('failed');
  setInterval(() => void retry(), RETRY_EVERY_MS);
});
