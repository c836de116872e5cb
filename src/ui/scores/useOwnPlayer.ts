import { useStore } from 'zustand';
import { createOwnPlayerStore } from '../../state/scores/ownPlayer.ts';
import { useServices } from '../services.ts';

/** The id of the player whom this device remembers, if the hall shows them. */
export function useOwnPlayer(): string | undefined {
  return useStore(useServices().feature(createOwnPlayerStore));
}
