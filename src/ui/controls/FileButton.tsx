import { use, type ReactNode } from 'react';
import styles from './Button.module.css';
import { Disabled } from './presses.ts';
import { Icon, type IconName } from './Icon.tsx';

interface Props {
  readonly label: string;
  readonly accept: string;
  readonly icon?: IconName;
  readonly onPick: (file: File) => void;
}

export function FileButton({ label, accept, icon = 'upload', onPick }: Props): ReactNode {
  return (
    <label className={styles.plain}>
      <Icon name={icon} />
      {label}
      <input
        type="file"
        accept={accept}
        disabled={use(Disabled)}
        className="visually-hidden"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onPick(file);
          // Otherwise picking the same file again, once it is mended, would do nothing.
          target.value = '';
        }}
      />
    </label>
  );
}
