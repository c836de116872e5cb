import { use, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { Disabled, ignorePointerBriefly } from './presses.ts';
import styles from './Button.module.css';
import { Icon, type IconName } from './Icon.tsx';

interface Look {
  /** `hero` is the one big button of a screen. */
  readonly look?: 'plain' | 'primary' | 'hero' | 'quiet';
  readonly icon?: IconName;
}

interface ButtonProps extends ComponentProps<'button'> {
  /** For a button that a press changes or replaces, so that a double tap cannot hit what comes next. */
  readonly changesOnPress?: boolean;
}

export function Button(props: Look & ButtonProps): ReactNode {
  const { look = 'plain', icon, changesOnPress, children, ...rest } = props;
  return (
    <button
      type="button"
      className={styles[look]}
      disabled={use(Disabled)}
      onKeyDown={ignoreHeldEnter}
      onClickCapture={changesOnPress ? ignorePointerBriefly : undefined}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...rest
}: { icon: IconName; label: string } & ButtonProps): ReactNode {
  return <Button className={styles.icon} aria-label={label} title={label} {...rest} />;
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
