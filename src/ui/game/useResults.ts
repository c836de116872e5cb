import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { ResultsState } from '../../state/game/results.ts';
import { useServices } from '../services.ts';

/** All results so far. They are read afresh for each screen, since a restore replaces them. */
export function useResults(): ResultsState {
  const results = useStore(useServices().results);
  const { refresh } = results;
  useEffect(() => void refresh(), [refresh]);
  return results;
}
