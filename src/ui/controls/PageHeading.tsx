import type { ReactNode } from 'react';
import { focusIfLost } from './focus.ts';
import { useMessages } from '../services.ts';
import { ToolLink } from './Tool.tsx';
import styles from './PageHeading.module.css';

interface Props {
  readonly title: string;
  /** The address of the board that the page belongs to. */
  readonly back?: string;
  readonly children?: ReactNode;
}

export function PageHeading({ title, back, children }: Props): ReactNode {
  const { scores: text } = useMessages();
  return (
    <div className={styles.heading}>
      <h1 ref={focusIfLost} tabIndex={-1}>
        <bdi>{title}</bdi>
      </h1>
      <div>
        {back && <ToolLink icon="back" href={back} label={text.backToBoard} />}
        {children}
      </div>
    </div>
  );
}
