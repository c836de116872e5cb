import { createContext } from 'react';

/** Disables the buttons and menus inside. Unlike a fieldset it spares a dialog, which must still close. */
export const Disabled = createContext(false);
