import { useEffect, useState, type ReactNode } from 'react';
import { useMessages, useServices } from '../services.ts';
import { Button } from './Button.tsx';
import fieldStyles from './Field.module.css';

interface Props {
  readonly label: string;
  readonly text: string;
  /** The text can be selected elsewhere on screen, so a failed copy need not show it. */
  readonly isOnScreen?: boolean;
}

export function CopyButton({ label, text, isOnScreen }: Props): ReactNode {
  const { shell } = useMessages();
  const { clipboard } = useServices().platform;
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();
  const copied = attempt?.text === text ? attempt.copied : undefined;

  async function copy(): Promise<void> {
    setAttempt({ text, copied: await clipboard.copy(text) });
  }

  // The next click may copy something else, and then "Copied." would be untrue here.
  useEffect(() => {
    if (!copied) return;
    const forget = (): void => setAttempt(undefined);
    document.addEventListener('click', forget, true);
    return () => document.removeEventListener('click', forget, true);
  }, [copied]);

  return (
    <>
      <Button icon={copied ? 'check' : 'copy'} onClick={() => void copy()}>
        {label}
      </Button>
      <span role="status" className={copied === undefined ? 'visually-hidden' : 'muted'}>
        {copied !== undefined && (copied ? shell.copied : shell.copyFailed)}
      </span>
      {copied === false && !isOnScreen && (
        <textarea
          ref={selectOnArrival}
          className={fieldStyles.control}
          aria-label={label}
          value={text}
          rows={4}
          readOnly
        />
      )}
    </>
  );
}

function selectOnArrival(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}
