import { createStore, type StoreApi } from 'zustand/vanilla';
import { isSamePlan, toQuery } from '../../domain/pizza/link.ts';
import { DEFAULT_PLAN, type Plan } from '../../domain/pizza/plan.ts';
import {
  openPlan,
  withEdit,
  withFreshPlan,
  withLinkKept,
  withPlanOpened,
  withRecent,
  type LinkProblem,
  type OpenPlan,
  type RecentPlan,
} from '../../domain/pizza/recentPlans.ts';
import { PIZZA_FORMAT } from '../../domain/pizza/savedPlan.ts';
import type { Stop } from '../ports.ts';
import type { LocalStore } from '../storage/localStore.ts';

export const TABS = ['plan', 'shop', 'bake'] as const;

export type Tab = (typeof TABS)[number];

/** The browser's address, while the pizza panel is open. */
export interface PlanAddress {
  /** The query of the link that was opened. Empty if the address stands for one's own plan. */
  readonly link: () => string;
  readonly tab: () => Tab;
  /** Puts a plan in the address. One's own is put there only to be copied: `link` ignores it. */
  readonly show: (query: string, isOwn: boolean, tab: Tab) => void;
  readonly onChange: (listener: () => void) => Stop;
}

type UndoableAction =
  | { readonly kind: 'start-over' | 'keep' }
  | { readonly kind: 'remove-line'; readonly text: string };

export interface PizzaState extends OpenPlan {
  readonly tab: Tab;
  readonly linkProblem: LinkProblem | undefined;
  /** What `undo` would take back. Any further change, here or in another tab, clears it. */
  readonly lastAction: (UndoableAction & { readonly before: OpenPlan }) | undefined;

  /** Follows the address and other tabs, until stopped. */
  readonly connect: () => Stop;
  readonly showTab: (tab: Tab) => void;
  /** `change` is given the latest plan, which another tab may have saved a moment ago. */
  readonly edit: (change: (plan: Plan) => Plan, action?: UndoableAction) => void;
  readonly choose: (choices: Partial<Plan>) => void;
  readonly startOver: () => void;
  /** Makes the plan from a link one's own. */
  readonly keep: () => void;
  readonly open: (chosen: RecentPlan) => void;
  readonly undo: () => void;
}

const NO_NOTICES = { linkProblem: undefined, lastAction: undefined };

export function createPizzaStore(
  localStore: LocalStore,
  address: PlanAddress,
): StoreApi<PizzaState> {
  const { load, save, onChange } = localStore.getState();
  const loadRecent = (): readonly RecentPlan[] => load(PIZZA_FORMAT) ?? [];
  const isSavingFailing = (): boolean => localStore.getState().problems.has(PIZZA_FORMAT.key);

  return createStore<PizzaState>((set, get) => {
    function show(changes: Partial<PizzaState>): void {
      set(changes);
      const { plan, isOwn, tab } = get();
      // While saving fails, only the address can carry the plan over a reload.
      address.show(toQuery(plan), isOwn && !isSavingFailing(), tab);
    }

    function followAddress(): void {
      set({ ...NO_NOTICES, ...openPlan(address.link(), loadRecent()), tab: address.tab() });
      if (get().isOwn && !get().linkProblem) show({});
    }

    /** Reads storage afresh, so that a tab which missed a change cannot write over it. */
    function latest(): OpenPlan {
      const { plan, link, isOwn, recent } = get();
      const shown = { plan, link, isOwn, recent };
      const saved = loadRecent();
      if (JSON.stringify(saved) === JSON.stringify(recent)) return shown;
      const next = withRecent(shown, saved);
      show({ ...NO_NOTICES, ...next });
      return next;
    }

    function commit(next: OpenPlan, lastAction?: PizzaState['lastAction']): void {
      save(PIZZA_FORMAT, next.recent);
      show({ ...NO_NOTICES, ...next, recent: loadRecent(), lastAction });
    }

    return {
      ...NO_NOTICES,
      ...openPlan(address.link(), loadRecent()),
      tab: address.tab(),
      connect() {
        followAddress();
        const stops = [address.onChange(followAddress), onChange(PIZZA_FORMAT, latest)];
        return () => stops.forEach((stop) => stop());
      },
      showTab: (tab) => show({ tab }),
      edit(change, action) {
        const before = latest();
        commit(withEdit(before, change(before.plan)), action && { ...action, before });
      },
      choose: (choices) => get().edit((plan) => ({ ...plan, ...choices })),
      startOver() {
        const before = latest();
        // A second press must not replace what Undo would bring back.
        if (isSamePlan(before.plan, DEFAULT_PLAN)) return;
        set({ tab: 'plan' });
        commit(withFreshPlan(before), { kind: 'start-over', before });
      },
      keep() {
        const before = latest();
        if (before.isOwn) return;
        commit(withLinkKept(before), { kind: 'keep', before });
        // If saving failed, nothing was kept, and the shell says why.
        if (isSavingFailing()) set(NO_NOTICES);
      },
      open: (chosen) => commit(withPlanOpened(chosen, latest().recent)),
      undo() {
        latest();
        const { lastAction } = get();
        if (lastAction) commit(lastAction.before);
      },
    };
  });
}
