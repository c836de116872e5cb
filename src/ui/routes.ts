import { useSyncExternalStore } from 'react';
import type { BoardId } from '../domain/scores/hall.ts';

export type Route =
  | { readonly page: 'play' | 'pizza' | 'unknown' }
  | { readonly page: 'challenge' | 'words'; readonly code: string }
  | { readonly page: 'scores' | 'display'; readonly board: BoardId };

/** Bookmarks and shared links hold these, so none may ever change. */
export const ADDRESSES = {
  play: '#/play',
  challenge: '#/challenge/',
  words: '#/words/',
  scores: { allTime: '#/scores', monday: '#/scores/monday' },
  display: { allTime: '#/scores/display', monday: '#/scores/display/monday' },
  pizza: '#/pizza',
} as const;

function parseRoute(hash: string): Route {
  const [address = ''] = hash.split('?');
  const path = address.replace(/\/$/, '');
  if (['', '#', ADDRESSES.play].includes(path)) return { page: 'play' };
  if (path === ADDRESSES.pizza) return { page: 'pizza' };

  for (const page of ['challenge', 'words'] as const) {
    const prefix = ADDRESSES[page];
    if (`${path}/`.startsWith(prefix)) return { page, code: path.slice(prefix.length) };
  }
  for (const page of ['scores', 'display'] as const) {
    if (path === ADDRESSES[page].allTime) return { page, board: 'allTime' };
    if (path === ADDRESSES[page].monday) return { page, board: 'monday' };
  }
  return { page: 'unknown' };
}

export function useRoute(): Route {
  return parseRoute(useSyncExternalStore(onHashChange, () => location.hash));
}

/** The address can change before React hears of it. Check here before replacing it late. */
export function isAt(page: Route['page']): boolean {
  return parseRoute(location.hash).page === page;
}

/** Changes the address without adding to the Back history. */
export function replaceAddress(hash: string): void {
  history.replaceState(null, '', hash);
  window.dispatchEvent(new Event('hashchange'));
}

/** The address that was asked for. A panel may show a fuller one, which `standsFor` this one. */
export function currentAddress(): string {
  const standsFor: unknown = history.state?.standsFor;
  return typeof standsFor === 'string' ? standsFor : location.hash;
}

export function fullLink(hash: string): string {
  return location.origin + location.pathname + hash;
}

function onHashChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}
