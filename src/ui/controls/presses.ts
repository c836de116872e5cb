import { createContext, type MouseEventHandler } from 'react';

const DOUBLE_TAP_MS = 400;

/** For a button whose second click would hit something else: the next player, or an older change. */
export function firstClickOnly(act: () => void): MouseEventHandler {
  return ({ detail: clicks }) => {
    if (clicks <= 1) act();
  };
}

/** Call when other controls take the place of the one just pressed: a double tap would hit them. */
export function ignorePointerBriefly(): void {
  document.body.animate({ pointerEvents: ['none', 'none'] }, DOUBLE_TAP_MS);
}

/** Disables the buttons and menus inside. Unlike a fieldset it spares a dialog, which must still close. */
export const Disabled = createContext(false);
