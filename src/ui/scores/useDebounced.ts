import { useEffect, useState } from 'react';

const PAUSE_MS = 120;

/** The text once typing has paused, so that the hall is not searched for every letter. */
export function useDebounced(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
