import { createStore, type StoreApi } from 'zustand/vanilla';
import type { FieldId } from '../../domain/pizza/fields.ts';
import {
  fromQuery,
  isSamePlan,
  toQuery,
  type LinkRefusal,
  type OpenedLink,
} from '../../domain/pizza/link.ts';
import {
  DEFAULT_PLAN,
  followingHeadCount,
  withBought,
  withoutOwnLine,
  withOwnLine,
  withOwnLineTicked,
  withText,
  type Grocery,
  type OwnLineProblem,
  type Plan,
} from '../../domain/pizza/plan.ts';
import { PIZZA_FORMAT } from '../../domain/pizza/savedPlan.ts';
import { problemOf } from '../../domain/result.ts';
import type { Stop } from '../ports.ts';
import type { LocalStore } from '../storage/localStore.ts';

/** The saved plan lives in storage alone. A plan from a link lives in the address alone. */
type Source = 'saved' | 'link';

/** The browser's address, while the pizza panel is open. */
export interface PlanAddress {
  /** The query of the link that was opened. Empty if the address stands for the saved plan. */
  readonly link: () => string;
  /** The saved plan is shown only for people to copy: `link` never reads that copy back. */
  readonly show: (query: string, isSavedPlan: boolean) => void;
  readonly onChange: (listener: () => void) => Stop;
}

export type LinkProblem =
  { readonly kind: LinkRefusal } | ({ readonly kind: 'damaged' } & Omit<OpenedLink, 'plan'>);

interface Shown {
  readonly plan: Plan;
  readonly source: Source;
  readonly linkProblem: LinkProblem | undefined;
  /** The plan that was last replaced whole. It can be brought back until the next change. */
  readonly replaced: { readonly plan: Plan; readonly by: 'start-over' | 'keep' } | undefined;
}

type Choices = Pick<Plan, 'name' | 'mode' | 'appetite' | 'units' | 'chosenRow'>;

export interface PizzaState extends Shown {
  /** Follows the address and other tabs, until stopped. */
  readonly connect: () => Stop;
  /** Takes text as `toStoredText` gives it. */
  readonly type: (id: FieldId, text: string) => void;
  readonly choose: (choices: Partial<Choices>) => void;
  readonly followHeadCount: () => void;
  readonly setBought: (grocery: Grocery, amount: number) => void;
  readonly addLine: (text: string) => OwnLineProblem | undefined;
  readonly tickLine: (text: string, ticked: boolean) => void;
  readonly removeLine: (text: string) => void;
  readonly startOver: () => void;
  /** Makes the plan from a link the saved one. */
  readonly keep: () => void;
  readonly undo: () => void;
}

const NO_NOTICES = { linkProblem: undefined, replaced: undefined };

export function createPizzaStore(
  localStore: LocalStore,
  address: PlanAddress,
): StoreApi<PizzaState> {
  const { load, save, onChange } = localStore.getState();
  const savedPlan = (): Plan => load(PIZZA_FORMAT) ?? DEFAULT_PLAN;
  const isSavingFailing = (): boolean => localStore.getState().problems.has(PIZZA_FORMAT.key);

  return createStore<PizzaState>((set, get) => {
    /** Reads storage afresh, so that a tab which missed a change cannot write over it. */
    const latest = (): Plan => (get().source === 'saved' ? savedPlan() : get().plan);

    function updateAddress(): void {
      const { plan, source } = get();
      // While saving fails, only the address can carry the plan over a reload.
      address.show(toQuery(plan), source === 'saved' && !isSavingFailing());
    }

    function commit(plan: Plan, source: Source, replaced?: Shown['replaced']): void {
      if (source === 'saved') save(PIZZA_FORMAT, plan);
      set({ ...NO_NOTICES, plan, source, replaced });
      updateAddress();
    }

    const edit = (change: (plan: Plan) => Plan): void => commit(change(latest()), get().source);

    function followAddress(): void {
      set(planAt(address.link(), savedPlan()));
      if (get().source === 'saved' && !get().linkProblem) updateAddress();
    }

    function followStorage(): void {
      const plan = latest();
      if (isSamePlan(plan, get().plan)) return;
      set({ ...NO_NOTICES, plan });
      updateAddress();
    }

    return {
      ...planAt(address.link(), savedPlan()),
      connect() {
        followAddress();
        const stops = [address.onChange(followAddress), onChange(PIZZA_FORMAT, followStorage)];
        return () => stops.forEach((stop) => stop());
      },
      type: (id, text) => edit((plan) => withText(plan, id, text)),
      choose: (choices) => edit((plan) => ({ ...plan, ...choices })),
      followHeadCount: () => edit(followingHeadCount),
      setBought: (grocery, amount) => edit((plan) => withBought(plan, grocery, amount)),
      addLine(text) {
        const longer = withOwnLine(latest(), text);
        if (longer.ok) commit(longer.value, get().source);
        return problemOf(longer);
      },
      tickLine: (text, ticked) => edit((plan) => withOwnLineTicked(plan, text, ticked)),
      removeLine: (text) => edit((plan) => withoutOwnLine(plan, text)),
      startOver() {
        const plan = latest();
        // A second press must not replace what Undo would bring back.
        if (isSamePlan(plan, DEFAULT_PLAN)) return;
        commit(DEFAULT_PLAN, get().source, { plan, by: 'start-over' });
      },
      keep() {
        if (get().source !== 'link') return;
        commit(get().plan, 'saved', { plan: savedPlan(), by: 'keep' });
        // Nothing was replaced, and the shell says why.
        if (isSavingFailing()) set(NO_NOTICES);
      },
      undo() {
        followStorage();
        const { plan, replaced, source } = get();
        if (replaced?.by === 'start-over') commit(replaced.plan, source);
        if (replaced?.by === 'keep') {
          save(PIZZA_FORMAT, replaced.plan);
          commit(plan, 'link');
        }
      },
    };
  });
}

function planAt(query: string, saved: Plan): Shown {
  const own: Shown = { ...NO_NOTICES, plan: saved, source: 'saved' };
  if (query === '') return own;
  const link = fromQuery(query);
  if (!link.ok) return { ...own, linkProblem: { kind: link.problem } };

  const { plan, unreadable, isCutShort } = link.value;
  if (!isCutShort && isSamePlan(plan, saved)) return own;
  const isDamaged = isCutShort || unreadable.length > 0;
  const linkProblem = isDamaged
    ? ({ kind: 'damaged', unreadable, isCutShort } as const)
    : undefined;
  return { ...NO_NOTICES, plan, source: 'link', linkProblem };
}
