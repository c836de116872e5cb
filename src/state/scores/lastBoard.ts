import { createStore, type StoreApi } from 'zustand/vanilla';
import { ALL_TIME } from '../../domain/scores/boardIds.ts';

/** The address of the board that was open last. The players' pages lead back to it. */
export function createLastBoardStore(): StoreApi<string> {
  return createStore<string>(() => ALL_TIME);
}
