import type { ReactNode } from 'react';
import type { LinkProblem } from '../../state/pizza/pizza.ts';
import { Button, LinkButton } from '../controls/Button.tsx';
import { ignorePointerBriefly } from '../controls/ignorePointerBriefly.ts';
import { Notice } from '../controls/Notice.tsx';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import { usePlan } from './usePlan.ts';
import { labelOf, type Words } from './wording.ts';

/** Says whose plan this is, what was wrong with its link, and what can be undone. */
export function PlanNotices(): ReactNode {
  const words = useMessages('pizza');
  const text = words.pizza.plan;
  const { source, linkProblem, replaced, keep, undo } = usePlan();

  const linkActions = (
    <>
      <Button look="primary" onClick={ignoringDoubleTap(keep)}>
        {text.keep}
      </Button>
      <LinkButton href={ADDRESSES.pizza}>{text.backToOwn}</LinkButton>
    </>
  );
  const undoButton = (
    <Button icon="undo" onClick={ignoringDoubleTap(undo)}>
      {text.undo}
    </Button>
  );

  return (
    <>
      {linkProblem && <Notice tone="bad">{explain(linkProblem, words)}</Notice>}
      {source === 'link' && (
        <Notice tone="info" actions={linkActions}>
          {text.notSaved}
        </Notice>
      )}
      {replaced && (
        <Notice tone="good" actions={undoButton}>
          {text.replaced[replaced.by]}
        </Notice>
      )}
    </>
  );
}

/** These buttons vanish when pressed, so a double tap would hit whatever takes their place. */
function ignoringDoubleTap(act: () => void): () => void {
  return () => {
    ignorePointerBriefly();
    act();
  };
}

function explain(problem: LinkProblem, words: Words): string {
  const text = words.pizza.link;
  if (problem.kind !== 'damaged') return text[problem.kind];
  const names = words.format.list(problem.unreadable.map((part) => labelOf(part, words)));
  return [names && text.unreadable(names), problem.isCutShort && text.cutShort]
    .filter(Boolean)
    .join(' ');
}
