import { TABS, type PlanAddress } from '../../state/pizza/pizza.ts';
import { ADDRESSES, currentAddress, isAt } from '../routes.ts';

export function planHash(query: string): string {
  return `${ADDRESSES.pizza}?${query}`;
}

export const planAddress: PlanAddress = {
  link: () => currentAddress().replace(/^[^?]*\??/, ''),

  tab: () => TABS.find((tab) => tab === history.state?.tab) ?? 'plan',

  show(query, isOwn, tab) {
    if (!isAt('pizza')) return;
    try {
      // The state stays with the history entry, so Back and a reload open the same plan and tab.
      const standsFor = isOwn ? ADDRESSES.pizza : undefined;
      history.replaceState({ standsFor, tab }, '', planHash(query));
    } catch {
      // Safari refuses a burst of calls, as from a held key. The next change catches up.
    }
  },

  onChange(listener) {
    const onNavigation = (): void => {
      if (isAt('pizza')) listener();
    };
    // Unlike `hashchange`, this also fires between two history entries with the same address.
    window.addEventListener('popstate', onNavigation);
    return () => window.removeEventListener('popstate', onNavigation);
  },
};
