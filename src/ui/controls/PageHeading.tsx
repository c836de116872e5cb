import type { ReactNode } from 'react';
import { LinkButton } from './Button.tsx';
import { focusIfLost } from './focus.ts';
import { useMessages } from '../services.ts';
import styles from './PageHeading.module.css';

interface Props {
  readonly title: string;
  /** The address of the board that the page belongs to. */
  readonly back?: string;
  readonly children?: ReactNode;
}

export function PageHeading({ title, back, children }: Props): ReactNode {
  const { scores: text } = useMessages('scores');
  return (
    <div className={styles.heading}>
      <h1 ref={focusIfLost} tabIndex={-1}>
        <bdi>{title}</bdi>
      </h1>
      <div>
        {back && (
          <LinkButton icon="back" href={back} title={text.backToBoard}>
            <WideOnly>{text.backToBoard}</WideOnly>
          </LinkButton>
        )}
        {children}
      </div>
    </div>
  );
}

/** A button's words, which only a screen reader gets where the screen is narrow. */
export function WideOnly({ children }: { children: string }): ReactNode {
  return <span className={styles.wideOnly}>{children}</span>;
}
