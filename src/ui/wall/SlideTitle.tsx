import type { ReactNode } from 'react';
import { lengthOf } from '../controls/lengthOf.ts';
import styles from './WallDisplay.module.css';

interface Props {
  /** The line above the title. */
  readonly kind: string;
  readonly title: string;
  /** The line below the title. */
  readonly children: ReactNode;
}

export function SlideTitle({ kind, title, children }: Props): ReactNode {
  return (
    <div className={styles.title}>
      <p>{kind}</p>
      <h2 style={lengthOf(title)}>
        <bdi>{title}</bdi>
      </h2>
      <p>{children}</p>
    </div>
  );
}
