import { useEffect, useState } from 'react';
import type { RaceSummary } from '../../protocol/race.ts';
import { useServices } from '../services.ts';

/** Milliseconds since the start, on the server's clock. While the race is on, it is renewed every `step` milliseconds. */
export function useRaceTime({ phase, startsAt, endedAt }: RaceSummary, step: number): number {
  const { hall, platform } = useServices();
  const { now } = hall;
  const [time, setTime] = useState(now);
  const isOn = phase === 'countdown' || phase === 'running';

  useEffect(() => {
    if (!isOn) return undefined;
    const update = (): void => setTime(now());
    const stops = [platform.clock.after(0, update), platform.clock.every(step, update)];
    return () => stops.forEach((stop) => stop());
  }, [platform, now, step, isOn]);
  return (endedAt ?? time) - (startsAt ?? Infinity);
}
