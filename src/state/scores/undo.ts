import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Step, UndoView } from '../../domain/scores/views/history.ts';
import { appendRequest } from '../../protocol/messages.ts';
import type { ChangesStore } from './changes.ts';

/** A step that has been clicked, with the id of the void that is being saved for it. */
type Taken = Step & { readonly id: string };

interface UndoState {
  readonly pending: readonly Taken[];
  /** Undoes or redoes. */
  readonly take: (step: Step) => Promise<void>;
}

export function createUndoStore(changes: ChangesStore, newId: () => string): StoreApi<UndoState> {
  return createStore<UndoState>((set, get) => ({
    pending: [],
    async take(step) {
      const taken = { ...step, id: newId() };
      set({ pending: [...get().pending, taken] });
      await changes.getState().send(appendRequest(taken.id, { kind: 'void', entry: step.target }));
      set({ pending: get().pending.filter((each) => each !== taken) });
    },
  }));
}

/** The steps as they will be once those on their way are saved, so that quick clicks each count. */
export function stepsAfter(saved: UndoView, pending: readonly Taken[]): UndoView {
  return pending.reduce(({ undo, redo }, { id, target, line }) => {
    const change = line.entry.id;
    const others = (steps: readonly Step[]): Step[] =>
      steps.filter((step) => step.line.entry.id !== change);
    return target === change
      ? { undo: others(undo), redo: [{ target: id, line }, ...others(redo)] }
      : { undo: [{ target: change, line }, ...others(undo)], redo: others(redo) };
  }, saved);
}
