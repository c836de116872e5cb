import type { TextStorage } from '../state/ports.ts';

// Where site data is blocked, even naming `localStorage` throws, so each call names it anew.
export const storage: TextStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  removeItem: (key) => localStorage.removeItem(key),

  onChange(key, listener) {
    // A null key means that everything was cleared.
    const onStorage = (event: StorageEvent): void => {
      if ((event.key ?? key) === key) listener();
    };
    window.addEventListener('storage', onStorage);
    return () => window.removeEventListener('storage', onStorage);
  },
};
