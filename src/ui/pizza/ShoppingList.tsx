import { useRef, useState, type MouseEvent, type ReactNode } from 'react';
import type { FieldId } from '../../domain/pizza/fields.ts';
import type { Figure } from '../../domain/pizza/figures.ts';
import {
  GROCERIES,
  MAX_OWN_LINE_LENGTH,
  MAX_OWN_LINES,
  withBought,
  withoutOwnLine,
  withOwnLine,
  withOwnLineIfNew,
  withOwnLineTicked,
  type Grocery,
  type OwnLineProblem,
  type Plan,
} from '../../domain/pizza/plan.ts';
import { roundDown, roundUp, sum } from '../../domain/pizza/rounding.ts';
import {
  packsLeft,
  shoppingList,
  withGroceryTicked,
  type Purchase,
} from '../../domain/pizza/shopping.ts';
import type { Messages } from '../../i18n/messages.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Field } from '../controls/Field.tsx';
import { InlineForm, Pair } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { ignorePointerBriefly } from '../controls/presses.ts';
import { useMessages } from '../services.ts';
import { Handout } from './Handout.tsx';
import { PizzaField } from './PizzaField.tsx';
import styles from './ShoppingList.module.css';
import { usePlan } from './usePlan.ts';
import { ballsNote, volume, weight, whyBlocked } from './wording.ts';

/** What is at home and the size of a pack, which a row unfolds. */
const ROW_FIELDS: Readonly<Record<Grocery, readonly FieldId[]>> = {
  flour: ['haveFlour', 'flourPack', 'haveDough'],
  yeast: ['haveYeast', 'yeastPack'],
  salt: [],
  sauce: ['haveCans', 'can'],
  cheese: ['haveCheese', 'cheesePack', 'haveCubes'],
};

export function ShoppingList(): ReactNode {
  const words = useMessages();
  const { list: text, fields } = words.pizza;
  const { plan, party, lastAction, edit, undo } = usePlan();
  const purchases = shoppingList(plan, party);
  const groceries = GROCERIES.map((each) => groceryLine(each, purchases[each], plan, words));
  const list = useRef<HTMLUListElement>(null);

  /** For a button that vanishes when pressed: the list takes the focus, and a double tap acts once. */
  function pressOnce({ detail: clicks }: MouseEvent, act: () => void): void {
    if (clicks > 1) return;
    ignorePointerBriefly();
    list.current?.focus({ preventScroll: true });
    act();
  }

  function remove(line: string): void {
    edit((latest) => withoutOwnLine(latest, line), { kind: 'remove-line', text: line });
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
      <p className="muted" data-screen-only>
        {ballsNote(plan, party, words)}
      </p>
      <ul ref={list} className={styles.list} tabIndex={-1} aria-label={fields.list}>
        {groceries.map((line) => (
          <GroceryRow key={line.grocery} {...line} />
        ))}
        {plan.ownLines.map((line) => (
          <li key={line.text}>
            <label>
              <input
                type="checkbox"
                checked={line.ticked}
                onChange={({ target }) =>
                  edit((latest) => withOwnLineTicked(latest, line.text, target.checked))
                }
              />
              <bdi className={styles.item}>{line.text}</bdi>
            </label>
            <IconButton
              icon="trash"
              label={text.remove(line.text)}
              onClick={(event) => pressOnce(event, () => remove(line.text))}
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

function GroceryRow({ grocery, item, toBuy, note, status }: GroceryLine): ReactNode {
  const text = useMessages().pizza.list;
  const { plan, edit } = usePlan();
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <label>
        <input
          type="checkbox"
          checked={status === 'bought'}
          disabled={status === 'cannot-tick'}
          onChange={({ target }) =>
            edit((latest) => withGroceryTicked(latest, grocery, target.checked))
          }
        />
        <span className={styles.item}>
          <span>{item}</span> <b>{toBuy}</b>
        </span>{' '}
        <small className="muted">{note}</small>
      </label>
      <IconButton
        icon={isOpen ? 'up' : 'edit'}
        label={text.change(item)}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <Pair data-screen-only>
          {ROW_FIELDS[grocery].map((id) => (
            <PizzaField key={id} id={id} />
          ))}
          <Button
            aria-disabled={!plan.bought[grocery]}
            onClick={() => edit((latest) => withBought(latest, grocery, []))}
          >
            {text.notBought}
          </Button>
        </Pair>
      )}
    </li>
  );
}

function bullet(ticked: boolean): string {
  return ticked ? '✓' : '-';
}

function NewLineForm(): ReactNode {
  const text = useMessages().pizza.list;
  const { plan, edit } = usePlan();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<OwnLineProblem>();
  const limit = problem === 'too-many' ? MAX_OWN_LINES : MAX_OWN_LINE_LENGTH;

  function add(): void {
    const longer = withOwnLine(plan, typed);
    if (!longer.ok) return setProblem(longer.problem);
    edit((latest) => withOwnLineIfNew(latest, typed));
    setTyped('');
  }

  return (
    <InlineForm onSubmit={add}>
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
    </InlineForm>
  );
}

interface GroceryLine {
  readonly grocery: Grocery;
  readonly item: string;
  readonly toBuy: string;
  readonly note: string;
  readonly status: 'cannot-tick' | 'to-buy' | 'bought';
}

/** A line in words, for screen, paper and clipboard alike. A blocked line stays, and says why. */
function groceryLine(
  grocery: Grocery,
  purchase: Figure<Purchase>,
  plan: Plan,
  words: Messages,
): GroceryLine {
  const text = words.pizza.list;
  const line = { grocery, item: text.groceries[grocery] };
  if (!purchase.ok) {
    const note = whyBlocked(purchase.problem, words);
    return { ...line, note, toBuy: '?', status: 'cannot-tick' };
  }

  const { needed, atHand, packs, packSize } = purchase.value;
  const ticks = plan.bought[grocery] ?? [];
  const bought = sum(ticks);
  const left = packsLeft(purchase.value, ticks);
  const measure = (metric: number): string =>
    (grocery === 'sauce' ? volume : weight)(metric, plan.units, words);
  // What was bought in packs of another size is given as the amount that it is.
  const inPacks = (count: number): string =>
    grocery === 'salt' || roundUp(count) !== roundDown(count)
      ? measure(count * packSize)
      : text.packs[grocery](count, measure(packSize));
  const note = [
    grocery !== 'salt' && text.needed(measure(needed)),
    atHand > 0 && text.atHand(measure(atHand)),
    bought > 0 && left > 0 && text.bought(measure(bought)),
  ]
    .filter(Boolean)
    .join(' · ');

  if (packs === 0) return { ...line, note, toBuy: text.nothingToBuy, status: 'cannot-tick' };
  if (left === 0) return { ...line, note, toBuy: inPacks(bought / packSize), status: 'bought' };
  const toBuy = bought > 0 ? text.more(inPacks(left)) : inPacks(left);
  return { ...line, note, toBuy, status: 'to-buy' };
}
