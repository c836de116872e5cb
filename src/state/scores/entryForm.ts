import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Format } from '../../domain/saved.ts';
import type { Board } from '../../domain/scores/hall.ts';
import { scoreIntentSchema } from '../../domain/scores/intents.ts';
import { readName } from '../../domain/scores/names.ts';
import { readValue } from '../../domain/scores/rules.ts';
import { idSchema } from '../../domain/scores/schemas.ts';
import type { Side } from '../../domain/sharing/roles.ts';
import type { Services } from '../services.ts';
import { createLocalStore } from '../storage/localStore.ts';
import { createOutbox } from './outbox.ts';

export interface Draft {
  readonly name: string;
  readonly value: string;
}

interface EntryFormState {
  readonly draft: Draft;
  /** Problems show only after an attempt, so that a field is not called wrong while it is being typed. */
  readonly showsProblems: boolean;
  readonly type: (change: Partial<Draft>) => void;
  /** Takes the draft and empties the form at once. Returns the field to type in next. */
  readonly take: (board: Board, role: Side) => keyof Draft;
}

const EMPTY: Draft = { name: '', value: '' };

/** The draft outlives a reload. `unsaved` holds scores that the release before left in this tab. */
const FORM_FORMAT = {
  key: 'entry-form',
  version: 1,
  schema: v.object({
    draft: v.object({ name: v.string(), value: v.string() }),
    unsaved: v.optional(v.array(v.object({ id: idSchema, intent: scoreIntentSchema }))),
  }),
} satisfies Format<unknown>;

export function createEntryFormStore({ platform, feature }: Services): StoreApi<EntryFormState> {
  const tab = createLocalStore(platform.tabStorage).getState();
  const { post } = feature(createOutbox).getState();
  const saved = tab.load(FORM_FORMAT);
  for (const { id, intent } of saved?.unsaved ?? []) void post(id, intent, 'attendant');
  void platform.database.askToPersist();

  const store = createStore<EntryFormState>((set, get) => ({
    draft: saved?.draft ?? EMPTY,
    showsProblems: false,
    type: (change) => set({ draft: { ...get().draft, ...change } }),

    take({ id: board, rule }, role) {
      const { draft } = get();
      const name = readName(draft.name);
      const value = readValue(rule, draft.value);
      if (!name.ok || !value.ok) {
        // An empty form is no mistake: it is what the second half of a double click finds.
        set({ showsProblems: draft.name + draft.value !== '' });
        return name.ok ? 'value' : 'name';
      }
      void post(
        platform.newId(),
        { kind: 'score', board, name: name.value, value: value.value, rule },
        role,
      );
      set({ draft: EMPTY, showsProblems: false });
      return 'name';
    },
  }));

  const save = (): boolean => tab.save(FORM_FORMAT, { draft: store.getState().draft });
  store.subscribe(save);
  save();
  return store;
}
