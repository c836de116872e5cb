import type { ReactNode } from 'react';
import { useMessages } from '../services.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Pair } from './Layout.tsx';

interface Props {
  /** The words on the button that goes ahead. They are the title too, unless there is one. */
  readonly action: string;
  readonly title?: string;
  /** It is called before `onClose`. */
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks before a step that takes something away. Cancel comes first, and so has the focus. */
export function ConfirmDialog({ action, title, onConfirm, onClose, children }: Props): ReactNode {
  const { shell } = useMessages();

  function confirm(): void {
    onConfirm();
    onClose();
  }

  return (
    <Dialog title={title ?? action} onClose={onClose}>
      {typeof children === 'string' ? <p>{children}</p> : children}
      <Pair>
        <Button onClick={onClose}>{shell.cancel}</Button>
        <Button look="primary" onClick={confirm}>
          {action}
        </Button>
      </Pair>
    </Dialog>
  );
}
