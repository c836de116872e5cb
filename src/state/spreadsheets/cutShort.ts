import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { momentSchema, type Format } from '../../domain/saved.ts';
import type { Services } from '../services.ts';

interface BegunImport {
  readonly at: number;
  /** The id of the import's entry in the ledger. Version 1 did not save it. */
  readonly id: string | null;
}

/** Written just before an import is saved and removed just after, so it outlives only a closed tab. */
export const IMPORTING_FORMAT: Format<BegunImport> = {
  key: 'importing',
  version: 2,
  schema: v.object({ at: momentSchema, id: v.nullable(v.string()) }),
  migrations: {
    1: v.pipe(
      momentSchema,
      v.transform((at) => ({ at, id: null })),
    ),
  },
};

interface CutShortState {
  /** An import whose tab was closed before it could report back. */
  readonly begun: BegunImport | undefined;
  readonly acknowledge: () => void;
}

export function createCutShortStore({ localStore }: Services): StoreApi<CutShortState> {
  const { load, save } = localStore.getState();
  return createStore<CutShortState>((set) => ({
    begun: load(IMPORTING_FORMAT),
    acknowledge() {
      save(IMPORTING_FORMAT, null);
      set({ begun: undefined });
    },
  }));
}
