import { createContext, use } from 'react';
import type { Party } from '../../domain/pizza/party.ts';
import type { PizzaState } from '../../state/pizza/pizza.ts';

export const PlanContext = createContext<(PizzaState & { readonly party: Party }) | null>(null);

/** The store's state and intents, with the party that follows from the plan. */
export function usePlan(): PizzaState & { readonly party: Party } {
  const state = use(PlanContext);
  if (!state) throw new Error('Rendered outside <PizzaPanel>');
  return state;
}
