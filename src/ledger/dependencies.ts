import { TAGS } from './tags.ts';
import type { Dependency, ViewContext } from './view.ts';

// The parts of a ledger that a view can depend on.

export const settingsAndDate: Dependency<ViewContext> = ({ ledger: { head, today } }) => [
  head.epoch,
  head.changed[TAGS.hall],
  today,
];

export const queriedBoard: Dependency<ViewContext, { board: string }> = ({ ledger }, { board }) =>
  ledger.head.changed[TAGS.board(board)];

/** Whatever is taken back or changed, on any board, can change a player's name. */
export const amendments: Dependency<ViewContext> = ({ ledger }) =>
  ledger.head.changed[TAGS.amendments];

export const everyEntry: Dependency<ViewContext> = ({ ledger: { head } }) => [
  head.epoch,
  head.length,
];
