import type { ReactNode } from 'react';
import { useMessages } from '../services.ts';
import styles from './Loading.module.css';

export function Loading(): ReactNode {
  return (
    <p role="status" className={styles.loading}>
      {useMessages().shell.loading}
    </p>
  );
}

/** Without `done`, a share from 0 to 1, the bar only shows that work goes on. */
export function Progress({ label, done }: { label: string; done?: number }): ReactNode {
  return (
    <label className={styles.progress}>
      {label}
      <progress value={done} />
    </label>
  );
}
