import { createStore, type StoreApi } from 'zustand/vanilla';
import type { DecimalMark } from '../../domain/numbers.ts';
import {
  UNTOUCHED_FORM,
  withOtherMark,
  type FieldId,
  type PizzaForm,
} from '../../domain/pizza/form.ts';
import { fromQuery, toQuery, type LinkProblem } from '../../domain/pizza/link.ts';
import { PIZZA_FORMAT } from '../../domain/pizza/savedPlan.ts';
import type { Stop } from '../ports.ts';
import type { Services } from '../services.ts';

export interface PizzaState {
  readonly form: PizzaForm;
  readonly linkProblem: LinkProblem | undefined;
  /** Takes the form from an address. A friend's link replaces the saved plan only once it is edited. */
  readonly open: (query: string) => void;
  /** Keeps `1,250` meaning what it did when the language, and so the decimal mark, changes. */
  readonly followLanguage: () => Stop;
  readonly type: (id: FieldId, text: string) => void;
  readonly choose: (choices: Partial<Pick<PizzaForm, 'units' | 'base'>>) => void;
}

type PizzaStore = StoreApi<PizzaState>;

export function createPizzaStore(
  { localStore, language }: Services,
  firstQuery: string,
): PizzaStore {
  const { load, save } = localStore.getState();
  const mark = (): DecimalMark => language.getState().messages.format.decimalMark;
  let ownQuery = load(PIZZA_FORMAT);

  const store = createStore<PizzaState>((set, get) => {
    function edit(changes: Partial<PizzaForm>): void {
      const form = { ...get().form, ...changes };
      ownQuery = toQuery(form, mark());
      set({ form, linkProblem: undefined });
      save(PIZZA_FORMAT, ownQuery);
    }

    return {
      form: (ownQuery && fromQuery(ownQuery, mark()).form) || UNTOUCHED_FORM,
      linkProblem: undefined,
      open(query) {
        if (query === '' || query === toQuery(get().form, mark())) return;
        const { form = get().form, problem } = fromQuery(query, mark());
        // One's own half-typed value is marked in its field, and is no damaged link.
        set({ form, linkProblem: query === ownQuery ? undefined : problem });
      },
      followLanguage: () =>
        language.subscribe((_, before) => {
          const oldMark = before.messages.format.decimalMark;
          if (oldMark !== mark()) set({ form: withOtherMark(get().form) });
        }),
      type(id, text) {
        const { entries, units } = get().form;
        edit({ entries: { ...entries, [id]: { text, typedIn: units } } });
      },
      choose: edit,
    };
  });

  store.getState().open(firstQuery);
  return store;
}
