import { useEffect, useState } from 'react';
import { useServices } from '../services.ts';

/** The time is read often enough for a countdown in minutes, and for a screen left open over midnight. */
const REFRESH_EVERY_MS = 15_000;

export function useNow(): number {
  const { clock } = useServices().platform;
  const [now, setNow] = useState(clock.now);
  useEffect(() => clock.every(REFRESH_EVERY_MS, () => setNow(clock.now())), [clock]);
  return now;
}
