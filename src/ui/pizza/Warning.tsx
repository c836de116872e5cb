import type { ReactNode } from 'react';
import { Icon } from '../controls/Icon.tsx';
import styles from './Warning.module.css';

/** One line of bad news. Put it inside a status, which speaks it. */
export function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={styles.warning}>
      <Icon name="alert" />
      {children}
    </p>
  );
}
