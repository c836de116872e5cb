import { useState } from 'react';
import { useStore } from 'zustand';
import { createChangesStore, type ChangesState } from '../state/scores/changes.ts';
import { useServices } from './services.ts';

/** For a card or dialog that changes the hall, and shows in its own place why that failed. */
export function useChanges(): ChangesState {
  const services = useServices();
  const [store] = useState(() => createChangesStore(services));
  return useStore(store);
}
