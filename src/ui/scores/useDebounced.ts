import { useEffect, useState } from 'react';

const PAUSE_MS = 120;

/** The text once typing has paused, so that the hall is not searched for every letter. */
export function useDebounced(text: string): string {
  const [debounced, setDebounced] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setDebounced, PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  return debounced;
}
