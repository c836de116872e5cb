import type { TextStorage } from '../state/ports.ts';

export const storage = textStorage(() => localStorage);
export const tabStorage = textStorage(() => sessionStorage);

/** Where site data is blocked, even naming the storage throws, so each call names it anew. */
function textStorage(area: () => Storage): TextStorage {
  return {
    getItem: (key) => area().getItem(key),
    setItem: (key, text) => area().setItem(key, text),
    removeItem: (key) => area().removeItem(key),

    onChange(key, listener) {
      // A null key means that everything was cleared.
      const onStorage = (event: StorageEvent): void => {
        if ((event.key ?? key) === key) listener();
      };
      window.addEventListener('storage', onStorage);
      return () => window.removeEventListener('storage', onStorage);
    },
  };
}
