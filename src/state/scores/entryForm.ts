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

const slipSchema = v.object({
  ...draftSchema.entries,
  id: idSchema,
  board: idSchema,
  rule: ruleSchema,
});

/** An entry that could not be read. It is held on screen to be mended, while typing goes on. */
export type Slip = v.InferOutput<typeof slipSchema>;

const schema = v.object({
  name: v.string(),
  /** By `valueKey`. A name follows to another board, but a number might mean something else there. */
  values: v.record(v.string(), v.string()),
  slips: v.array(slipSchema),
  /** Scores that version 1 of this format still held. They go to the outbox at once. */
  unsaved: v.optional(v.array(v.object({ id: idSchema, intent: scoreIntentSchema }))),
});

type Typed = v.InferOutput<typeof schema>;

/** What has been typed outlives a reload. */
const FORM_FORMAT: Format<Typed> = {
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

interface EntryFormState extends Omit<Typed, 'unsaved'> {
  /** Problems show only after an attempt, so that a field is not called wrong while it is being typed. */
  readonly showsProblems: boolean;
  readonly type: (board: Board, change: Partial<Draft>) => void;
  /** Takes the draft and empties the form at once, or shows what is wrong with it. Returns the field to type in next. */
  readonly take: (board: Board, side: Side) => keyof Draft;
  /** Empties the form, and holds its draft as a slip. */
  readonly setAside: (board: Board) => void;
  readonly mend: (slip: Slip, change: Partial<Draft>) => void;
  /** Does nothing while the slip still cannot be read. */
  readonly takeSlip: (slip: Slip) => void;
  readonly dropSlip: (slip: Slip) => void;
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
  const { unsaved = [], ...saved } = tab.load(FORM_FORMAT) ?? { name: '', values: {}, slips: [] };
  for (const { id, intent } of unsaved) void post(id, intent, 'attendant');
  void platform.database.askToPersist();

  /** Posts the entry if it can be read, and says whether it could. */
  function send({ id, board, rule, ...typed }: Slip, side: Side): boolean {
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
    const slipOf = (board: Board): Slip => ({
      ...draftOn(board, get()),
      id: platform.newId(),
      board: board.id,
      rule: board.rule,
    });
    // Numbers that were left on other boards go with their name, or the next player there could get them.
    const empty = (): void => set({ name: '', values: {}, showsProblems: false });

    return {
      ...saved,
      showsProblems: false,

      type(board, change) {
        const { name, value } = { ...draftOn(board, get()), ...change };
        set({ name, values: { ...get().values, [valueKey(board)]: value } });
      },

      take(board, side) {
        const slip = slipOf(board);
        if (send(slip, side)) {
          empty();
          return 'name';
        }
        // An empty form is no mistake: it is what the second half of a double click finds.
        set({ showsProblems: slip.name + slip.value !== '' });
        return readName(slip.name).ok ? 'value' : 'name';
      },

      setAside(board) {
        const slip = slipOf(board);
        // A number that was typed in place of a name is a score that lacks its player.
        const lacksName = slip.value.trim() === '' && readValue(slip.rule, slip.name).ok;
        set({
          slips: [...get().slips, lacksName ? { ...slip, name: '', value: slip.name } : slip],
        });
        empty();
      },

      mend: ({ id }, change) =>
        set({ slips: get().slips.map((each) => (each.id === id ? { ...each, ...change } : each)) }),
      takeSlip: (slip) => send(slip, 'attendant') && get().dropSlip(slip),
      dropSlip: ({ id }) => set({ slips: get().slips.filter((each) => each.id !== id) }),
    };
  });

  function save(): void {
    const { name, values, slips } = store.getState();
    tab.save(FORM_FORMAT, { name, values, slips });
  }
  store.subscribe(save);
  save();
  return store;
}

function valueKey(board: Board): string {
  return `${addressOf(board)} ${board.rule}`;
}
