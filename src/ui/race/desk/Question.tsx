import type { ReactNode } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Pair } from '../../controls/Layout.tsx';
import { useMessages } from '../../services.ts';

interface Props {
  /** The dialog's title, which is also on the button that goes ahead. */
  readonly action: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks before a step that takes something away. Cancel comes first, and so has the focus. */
export function Question({ action, onConfirm, onClose, children }: Props): ReactNode {
  const { shell } = useMessages();

  function confirm(): void {
    onConfirm();
    onClose();
  }

  return (
    <Dialog title={action} onClose={onClose}>
      <p>{children}</p>
      <Pair>
        <Button onClick={onClose}>{shell.cancel}</Button>
        <Button look="primary" onClick={confirm}>
          {action}
        </Button>
      </Pair>
    </Dialog>
  );
}
