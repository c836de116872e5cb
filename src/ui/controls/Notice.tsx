import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import styles from './Notice.module.css';

const ICONS = { info: 'info', good: 'check', bad: 'alert' } as const;

interface Props {
  readonly tone: keyof typeof ICONS;
  readonly children: ReactNode;
  readonly actions?: ReactNode;
}

export function Notice({ tone, children, actions }: Props): ReactNode {
  return (
    <div className={styles[tone]} role={tone === 'bad' ? 'alert' : 'status'}>
      <p>
        <Icon name={ICONS[tone]} />
        <span>{children}</span>
      </p>
      {actions}
    </div>
  );
}
