export const ALL_TIME = 'all-time';
export const FIRST_MONDAY = 'first-monday';

/** Each Monday has its own id. In an address, this stands for whichever is open. */
export const OPEN_MONDAY = 'monday';

/** In a wall's address, this stands for all visible boards. */
export const EVERY_BOARD = 'all';
