import type { ReactNode } from 'react';
import { Button } from '../../controls/Button.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { useMessages, useServices } from '../../services.ts';

/** Uses the system's share sheet where there is one, and the clipboard elsewhere. */
export function ShareResult({ lines }: { lines: readonly string[] }): ReactNode {
  const { gameOver: text } = useMessages();
  const { share } = useServices().platform.clipboard;
  const message = lines.join('\n');
  if (!share) return <CopyButton label={text.shareResult} text={message} />;
  return (
    <Button icon="share" onClick={() => share({ text: message })}>
      {text.shareResult}
    </Button>
  );
}
