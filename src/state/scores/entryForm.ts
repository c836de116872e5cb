import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Format } from '../../domain/saved.ts';
import { addressOf, type Board } from '../../domain/scores/settings.ts';
import { scoreIntentSchema } from '../../domain/scores/intents.ts';
import { readName } from '../../domain/scores/names.ts';
import { readValue } from '../../domain/scores/rules.ts';
import { idSchema, ruleSchema } from '../../domain/scores/schemas.ts';
import type { Side } from '../../domain/sharing/roles.ts';
import type { Services } from '../services.ts';
import { createPhotoStore } from '../sharing/photo.ts';
import { createLocalStore } from '../storage/localStore.ts';
import { createOutbox } from './outbox.ts';

const draftSchema = v.object({ name: v.string(), value: v.string() });

export type Draft = v.InferOutput<typeof draftSchema>;

const invalidDraftSchema = v.object({
  ...draftSchema.entries,
  id: idSchema,
  board: idSchema,
  rule: ruleSchema,
});

/** An entry that could not be read. It is held on screen to be mended, while typing goes on. */
export type InvalidDraft = v.InferOutput<typeof invalidDraftSchema>;

const schema = v.object({
  name: v.string(),
  /** By `valueKey`. A name follows to another board, but a number might mean something else there. */
  values: v.record(v.string(), v.string()),
  /** The invalid drafts. */
  slips: v.array(invalidDraftSchema),
  /** Scores that version 1 of this format still held. They go to the outbox at once. */
  unsaved: v.optional(v.array(v.object({ id: idSchema, intent: scoreIntentSchema }))),
});

type Typed = v.InferOutput<typeof schema>;

/** What has been typed outlives a reload. */
export const FORM_FORMAT: Format<Typed> = {
  key: 'entry-form',
  version: 2,
  schema,
  migrations: {
    1: v.pipe(
      v.looseObject({ draft: draftSchema }),
      v.transform(({ draft: { name, value }, unsaved }) => ({
        name,
        values: { 'all-time total': value },
        slips: [],
        unsaved,
      })),
    ),
  },
};

interface EntryFormState extends Pick<Typed, 'name' | 'values'> {
  readonly invalid: InvalidDraft[];
  /** Problems show only after an attempt, so that a field is not called wrong while it is being typed. */
  readonly showsProblems: boolean;
  readonly type: (board: Board, change: Partial<Draft>) => void;
  /** Takes the draft and empties the form at once, or shows what is wrong with it. Returns the field to type in next. */
  readonly take: (board: Board, side: Side) => keyof Draft;
  /** Empties the form, and holds its draft to be mended. */
  readonly setAside: (board: Board) => void;
  readonly mend: (draft: InvalidDraft, change: Partial<Draft>) => void;
  /** Does nothing while the draft still cannot be read. */
  readonly takeInvalid: (draft: InvalidDraft) => void;
  readonly dropInvalid: (draft: InvalidDraft) => void;
}

export function draftOn(board: Board, { name, values }: Pick<Typed, 'name' | 'values'>): Draft {
  return { name, value: values[valueKey(board)] ?? '' };
}

export function createEntryFormStore({
  platform,
  preferences,
  feature,
}: Services): StoreApi<EntryFormState> {
  const tab = createLocalStore(platform.tabStorage).getState();
  const { post } = feature(createOutbox).getState();
  const {
    unsaved = [],
    slips,
    ...saved
  } = tab.load(FORM_FORMAT) ?? { name: '', values: {}, slips: [] };
  for (const { id, intent } of unsaved) void post(id, intent, 'attendant');
  void platform.database.askToPersist();

  /** Posts the entry if it can be read, and says whether it could. */
  function send({ id, board, rule, ...typed }: InvalidDraft, side: Side): boolean {
    const [name, value] = [readName(typed.name), readValue(rule, typed.value)];
    if (!name.ok || !value.ok) return false;
    const posting = post(
      id,
      { kind: 'score', board, name: name.value, value: value.value, rule },
      side,
    );
    if (side === 'guest') {
      preferences.getState().choose({ playerName: name.value });
      void feature(createPhotoStore).getState().sendWith(id, posting);
    }
    return true;
  }

  const store = createStore<EntryFormState>((set, get) => {
    const draftToSend = (board: Board): InvalidDraft => ({
      ...draftOn(board, get()),
      id: platform.newId(),
      board: board.id,
      rule: board.rule,
    });
    // Numbers that were left on other boards go with their name, or the next player there could get them.
    const empty = (): void => set({ name: '', values: {}, showsProblems: false });

    return {
      ...saved,
      invalid: slips,
      showsProblems: false,

      type(board, change) {
        const { name, value } = { ...draftOn(board, get()), ...change };
        set({ name, values: { ...get().values, [valueKey(board)]: value } });
      },

      take(board, side) {
        const draft = draftToSend(board);
        if (send(draft, side)) {
          empty();
          return 'name';
        }
        // An empty form is no mistake: it is what the second half of a double click finds.
        set({ showsProblems: draft.name + draft.value !== '' });
        return readName(draft.name).ok ? 'value' : 'name';
      },

      setAside(board) {
        const draft = draftToSend(board);
        // A number that was typed in place of a name is a score that lacks its player.
        const lacksName = draft.value.trim() === '' && readValue(draft.rule, draft.name).ok;
        set({
          invalid: [
            ...get().invalid,
            lacksName ? { ...draft, name: '', value: draft.name } : draft,
          ],
        });
        empty();
      },

      mend: ({ id }, change) =>
        set({
          invalid: get().invalid.map((each) => (each.id === id ? { ...each, ...change } : each)),
        }),
      takeInvalid: (draft) => send(draft, 'attendant') && get().dropInvalid(draft),
      dropInvalid: ({ id }) => set({ invalid: get().invalid.filter((each) => each.id !== id) }),
    };
  });

  function save(): void {
    const { name, values, invalid } = store.getState();
    tab.save(FORM_FORMAT, { name, values, slips: invalid });
  }
  store.subscribe(save);
  save();
  return store;
}

function valueKey(board: Board): string {
  return `${addressOf(board)} ${board.rule}`;
}
