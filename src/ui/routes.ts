import { useSyncExternalStore } from 'react';
import { isoDate, type Day } from '../domain/calendar.ts';
import type { ListLanguage } from '../domain/language.ts';
import { panelAt, type Panel } from '../domain/panels.ts';
import { ALL_TIME, EVERY_BOARD, OPEN_MONDAY } from '../domain/scores/boardIds.ts';
import type { HallSettings } from '../domain/scores/settings.ts';

/** `board` is an id, or `monday` for whichever Monday is open. */
export type ScoresRoute =
  | { readonly page: 'scores'; readonly board: string }
  | { readonly page: 'mondays' }
  | { readonly page: 'cards' }
  | { readonly page: 'setup' }
  | { readonly page: 'settings' }
  | { readonly page: 'players' }
  | { readonly page: 'player' | 'league'; readonly id: string; readonly query: string }
  | { readonly page: 'hall'; readonly isOnlyForOwnBoards: boolean }
  | { readonly page: 'pair'; readonly code: string }
  | { readonly page: 'history'; readonly query: string };

export type Route =
  | ScoresRoute
  | { readonly page: 'play' | 'lists' | 'race' | 'pizza' | 'unknown' }
  | { readonly page: 'challenge' | 'words' | 'puzzle'; readonly code: string }
  | { readonly page: 'display'; readonly board: string; readonly query: string };

/** Bookmarks and shared links hold these, so none may ever change. */
export const ADDRESSES = {
  play: '#/play',
  challenge: '#/challenge/',
  words: '#/words/',
  puzzle: '#/puzzle/',
  lists: '#/lists',
  scores: '#/scores',
  monday: '#/scores/monday',
  board: '#/scores/board/',
  hall: '#/hall',
  /** The front page if the hall has boards of its own, and otherwise the all-time board. */
  hallOrScores: '#/hall?or=scores',
  setup: '#/hall/setup',
  settings: '#/hall/settings',
  league: '#/hall/league/',
  mondays: '#/scores/mondays',
  players: '#/scores/players',
  player: '#/scores/player/',
  history: '#/scores/history',
  wall: '#/scores/display',
  cards: '#/scores/cards',
  pair: '#/pair/',
  race: '#/race',
  pizza: '#/pizza',
} as const;

const WALL_PATH = new RegExp(
  `^${ADDRESSES.wall}(?:/(${EVERY_BOARD}|${OPEN_MONDAY})|/board/(.+))?$`,
);

export function parseRoute(hash: string): Route {
  const [address = '', ...rest] = hash.split('?');
  const query = rest.join('?');
  const path = address.replace(/\/$/, '');
  if (['', '#', ADDRESSES.play].includes(path)) return { page: 'play' };
  for (const page of [
    'lists',
    'race',
    'pizza',
    'mondays',
    'cards',
    'players',
    'setup',
    'settings',
  ] as const) {
    if (path === ADDRESSES[page]) return { page };
  }

  for (const page of ['challenge', 'words', 'puzzle', 'pair'] as const) {
    const prefix = ADDRESSES[page];
    if (`${path}/`.startsWith(prefix)) return { page, code: path.slice(prefix.length) };
  }
  if (path === ADDRESSES.scores) return { page: 'scores', board: ALL_TIME };
  if (path === ADDRESSES.monday) return { page: 'scores', board: OPEN_MONDAY };
  if (path.startsWith(ADDRESSES.board)) {
    return { page: 'scores', board: path.slice(ADDRESSES.board.length) };
  }
  for (const page of ['player', 'league'] as const) {
    if (path.startsWith(ADDRESSES[page])) {
      return { page, id: path.slice(ADDRESSES[page].length), query };
    }
  }
  if (path === ADDRESSES.hall) {
    return { page: 'hall', isOnlyForOwnBoards: hash === ADDRESSES.hallOrScores };
  }
  if (path === ADDRESSES.history) return { page: 'history', query };
  const [wall, word, id] = WALL_PATH.exec(path) ?? [];
  if (wall) return { page: 'display', board: word ?? id ?? ALL_TIME, query };
  return { page: 'unknown' };
}

export function panelOf({ page }: Route): Panel | undefined {
  if (page === 'unknown') return undefined;
  return page === 'display' ? 'wall' : panelAt(ADDRESSES[page]);
}

export function isScoresRoute(route: Route): route is ScoresRoute {
  return panelOf(route) === 'scores';
}

/** Where Scores in the header leads: to the front page, once the hall has boards of its own. */
export function scoresHome({ boards }: HallSettings): string {
  return boards.some(({ kind }) => kind === 'named') ? ADDRESSES.hall : ADDRESSES.scores;
}

export function scoresAddress(board = ALL_TIME): string {
  if (board === ALL_TIME) return ADDRESSES.scores;
  return board === OPEN_MONDAY ? ADDRESSES.monday : ADDRESSES.board + board;
}

export function playerAddress(id: string): string {
  return ADDRESSES.player + id;
}

/** A league, or its round on a day, or the scores of one board in that round. */
export function leagueAddress(id: string, day?: Day, board?: string): string {
  return (
    ADDRESSES.league + id + (day ? `?day=${isoDate(day)}` : '') + (board ? `&board=${board}` : '')
  );
}

export function wallAddress(board: string, period = ''): string {
  const path = board === EVERY_BOARD || board === OPEN_MONDAY ? `/${board}` : `/board/${board}`;
  return ADDRESSES.wall + (board === ALL_TIME ? '' : path) + (period && `?period=${period}`);
}

export function historyAddress(board: string, player = ''): string {
  const filters = Object.entries({ board, player }).filter(([, value]) => value);
  return `${ADDRESSES.history}?${new URLSearchParams(filters)}`;
}

export function useAddress(): string {
  return useSyncExternalStore(onHashChange, () => location.hash);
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

/** The address names the date, so that a reload after midnight stays with the same puzzle. */
export function dailyPuzzleAddress(list: ListLanguage, day: Day): string {
  return `${ADDRESSES.puzzle}${list}/${isoDate(day)}`;
}

export function ownPuzzleAddress(listId: number): string {
  return `${ADDRESSES.puzzle}own/${listId}`;
}
