import { useEffect } from 'react';
import { useServices } from './services.ts';

/** Keeps the screen on, where the browser allows. */
export function useKeepAwake(isNeeded: boolean): void {
  const { keepAwake } = useServices().platform.page;
  useEffect(() => (isNeeded ? keepAwake() : undefined), [isNeeded, keepAwake]);
}
