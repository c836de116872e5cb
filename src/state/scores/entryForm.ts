import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Format } from '../../domain/saved.ts';
import type { Board } from '../../domain/scores/hall.ts';
import { isSameScore, scoreIntentSchema, type ScoreIntent } from '../../domain/scores/intents.ts';
import { readName } from '../../domain/scores/names.ts';
import { readValue } from '../../domain/scores/rules.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import type { HallProblem } from '../../ledger/outcome.ts';
import type { Services } from '../services.ts';
import { createLocalStore } from '../storage/localStore.ts';

export interface Draft {
  readonly name: string;
  readonly value: string;
}

/** A score that has left the form and is not stored yet. Without a problem, it is on its way. */
export interface Unsaved {
  readonly id: string;
  readonly intent: ScoreIntent;
  readonly problem?: HallProblem;
}

interface EntryFormState {
  readonly draft: Draft;
  /** Only after an attempt, so that a field is not called wrong while it is being typed. */
  readonly showsProblems: boolean;
  readonly unsaved: readonly Unsaved[];
  readonly type: (change: Partial<Draft>) => void;
  /** Takes the draft and empties the form at once. Returns the field to type in next. */
  readonly take: (board: Board) => keyof Draft;
  readonly retry: (entry: Unsaved) => Promise<void>;
  readonly dismiss: (entry: Unsaved) => void;
}

const EMPTY: Draft = { name: '', value: '' };

/** Kept for the tab, so that a reload loses neither. An id makes a second sending harmless. */
const FORM_FORMAT: Format<Pick<EntryFormState, 'draft' | 'unsaved'>> = {
  key: 'entry-form',
  version: 1,
  schema: v.object({
    draft: v.object({ name: v.string(), value: v.string() }),
    unsaved: v.array(v.object({ id: idSchema, intent: scoreIntentSchema })),
  }),
};

export function createEntryFormStore({ ledger, platform }: Services): StoreApi<EntryFormState> {
  const tab = createLocalStore(platform.tabStorage).getState();

  const store = createStore<EntryFormState>((set, get) => {
    const without = (id: string): Unsaved[] => get().unsaved.filter((each) => each.id !== id);

    async function save({ id, intent }: Unsaved): Promise<void> {
      set({ unsaved: [...without(id), { id, intent }] });
      const outcome = await ledger.append(id, intent);
      const failed = outcome.ok ? [] : [{ id, intent, problem: outcome.problem }];
      set({ unsaved: [...without(id), ...failed] });
    }

    return {
      draft: EMPTY,
      unsaved: [],
      ...tab.load(FORM_FORMAT),
      showsProblems: false,
      type: (change) => set({ draft: { ...get().draft, ...change } }),
      retry: save,
      dismiss: ({ id }) => set({ unsaved: without(id) }),

      take(board) {
        const { draft, unsaved } = get();
        const name = readName(draft.name);
        const value = readValue(board.rule, draft.value);
        if (!name.ok || !value.ok) {
          // An empty form is no mistake: it is what the second half of a double click finds.
          set({ showsProblems: draft.name + draft.value !== '' });
          return name.ok ? 'value' : 'name';
        }
        const intent = {
          kind: 'score',
          board: board.id,
          name: name.value,
          value: value.value,
          rule: board.rule,
        } as const;
        // Typing a failed score again is a retry, and must not leave it there to be counted twice.
        const failed = unsaved.find((each) => each.problem && isSameScore(each.intent, intent));
        set({ draft: EMPTY, showsProblems: false });
        void save({ id: failed?.id ?? platform.newId(), intent });
        return 'name';
      },
    };
  });

  void platform.database.askToPersist();
  store.subscribe(({ draft, unsaved }) => tab.save(FORM_FORMAT, { draft, unsaved }));
  const { unsaved, retry } = store.getState();
  for (const entry of unsaved) void retry(entry);
  return store;
}
