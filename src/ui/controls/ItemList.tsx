import type { ReactNode } from 'react';
import styles from './ItemList.module.css';

export function ItemList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul className={styles.list} aria-label={label}>
      {children}
    </ul>
  );
}

interface ItemProps {
  readonly title: ReactNode;
  readonly note?: ReactNode;
  /** Its buttons. */
  readonly children?: ReactNode;
}

export function Item({ title, note, children }: ItemProps): ReactNode {
  return (
    <li className={styles.item}>
      <div className={styles.text}>
        <p>{title}</p>
        {note && <p className="muted">{note}</p>}
      </div>
      {children && <div className={styles.buttons}>{children}</div>}
    </li>
  );
}
