import type { CSSProperties, ReactNode } from 'react';
import { focusIfLost } from './focus.ts';
import { useMessages } from '../services.ts';
import { ToolLink } from './Tool.tsx';
import styles from './PageHeading.module.css';

interface Props {
  readonly title: string;
  /** The address of the board that the page belongs to. */
  readonly back?: string;
  /** Sets the title on a lit sign, in this colour of a machine. */
  readonly lit?: CSSProperties;
  readonly children?: ReactNode;
}

export function PageHeading({ title, back, lit, children }: Props): ReactNode {
  const { scores: text } = useMessages();
  return (
    <div className={lit ? `always-dark ${styles.sign}` : styles.heading} style={lit}>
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
