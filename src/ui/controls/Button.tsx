import { use, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import styles from './Button.module.css';
import { Disabled } from './disabled.ts';
import { Icon, type IconName } from './Icon.tsx';

interface Look {
  /** `hero` is the one big button of a screen. */
  readonly look?: 'plain' | 'primary' | 'hero' | 'quiet';
  readonly icon?: IconName;
}

type ButtonProps = ComponentProps<'button'>;

export function Button({ look = 'plain', icon, children, ...rest }: Look & ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={styles[look]}
      disabled={use(Disabled)}
      onKeyDown={ignoreHeldEnter}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  icon,
  label,
  ...rest
}: { icon: IconName; label: string } & ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={styles.icon}
      aria-label={label}
      title={label}
      disabled={use(Disabled)}
      onKeyDown={ignoreHeldEnter}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

export function LinkButton({
  look = 'plain',
  icon,
  children,
  ...rest
}: Look & ComponentProps<'a'>): ReactNode {
  return (
    <a className={styles[look]} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

/** A held Enter would click thirty times a second. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}
