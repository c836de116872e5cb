import type { ReactNode } from 'react';
import { isSamePlan, toQuery } from '../../domain/pizza/link.ts';
import type { LinkProblem } from '../../domain/pizza/openPlan.ts';
import { DEFAULT_PLAN, type Plan } from '../../domain/pizza/plan.ts';
import type { SavedPlans } from '../../domain/pizza/savedPlan.ts';
import type { Messages } from '../../i18n/messages.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { ignorePointerBriefly } from '../controls/presses.ts';
import { Notice } from '../controls/Notice.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import styles from './PlanNotices.module.css';
import { usePlan } from './usePlan.ts';
import { describeParty, fieldNames } from './wording.ts';

/** Says whose plan this is, what was wrong with its link, and what can be brought back. */
export function PlanNotices({ moveFocus }: { moveFocus: () => void }): ReactNode {
  const words = useMessages();
  const text = words.pizza.plan;
  const { plan, link, saved, linkProblem, lastAction, keep, undo, restorePrevious } = usePlan();
  const replacedBy = lastAction?.kind === 'remove-line' ? undefined : lastAction?.kind;
  const isStartedOver = link === toQuery(DEFAULT_PLAN);
  const previous = link === null && saved.previous && nameOf(saved.previous, words);

  /** These controls vanish when pressed, so the focus must move on, and a double tap must hit nothing. */
  const vanishing = (act?: () => void) => (): void => {
    ignorePointerBriefly();
    moveFocus();
    act?.();
  };

  const linkActions = (
    <>
      <Button look="primary" onClick={vanishing(keep)}>
        {text.keep}
      </Button>
      <LinkButton href={ADDRESSES.pizza} onClick={vanishing()}>
        {text.backToOwn}
      </LinkButton>
    </>
  );
  const undoButton = (
    <Button icon="undo" onClick={vanishing(undo)}>
      {text.undo}
    </Button>
  );

  return (
    <>
      {linkProblem && <Notice tone="bad">{explain(linkProblem, words)}</Notice>}
      {link !== null && (
        <Notice tone="info" actions={linkActions}>
          {!isStartedOver && text.fromLink} {whatKeepDoes(saved, words)}{' '}
          {plan.mode === 'bake' && text.ticksStay}
        </Notice>
      )}
      {replacedBy && (
        <Notice tone="good" actions={undoButton}>
          {text.replaced[replacedBy]} {previous && text.previousIsKept(previous)}
        </Notice>
      )}
      {previous && !replacedBy && (
        <div className={styles.previous}>
          <p className="muted">{text.previous(previous)}</p>
          <Button look="quiet" icon="undo" onClick={vanishing(restorePrevious)}>
            {text.restore}
          </Button>
        </div>
      )}
    </>
  );
}

function nameOf(plan: Plan, words: Messages): string {
  return describeParty(plan, words) || words.pizza.plan.unnamed;
}

function whatKeepDoes({ plan, previous }: SavedPlans, words: Messages): string {
  const text = words.pizza.plan;
  if (isSamePlan(plan, DEFAULT_PLAN)) return text.keepSaves;
  const replaces = text.keepReplaces(nameOf(plan, words));
  return previous ? `${replaces} ${text.keepDrops(nameOf(previous, words))}` : replaces;
}

function explain(problem: LinkProblem, words: Messages): string {
  const text = words.pizza.link;
  if (problem.kind !== 'damaged') return text[problem.kind];
  const names = fieldNames(problem.unreadable, words);
  return [names && text.unreadable(names), problem.isCutShort && text.cutShort]
    .filter(Boolean)
    .join(' ');
}
