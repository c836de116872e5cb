import { createContext, use } from 'react';
import type { Values } from '../../domain/pizza/form.ts';
import type { Party } from '../../domain/pizza/party.ts';
import type { PizzaState } from '../../state/pizza/pizza.ts';

/** The form, and all that follows from it, worked out once for the whole panel. */
export interface Plan extends PizzaState {
  readonly values: Values;
  readonly party: Party;
  /** The address that carries the form. */
  readonly address: string;
}

export const PlanContext = createContext<Plan | null>(null);

export function usePlan(): Plan {
  const plan = use(PlanContext);
  if (!plan) throw new Error('Rendered outside <PizzaPanel>');
  return plan;
}
