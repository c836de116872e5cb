import { fromQuery, isSamePlan, toQuery, type LinkRefusal, type OpenedLink } from './link.ts';
import { DEFAULT_PLAN, withOwnLineIfNew, type Plan } from './plan.ts';

const MAX_RECENT_PLANS = 12;

export interface RecentPlan {
  readonly plan: Plan;
  /** The query of the link that it arrived as, by which that link finds its ticks again. */
  readonly link: string | null;
  /** Made here, or kept. The latest such plan is the one that the panel opens with. */
  readonly isOwn: boolean;
}

/** The plan on screen, and all that is saved, latest first. */
export interface OpenPlan extends RecentPlan {
  readonly recent: readonly RecentPlan[];
}

export type LinkProblem =
  { readonly kind: LinkRefusal } | ({ readonly kind: 'damaged' } & Omit<OpenedLink, 'plan'>);

const BLANK: RecentPlan = { plan: DEFAULT_PLAN, link: null, isOwn: true };

/** One's own plan opens for an empty query, for a refused link, and for a link that says the same. */
export function openPlan(
  query: string,
  recent: readonly RecentPlan[],
): OpenPlan & { linkProblem?: LinkProblem } {
  const own = { ...(recent.find(({ isOwn }) => isOwn) ?? BLANK), recent };
  if (query === '') return own;
  const opened = fromQuery(query);
  if (!opened.ok) return { ...own, linkProblem: { kind: opened.problem } };

  const { plan: sent, unreadable, isCutShort } = opened.value;
  const known = recent.find(({ plan, link }) => link === toQuery(sent) || isSamePlan(plan, sent));
  const plan = known ? withTicksOf(known.plan, sent) : sent;
  if (!isCutShort && isSamePlan(plan, own.plan)) return own;
  const open = { plan, link: known?.link ?? toQuery(sent), isOwn: false, recent };
  if (!isCutShort && unreadable.length === 0) return open;
  return { ...open, linkProblem: { kind: 'damaged', unreadable, isCutShort } };
}

/** Takes over what another tab has saved. */
export function withRecent(open: OpenPlan, recent: readonly RecentPlan[]): OpenPlan {
  if (open.isOwn) return openPlan('', recent);
  const saved = entryOf({ ...open, recent });
  return { ...open, plan: saved ? withTicksOf(saved.plan, open.plan) : open.plan, recent };
}

export function withEdit(open: OpenPlan, plan: Plan): OpenPlan {
  const { link, isOwn, recent } = open;
  return withLatest(
    { plan, link, isOwn },
    recent.filter((each) => each !== entryOf(open)),
  );
}

export function withFreshPlan({ recent }: OpenPlan): OpenPlan {
  return withLatest(BLANK, recent);
}

export function withLinkKept({ plan, link, recent }: OpenPlan): OpenPlan {
  return withPlanOpened({ plan, link, isOwn: true }, recent);
}

export function withPlanOpened(chosen: RecentPlan, recent: readonly RecentPlan[]): OpenPlan {
  const isCopy = ({ plan, isOwn }: RecentPlan): boolean =>
    (chosen.isOwn || !isOwn) && isSamePlan(plan, chosen.plan);
  return withLatest(
    chosen,
    recent.filter((each) => !isCopy(each)),
  );
}

/** The saved plans that are worth opening instead of the one on screen. */
export function otherPlans(open: OpenPlan): RecentPlan[] {
  return open.recent.filter(
    (each) => each !== entryOf(open) && !isSamePlan(each.plan, DEFAULT_PLAN),
  );
}

function entryOf({ link, isOwn, recent }: OpenPlan): RecentPlan | undefined {
  return recent.find((each) => each.isOwn === isOwn && (isOwn || each.link === link));
}

/** In a full list, a friend's plan takes the place of another friend's before that of one's own. */
function withLatest(latest: RecentPlan, earlier: readonly RecentPlan[]): OpenPlan {
  const others = earlier.filter(({ plan }) => !latest.isOwn || !isSamePlan(plan, DEFAULT_PLAN));
  const oldest = latest.isOwn ? -1 : others.findLastIndex(({ isOwn }) => !isOwn);
  const kept = others.length < MAX_RECENT_PLANS ? others : others.toSpliced(oldest, 1);
  return { ...latest, recent: [latest, ...kept] };
}

/** A link always opens with the numbers that its sender saw, but with the ticks and lines added here. */
function withTicksOf({ bought, ownLines }: Plan, sent: Plan): Plan {
  return sent.ownLines.reduce<Plan>(
    (merged, { text, ticked }) => withOwnLineIfNew(merged, text, ticked),
    { ...sent, bought, ownLines },
  );
}
