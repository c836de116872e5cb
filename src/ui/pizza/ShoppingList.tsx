import { useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { derive } from '../../domain/pizza/figures.ts';
import type { Party } from '../../domain/pizza/party.ts';
import {
  GROCERIES,
  MAX_OWN_LINE_LENGTH,
  MAX_OWN_LINES,
  type Grocery,
  type OwnLineProblem,
  type Plan,
} from '../../domain/pizza/plan.ts';
import { sum } from '../../domain/pizza/rounding.ts';
import { packsLeft, pizzasCoveredByCubes, shoppingList } from '../../domain/pizza/shopping.ts';
import type { Messages } from '../../i18n/messages.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Field } from '../controls/Field.tsx';
import { Form } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ignorePointerBriefly } from '../controls/presses.ts';
import { useMessages } from '../services.ts';
import { Handout } from './Handout.tsx';
import styles from './ShoppingList.module.css';
import { usePlan } from './usePlan.ts';
import { volume, weight, whyBlocked } from './wording.ts';

export function ShoppingList(): ReactNode {
  const words = useMessages();
  const { list: text, fields } = words.pizza;
  const { plan, party, lastAction, tickGrocery, forgetBought, tickLine, removeLine, undo } =
    usePlan();
  const groceries = groceryLines(plan, party, words);
  const list = useRef<HTMLUListElement>(null);

  /** For a button that vanishes when pressed: the list takes the focus, and a double tap acts once. */
  function pressOnce({ detail: clicks }: MouseEvent, act: () => void): void {
    if (clicks > 1) return;
    ignorePointerBriefly();
    list.current?.focus({ preventScroll: true });
    act();
  }

  return (
    <Handout
      title={party.pizzas.ok ? text.heading(party.pizzas.value) : fields.list}
      copyLabel={text.copy}
      lines={[
        ...groceries.map(
          ({ status, item, toBuy, note }) =>
            `${bullet(status === 'bought')} ${item}: ${toBuy}${note && ` (${note})`}`,
        ),
        ...plan.ownLines.map((line) => `${bullet(line.ticked)} ${line.text}`),
      ]}
    >
      <ul ref={list} className={styles.list} tabIndex={-1} aria-label={fields.list}>
        {groceries.map(({ grocery, item, toBuy, note, status }) => (
          <li key={grocery}>
            <label>
              <input
                type="checkbox"
                checked={status === 'bought'}
                disabled={status === 'cannot-tick'}
                onChange={({ target }) => tickGrocery(grocery, target.checked)}
              />
              <span className={styles.item}>
                <span>{item}</span> <b>{toBuy}</b>
              </span>{' '}
              <small className="muted">{note}</small>
            </label>
            {status === 'partly-bought' && (
              <IconButton
                icon="undo"
                label={text.notBought(item)}
                onClick={(event) => pressOnce(event, () => forgetBought(grocery))}
              />
            )}
          </li>
        ))}
        {plan.ownLines.map((line) => (
          <li key={line.text}>
            <label>
              <input
                type="checkbox"
                checked={line.ticked}
                onChange={({ target }) => tickLine(line.text, target.checked)}
              />
              <bdi className={styles.item}>{line.text}</bdi>
            </label>
            <IconButton
              icon="trash"
              label={text.remove(line.text)}
              onClick={(event) => pressOnce(event, () => removeLine(line.text))}
            />
          </li>
        ))}
      </ul>
      {lastAction?.kind === 'remove-line' && (
        <div data-screen-only>
          <Notice
            tone="good"
            actions={
              <Button icon="undo" onClick={(event) => pressOnce(event, undo)}>
                {words.pizza.plan.undo}
              </Button>
            }
          >
            {text.removed(lastAction.text)}
          </Notice>
        </div>
      )}
      <NewLineForm />
    </Handout>
  );
}

function bullet(ticked: boolean): string {
  return ticked ? '✓' : '-';
}

function NewLineForm(): ReactNode {
  const text = useMessages().pizza.list;
  const { addLine } = usePlan();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<OwnLineProblem>();
  const limit = problem === 'too-many' ? MAX_OWN_LINES : MAX_OWN_LINE_LENGTH;

  function add(): void {
    const refusal = addLine(typed);
    setProblem(refusal);
    if (!refusal) setTyped('');
  }

  return (
    <Form className={styles.newLine} onSubmit={add}>
      <Field
        label={text.newLine}
        placeholder={text.newLineExample}
        value={typed}
        problem={problem && text.lineProblems[problem](limit)}
        onChange={({ target }) => {
          setTyped(target.value);
          setProblem(undefined);
        }}
      />
      {/* The new line's Remove button arrives about where this one was. */}
      <Button
        type="submit"
        icon="plus"
        onClick={({ detail }) => detail > 0 && ignorePointerBriefly()}
      >
        {text.add}
      </Button>
    </Form>
  );
}

interface GroceryLine {
  readonly grocery: Grocery;
  readonly item: string;
  readonly toBuy: string;
  readonly note: string;
  /** `partly-bought` was ticked off, but the party has grown since. */
  readonly status: 'cannot-tick' | 'to-buy' | 'partly-bought' | 'bought';
}

/** The list in words, for screen, paper and clipboard alike. A blocked line stays, and says why. */
function groceryLines(plan: Plan, party: Party, words: Messages): GroceryLine[] {
  const text = words.pizza.list;
  const list = shoppingList(plan, party);
  const covered = derive([pizzasCoveredByCubes(plan, party), party.pizzas], (some, all) =>
    Math.floor(Math.min(some, all)),
  );

  return GROCERIES.map((grocery) => {
    const item = text.groceries[grocery];
    const purchase = list[grocery];
    if (!purchase.ok) {
      const note = whyBlocked(purchase.problem, words);
      return { grocery, item, toBuy: '?', note, status: 'cannot-tick' };
    }

    const { needed, atHand, packs, packSize } = purchase.value;
    const ticks = plan.bought[grocery] ?? [];
    const left = packsLeft(purchase.value, ticks);
    const status = statusOf(packs, left, ticks.length > 0);
    const measure = (metric: number): string =>
      (grocery === 'sauce' ? volume : weight)(metric, plan.units, words);
    const inPacks = (count: number): string =>
      grocery === 'salt' ? measure(count) : text.packs[grocery](count, measure(packSize));
    const toBuy = {
      'cannot-tick': text.nothingToBuy,
      'to-buy': inPacks(packs),
      'partly-bought': text.more(inPacks(left)),
      bought: inPacks(packs),
    }[status];
    const notes = [
      grocery !== 'salt' && text.needed(measure(needed)),
      atHand > 0 && text.atHand(measure(atHand)),
      status === 'partly-bought' && text.bought(measure(sum(ticks))),
      grocery === 'cheese' && covered.ok && covered.value > 0 && text.otherCheese(covered.value),
    ];
    return { grocery, item, toBuy, note: notes.filter(Boolean).join(' · '), status };
  });
}

function statusOf(packs: number, left: number, wasTicked: boolean): GroceryLine['status'] {
  if (packs === 0) return 'cannot-tick';
  if (left === 0) return 'bought';
  return wasTicked ? 'partly-bought' : 'to-buy';
}
