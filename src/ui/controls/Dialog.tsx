import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useMessages } from '../services.ts';
import { IconButton } from './Button.tsx';
import styles from './Dialog.module.css';
import { Disabled, ignorePointerBriefly } from './presses.ts';
import { Stack } from './Layout.tsx';

interface Props {
  readonly title: string;
  /** Takes most of a laptop's screen, for a table. */
  readonly wide?: boolean;
  /** When this changes, the dialog has new contents, whose first control takes the focus. */
  readonly step?: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

const FIRST_CONTROL = ':is(input, textarea, select, button):enabled';

/** Open for as long as it is rendered. The browser traps the focus and hands it back. */
export function Dialog({ title, wide, step, onClose, children }: Props): ReactNode {
  const { shell } = useMessages();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    // Escape closes a dialog even in a step that cannot be left, so each step opens it if need be.
    if (dialog?.open) dialog.querySelector<HTMLElement>(FIRST_CONTROL)?.focus();
    else dialog?.showModal();
    ignorePointerBriefly();
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- a new step brings new contents
  }, [step]);

  useLayoutEffect(() => {
    const dialog = ref.current;
    return () => {
      dialog?.close();
      ignorePointerBriefly();
    };
  }, []);

  return (
    <Disabled value={false}>
      <dialog
        ref={ref}
        className={styles.dialog}
        data-wide={wide}
        aria-labelledby={titleId}
        // React also passes on the event of a dialog inside this one.
        onCancel={({ target }) => target === ref.current && onClose()}
      >
        <h2 id={titleId}>{title}</h2>
        <Stack>{children}</Stack>
        {/* Close comes last, so that the focus starts on the dialog's own first control. */}
        <div className={styles.close}>
          <IconButton icon="close" label={shell.close} onClick={onClose} />
        </div>
      </dialog>
    </Disabled>
  );
}
