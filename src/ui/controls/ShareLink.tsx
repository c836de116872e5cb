import type { ReactNode } from 'react';
import { fullLink } from '../routes.ts';
import { useMessages, useServices } from '../services.ts';
import { Button } from './Button.tsx';
import { CopyButton } from './CopyButton.tsx';
import { Field } from './Field.tsx';
import { Row } from './Layout.tsx';

interface Props {
  readonly label: string;
  readonly hash: string;
  /** More buttons. */
  readonly children?: ReactNode;
}

export function ShareLink({ label, hash, children }: Props): ReactNode {
  const { shell } = useMessages();
  const { share } = useServices().platform.clipboard;
  const link = fullLink(hash);
  return (
    <>
      <Field label={label} value={link} readOnly onFocus={({ target }) => target.select()} />
      <Row>
        {children}
        {share && (
          <Button icon="share" onClick={() => share({ url: link })}>
            {shell.share}
          </Button>
        )}
        <CopyButton label={shell.copy} text={link} isOnScreen />
      </Row>
    </>
  );
}
