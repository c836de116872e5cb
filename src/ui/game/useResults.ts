import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Results } from '../../domain/game/results.ts';
import type { ResultsState } from '../../state/game/results.ts';
import { useServices } from '../services.ts';

/**
 * All results so far: none while they are loading or cannot be read, which `answer` tells apart.
 * They are read afresh for each screen, since a restore replaces them.
 */
export function useResults(): ResultsState & { readonly results: Results } {
  const state = useStore(useServices().results);
  const { answer, refresh } = state;
  useEffect(() => void refresh(), [refresh]);
  return { ...state, results: answer?.ok ? answer.value : [] };
}
