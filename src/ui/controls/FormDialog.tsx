import type { ReactNode } from 'react';
import type { HallProblem } from '../../ledger/outcome.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { HallNotice } from './HallNotice.tsx';
import { Form } from './Layout.tsx';

interface Props {
  readonly title: string;
  /** The words on the button that sends the form. */
  readonly action: string;
  readonly problem: HallProblem | undefined;
  readonly onSubmit: () => Promise<void>;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A dialog whose fields make one change to the hall. */
export function FormDialog({ action, problem, onSubmit, children, ...dialog }: Props): ReactNode {
  return (
    <Dialog {...dialog}>
      <Form onSubmit={() => void onSubmit()}>
        {children}
        {problem && <HallNotice problem={problem} />}
        <Button type="submit" look="primary">
          {action}
        </Button>
      </Form>
    </Dialog>
  );
}
