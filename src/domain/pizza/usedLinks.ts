import { fromQuery, toQuery } from './link.ts';
import { withOwnLine, type Plan } from './plan.ts';

const MAX_USED_LINKS = 10;

/** A link whose plan was changed on this device, kept so that its ticks are there the next time. */
export interface UsedLink {
  /** The query of the plan as it arrived. */
  readonly opened: string;
  /** The query of the plan after its last change, ticks included. */
  readonly latest: string;
}

/** The link that this plan arrived as, or grew out of. */
export function findUsedLink(links: readonly UsedLink[], plan: Plan): UsedLink | undefined {
  const query = toQuery(plan);
  return links.find(({ opened, latest }) => opened === query || latest === query);
}

/** Puts the link first, so that the one unused for longest is the one to be forgotten. */
export function withUsedLink(links: readonly UsedLink[], opened: string, plan: Plan): UsedLink[] {
  const others = links.filter((link) => link.opened !== opened);
  return [{ opened, latest: toQuery(plan) }, ...others].slice(0, MAX_USED_LINKS);
}

/**
 * The plan with the ticks and added lines that its link was last left with. Other changes are not
 * brought back, so that a link always opens with the numbers that its sender saw.
 */
export function withRememberedTicks(plan: Plan, links: readonly UsedLink[], opened: string): Plan {
  const used = links.find((link) => link.opened === opened);
  const latest = used && fromQuery(used.latest);
  if (!latest?.ok) return plan;
  const { bought, ownLines } = latest.value.plan;
  return plan.ownLines.reduce<Plan>(
    (merged, { text, ticked }) => {
      const longer = withOwnLine(merged, text, ticked);
      return longer.ok ? longer.value : merged;
    },
    { ...plan, bought, ownLines },
  );
}
