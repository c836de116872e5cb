import { useState, type ReactNode } from 'react';
import { useMessages, useServices } from '../services.ts';
import { Button } from './Button.tsx';

export function CopyButton({ label, text }: { label: string; text: string }): ReactNode {
  const { shell } = useMessages();
  const { sharing } = useServices().platform;
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();
  const copied = attempt?.text === text ? attempt.copied : undefined;

  async function copy(): Promise<void> {
    setAttempt({ text, copied: await sharing.copy(text) });
  }

  return (
    <>
      <Button icon={copied ? 'check' : 'copy'} onClick={() => void copy()}>
        {label}
      </Button>
      <span role="status" className={copied === undefined ? 'visually-hidden' : 'muted'}>
        {copied !== undefined && (copied ? shell.copied : shell.copyFailed)}
      </span>
    </>
  );
}
