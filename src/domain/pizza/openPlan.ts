import { fromQuery, isSamePlan, toQuery, type LinkRefusal, type OpenedLink } from './link.ts';
import { DEFAULT_PLAN, type Plan } from './plan.ts';
import { withPlanReplaced, type SavedPlans } from './savedPlan.ts';
import { findUsedLink, withRememberedTicks, withUsedLink } from './usedLinks.ts';

/** The plan on screen, which is either the saved one or one from a link, and all that is saved. */
export interface OpenPlan {
  readonly plan: Plan;
  /** The query of the link as it first arrived. Null for the saved plan. */
  readonly link: string | null;
  readonly saved: SavedPlans;
}

export type LinkProblem =
  { readonly kind: LinkRefusal } | ({ readonly kind: 'damaged' } & Omit<OpenedLink, 'plan'>);

/** The saved plan opens for an empty query, for a refused link, and for a link that says the same. */
export function openPlan(
  query: string,
  saved: SavedPlans,
): OpenPlan & { linkProblem?: LinkProblem } {
  if (query === '') return ownPlan(saved);
  const opened = fromQuery(query);
  if (!opened.ok) return { ...ownPlan(saved), linkProblem: { kind: opened.problem } };

  const { plan: sent, unreadable, isCutShort } = opened.value;
  const link = findUsedLink(saved.links, sent)?.opened ?? toQuery(sent);
  const plan = withRememberedTicks(sent, saved.links, link);
  if (!isCutShort && isSamePlan(plan, saved.plan)) return ownPlan(saved);
  if (!isCutShort && unreadable.length === 0) return { plan, link, saved };
  return { plan, link, saved, linkProblem: { kind: 'damaged', unreadable, isCutShort } };
}

/** Takes over what another tab has saved. */
export function withSaved({ plan, link }: OpenPlan, saved: SavedPlans): OpenPlan {
  if (link === null) return ownPlan(saved);
  return { plan: withRememberedTicks(plan, saved.links, link), link, saved };
}

export function withEdit({ link, saved }: OpenPlan, plan: Plan): OpenPlan {
  // A plan that was kept still belongs to its link, which people open again in the shop.
  const origin = link ?? saved.links.find(({ latest }) => latest === toQuery(saved.plan))?.opened;
  const links = origin === undefined ? saved.links : withUsedLink(saved.links, origin, plan);
  return { plan, link, saved: { ...saved, plan: link === null ? plan : saved.plan, links } };
}

/** Starting over on a link leaves the saved plan alone, and the link keeps its ticks. */
export function withFreshPlan({ link, saved }: OpenPlan): OpenPlan {
  if (link === null) return ownPlan(withPlanReplaced(saved, DEFAULT_PLAN));
  const blank = toQuery(DEFAULT_PLAN);
  const links = saved.links.filter(({ opened }) => opened !== blank);
  return { plan: DEFAULT_PLAN, link: blank, saved: { ...saved, links } };
}

export function withLinkKept(open: OpenPlan): OpenPlan {
  return ownPlan(withPlanReplaced(withEdit(open, open.plan).saved, open.plan));
}

export function withPreviousPlan({ saved }: OpenPlan): OpenPlan {
  return ownPlan(withPlanReplaced(saved, saved.previous ?? saved.plan));
}

function ownPlan(saved: SavedPlans): OpenPlan {
  return { plan: saved.plan, link: null, saved };
}
