import { useEffect, useState } from 'react';
import type { Stop } from '../../state/ports.ts';
import { useServices } from '../services.ts';

const IDLE_AFTER_MS = 5000;
const INPUT_EVENTS = ['pointermove', 'pointerdown', 'keydown'];

/** True unless a mouse, a finger or a remote control has moved in the last few seconds. */
export function useIsIdle(): boolean {
  const { clock } = useServices().platform;
  const [isIdle, setIdle] = useState(true);

  useEffect(() => {
    let stopTimer: Stop | undefined;
    const wake = (): void => {
      setIdle(false);
      stopTimer?.();
      stopTimer = clock.after(IDLE_AFTER_MS, () => setIdle(true));
    };
    INPUT_EVENTS.forEach((type) => window.addEventListener(type, wake));
    return () => {
      stopTimer?.();
      INPUT_EVENTS.forEach((type) => window.removeEventListener(type, wake));
    };
  }, [clock]);
  return isIdle;
}
