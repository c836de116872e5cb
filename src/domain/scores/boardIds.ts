export const ALL_TIME = 'all-time';
export const FIRST_MONDAY = 'first-monday';

/** Each Monday has its own id. In an address, this stands for whichever is open. */
export const OPEN_MONDAY = 'monday';

/** In a wall's address, this stands for all visible boards. */
export const EVERY_BOARD = 'all';

/** An id for a board or a league. It is short enough for a small QR code, and still never the same twice in one hall. */
export function shortId(longId: string): string {
  return longId.slice(-12);
}
