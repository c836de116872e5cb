import type { ComponentProps, ReactNode } from 'react';
import { Button, LinkButton } from './Button.tsx';
import styles from './Tool.module.css';

type Props<Plain extends typeof Button | typeof LinkButton> = ComponentProps<Plain> & {
  readonly label: string;
};

/** A button that shrinks to its icon on a narrow screen, where only a screen reader gets its label. */
export function ToolButton({ label, ...button }: Props<typeof Button>): ReactNode {
  return (
    <Button title={label} {...button}>
      <span className={styles.label}>{label}</span>
    </Button>
  );
}

export function ToolLink({ label, ...link }: Props<typeof LinkButton>): ReactNode {
  return (
    <LinkButton title={label} {...link}>
      <span className={styles.label}>{label}</span>
    </LinkButton>
  );
}
