import { useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { LONGEST_OWN_LINE, MOST_OWN_LINES, type OwnLineProblem } from '../../domain/pizza/plan.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Field } from '../controls/Field.tsx';
import { ignorePointerBriefly } from '../controls/ignorePointerBriefly.ts';
import { Form } from '../controls/Layout.tsx';
import { Notice } from '../controls/Notice.tsx';
import { useMessages } from '../services.ts';
import { groceryLines } from './groceryLines.ts';
import { Handout } from './Handout.tsx';
import styles from './ShoppingList.module.css';
import { usePlan } from './usePlan.ts';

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
  const limit = problem === 'too-many' ? MOST_OWN_LINES : LONGEST_OWN_LINE;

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
