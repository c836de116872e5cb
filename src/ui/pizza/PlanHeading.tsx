import { useRef, useState, type ReactNode } from 'react';
import { readIsoDate } from '../../domain/calendar.ts';
import { otherPlans, type LinkProblem } from '../../domain/pizza/recentPlans.ts';
import type { Messages } from '../../i18n/messages.ts';
import { Button, IconButton, LinkButton } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Item, ItemList } from '../controls/ItemList.tsx';
import { Stack } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ignorePointerBriefly } from '../controls/presses.ts';
import { ADDRESSES } from '../routes.ts';
import { useMessages } from '../services.ts';
import styles from './Pizza.module.css';
import { usePlan } from './usePlan.ts';
import { describeParty, fieldNames } from './wording.ts';

/** The title, the way to other plans, and what there is to say about this one. */
export function PlanHeading(): ReactNode {
  const words = useMessages();
  const text = words.pizza.plan;
  const { isOwn, linkProblem, lastAction, startOver, keep, undo } = usePlan();
  const [isChoosing, setChoosing] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  /** These controls vanish when pressed, so the focus must move on, and a double tap must hit nothing. */
  function vanish(act?: () => void): void {
    ignorePointerBriefly();
    heading.current?.focus();
    act?.();
  }

  const linkActions = (
    <>
      <Button look="primary" onClick={() => vanish(keep)}>
        {text.keep}
      </Button>
      <LinkButton href={ADDRESSES.pizza} onClick={() => vanish()}>
        {text.backToOwn}
      </LinkButton>
    </>
  );
  const undoButton = (
    <Button icon="undo" onClick={() => vanish(undo)}>
      {text.undo}
    </Button>
  );

  return (
    <Stack data-screen-only>
      <div className={styles.line}>
        <h1 ref={heading} tabIndex={-1}>
          {words.shell.titles.pizza}
        </h1>
        <IconButton icon="history" label={text.recent} onClick={() => setChoosing(true)} />
        <Button onClick={startOver}>{text.startOver}</Button>
      </div>
      {linkProblem && <Notice tone="bad">{explain(linkProblem, words)}</Notice>}
      {!isOwn && (
        <Notice tone="info" actions={linkActions}>
          {text.fromLink}
        </Notice>
      )}
      {lastAction && lastAction.kind !== 'remove-line' && (
        <Notice tone="good" actions={undoButton}>
          {text.replaced[lastAction.kind]} {text.earlierAreKept}
        </Notice>
      )}
      {isChoosing && <RecentPlans onClose={() => setChoosing(false)} />}
    </Stack>
  );
}

function RecentPlans({ onClose }: { onClose: () => void }): ReactNode {
  const words = useMessages();
  const text = words.pizza.plan;
  const state = usePlan();
  const others = otherPlans(state);
  return (
    <Dialog title={text.recent} onClose={onClose}>
      <p className="muted">{others.length > 0 ? text.recentNote : text.noRecent}</p>
      <ItemList label={text.recent}>
        {others.map((other, at) => {
          const name = describeParty(other.plan, words) || text.unnamed;
          const day = readIsoDate(other.plan.eatingOn);
          const note = [day && words.format.day(day), !other.isOwn && text.fromFriend];
          return (
            <Item key={at} title={name} note={note.filter(Boolean).join(' · ')}>
              <Button
                aria-label={`${text.open}: ${name}`}
                onClick={() => {
                  state.open(other);
                  onClose();
                }}
              >
                {text.open}
              </Button>
            </Item>
          );
        })}
      </ItemList>
    </Dialog>
  );
}

function explain(problem: LinkProblem, words: Messages): string {
  const text = words.pizza.link;
  if (problem.kind !== 'damaged') return text[problem.kind];
  const names = fieldNames(problem.unreadable, words);
  return [names && text.unreadable(names), problem.isCutShort && text.cutShort]
    .filter(Boolean)
    .join(' ');
}
