import type { ReactNode } from 'react';
import styles from './AmountList.module.css';

export type Amounts<Amount = string> = readonly (readonly [name: string, amount: Amount])[];

/** Names on the left and their amounts on the right, as in a recipe or on a bill. */
export function AmountList({ amounts }: { amounts: Amounts<ReactNode> }): ReactNode {
  return (
    <dl className={styles.amounts}>
      {amounts.map(([name, amount], place) => (
        <div key={place}>
          <dt>{name}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  );
}
