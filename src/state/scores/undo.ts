import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Step, UndoView } from '../../ledger/view.ts';
import type { ChangesStore } from './changes.ts';

/** A step that has been clicked, with the id of the void that is being saved for it. */
type Taken = Step & { readonly id: string };

interface UndoState {
  readonly onTheirWay: readonly Taken[];
  /** Undoes or redoes. */
  readonly take: (step: Step) => Promise<void>;
}

export function createUndoStore(changes: ChangesStore, newId: () => string): StoreApi<UndoState> {
  return createStore<UndoState>((set, get) => ({
    onTheirWay: [],
    async take(step) {
      const taken = { ...step, id: newId() };
      set({ onTheirWay: [...get().onTheirWay, taken] });
      await changes.getState().send({ kind: 'void', entry: step.target }, taken.id);
      set({ onTheirWay: get().onTheirWay.filter((each) => each !== taken) });
    },
  }));
}

/** The steps as they will be once those on their way are saved, so that quick clicks each count. */
export function stepsAfter(saved: UndoView, onTheirWay: readonly Taken[]): UndoView {
  return onTheirWay.reduce(({ undo, redo }, { id, target, line }) => {
    const change = line.entry.id;
    const others = (steps: readonly Step[]): Step[] =>
      steps.filter((step) => step.line.entry.id !== change);
    return target === change
      ? { undo: others(undo), redo: [{ target: id, line }, ...others(redo)] }
      : { undo: [{ target: change, line }, ...others(undo)], redo: others(redo) };
  }, saved);
}
