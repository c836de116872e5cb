import { createStore, type StoreApi } from 'zustand/vanilla';
import type { FieldId } from '../../domain/pizza/fields.ts';
import { isSamePlan, toQuery } from '../../domain/pizza/link.ts';
import {
  DEFAULT_PLAN,
  withBought,
  withoutOwnLine,
  withOwnLine,
  withOwnLineTicked,
  withSuggestedPizzas,
  withText,
  type Grocery,
  type OwnLineProblem,
  type Plan,
} from '../../domain/pizza/plan.ts';
import { NOTHING_SAVED, PIZZA_FORMAT, type SavedPlans } from '../../domain/pizza/savedPlan.ts';
import {
  openPlan,
  withEdit,
  withFreshPlan,
  withLinkKept,
  withPreviousPlan,
  withSaved,
  type LinkProblem,
  type OpenPlan,
} from '../../domain/pizza/openPlan.ts';
import { withGroceryTicked } from '../../domain/pizza/shopping.ts';
import { problemOf } from '../../domain/result.ts';
import type { Stop } from '../ports.ts';
import type { LocalStore } from '../storage/localStore.ts';

/** The browser's address, while the pizza panel is open. */
export interface PlanAddress {
  /** The query of the link that was opened. Empty if the address stands for the saved plan. */
  readonly link: () => string;
  /** Puts a plan in the address. The saved plan is put there only to be copied: `link` ignores it. */
  readonly show: (query: string, isSavedPlan: boolean) => void;
  readonly onChange: (listener: () => void) => Stop;
}

type UndoableAction =
  | { readonly kind: 'start-over' | 'keep' | 'restore' }
  | { readonly kind: 'remove-line'; readonly text: string };

type Choices = Pick<Plan, 'name' | 'mode' | 'appetite' | 'units' | 'eatingAt' | 'chosenRow'>;

export interface PizzaState extends OpenPlan {
  readonly linkProblem: LinkProblem | undefined;
  /** What `undo` would take back. Any further change, here or in another tab, clears it. */
  readonly lastAction: (UndoableAction & { readonly before: OpenPlan }) | undefined;

  /** Follows the address and other tabs, until stopped. */
  readonly connect: () => Stop;
  /** Takes text as `toStoredText` gives it. */
  readonly type: (id: FieldId, text: string) => void;
  readonly choose: (choices: Partial<Choices>) => void;
  readonly suggestPizzas: () => void;
  readonly tickGrocery: (grocery: Grocery, ticked: boolean) => void;
  readonly forgetBought: (grocery: Grocery) => void;
  readonly addLine: (text: string) => OwnLineProblem | undefined;
  readonly tickLine: (text: string, ticked: boolean) => void;
  readonly removeLine: (text: string) => void;
  readonly startOver: () => void;
  /** Makes the plan from a link the saved one. */
  readonly keep: () => void;
  /** Swaps the saved plan and the previous one. */
  readonly restorePrevious: () => void;
  readonly undo: () => void;
}

const NO_NOTICES = { linkProblem: undefined, lastAction: undefined };

export function createPizzaStore(
  localStore: LocalStore,
  address: PlanAddress,
): StoreApi<PizzaState> {
  const { load, save, onChange } = localStore.getState();
  const loadSaved = (): SavedPlans => load(PIZZA_FORMAT) ?? NOTHING_SAVED;
  const isSavingFailing = (): boolean => localStore.getState().problems.has(PIZZA_FORMAT.key);

  return createStore<PizzaState>((set, get) => {
    function updateAddress(): void {
      const { plan, link } = get();
      // While saving fails, only the address can carry the plan over a reload.
      address.show(toQuery(plan), link === null && !isSavingFailing());
    }

    function followAddress(): void {
      set({ ...NO_NOTICES, ...openPlan(address.link(), loadSaved()) });
      if (get().link === null && !get().linkProblem) updateAddress();
    }

    function followStorage(): void {
      const saved = loadSaved();
      if (JSON.stringify(saved) === JSON.stringify(get().saved)) return;
      set({ ...NO_NOTICES, ...withSaved(get(), saved) });
      updateAddress();
    }

    /** Reads storage afresh, so that a tab which missed a change cannot write over it. */
    function latest(): OpenPlan {
      followStorage();
      const { plan, link, saved } = get();
      return { plan, link, saved };
    }

    function commit(next: OpenPlan, lastAction?: PizzaState['lastAction']): void {
      save(PIZZA_FORMAT, next.saved);
      set({ ...NO_NOTICES, ...next, saved: loadSaved(), lastAction });
      updateAddress();
    }

    function edit(change: (plan: Plan) => Plan, action?: UndoableAction): void {
      const before = latest();
      commit(withEdit(before, change(before.plan)), action && { ...action, before });
    }

    return {
      ...NO_NOTICES,
      ...openPlan(address.link(), loadSaved()),
      connect() {
        followAddress();
        const stops = [address.onChange(followAddress), onChange(PIZZA_FORMAT, followStorage)];
        return () => stops.forEach((stop) => stop());
      },
      type: (id, text) => edit((plan) => withText(plan, id, text)),
      choose: (choices) => edit((plan) => ({ ...plan, ...choices })),
      suggestPizzas: () => edit(withSuggestedPizzas),
      tickGrocery: (grocery, ticked) => edit((plan) => withGroceryTicked(plan, grocery, ticked)),
      forgetBought: (grocery) => edit((plan) => withBought(plan, grocery, [])),
      addLine(text) {
        const longer = withOwnLine(latest().plan, text);
        if (longer.ok) edit(() => longer.value);
        return problemOf(longer);
      },
      tickLine: (text, ticked) => edit((plan) => withOwnLineTicked(plan, text, ticked)),
      removeLine: (text) =>
        edit((plan) => withoutOwnLine(plan, text), { kind: 'remove-line', text }),
      startOver() {
        const before = latest();
        // A second press must not replace what Undo would bring back.
        if (isSamePlan(before.plan, DEFAULT_PLAN)) return;
        commit(withFreshPlan(before), { kind: 'start-over', before });
      },
      keep() {
        const before = latest();
        if (before.link === null) return;
        commit(withLinkKept(before), { kind: 'keep', before });
        // If saving failed, nothing was replaced, and the shell says why.
        if (isSavingFailing()) set(NO_NOTICES);
      },
      restorePrevious() {
        const before = latest();
        if (before.saved.previous) commit(withPreviousPlan(before), { kind: 'restore', before });
      },
      undo() {
        followStorage();
        const { lastAction } = get();
        if (lastAction) commit(lastAction.before);
      },
    };
  });
}
