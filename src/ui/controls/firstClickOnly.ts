import type { MouseEventHandler } from 'react';

/** For a button whose second click would hit something else: the next player, or an older change. */
export function firstClickOnly(act: () => void): MouseEventHandler {
  return ({ detail: clicks }) => {
    if (clicks <= 1) act();
  };
}
