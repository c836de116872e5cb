import { useState, type ReactNode } from 'react';
import { useMessages } from '../services.ts';
import { Button } from './Button.tsx';
import styles from './Findings.module.css';

const AT_A_TIME = 100;

interface Props<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly describe: (item: Item) => string;
}

/** Lists what was left out of a pasted text, or noticed in it. However long the list, all of it can be reached. */
export function Findings<Item>({ title, items, describe }: Props<Item>): ReactNode {
  const { shell } = useMessages();
  const [shown, setShown] = useState(AT_A_TIME);
  if (items.length === 0) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must scroll it
    <section className={styles.findings} aria-label={title} tabIndex={0}>
      <h3>{title}</h3>
      <ul>
        {items.slice(0, shown).map((item, place) => (
          <li key={place}>{describe(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>{shell.showMore}</Button>
      )}
    </section>
  );
}
