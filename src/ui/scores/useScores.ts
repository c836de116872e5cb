import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import {
  createScoresStore,
  type ScoresState,
  type ScoresStore,
} from '../../state/scores/scores.ts';
import { useServices } from '../services.ts';

/** The saved hall, kept up to date for as long as the component is on screen. */
export function useScores(): [ScoresState, ScoresStore] {
  const { platform } = useServices();
  const [store] = useState(() => createScoresStore(platform));
  useEffect(() => store.getState().watch(), [store]);
  return [useStore(store), store];
}
