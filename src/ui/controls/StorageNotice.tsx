import { useState, type ReactNode } from 'react';
import type { StorageProblem } from '../../domain/storageProblem.ts';
import { useMessages, useServices } from '../services.ts';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';
import { ReloadButton } from './ReloadButton.tsx';

interface Props {
  readonly problem: StorageProblem;
  /** Which data it concerns, where the place on screen does not say. */
  readonly subject?: string | undefined;
  /** The stored data as it is. The whole database by default. */
  readonly rawText?: () => string;
  readonly onDiscard?: () => void;
}

/** Says why storage failed. Data that cannot be used can be discarded only after a download. */
export function StorageNotice({ problem, subject, rawText, onDiscard }: Props): ReactNode {
  const { shell } = useMessages();
  const { files, database } = useServices().platform;
  const [status, setStatus] = useState<'downloaded' | 'failed'>();

  async function download(): Promise<void> {
    const text = rawText ? rawText() : JSON.stringify(await database.dump());
    files.download('arcade-night-rescued.json', text);
    setStatus('downloaded');
  }

  const rescue = (problem === 'unreadable' || problem === 'newer') && (
    <>
      {problem === 'newer' && <ReloadButton />}
      <Button icon="download" onClick={() => void download().catch(() => setStatus('failed'))}>
        {shell.downloadData}
      </Button>
      {status === 'downloaded' && problem === 'unreadable' && onDiscard && (
        <Button icon="trash" onClick={onDiscard}>
          {shell.discardData}
        </Button>
      )}
    </>
  );

  return (
    <Notice tone="bad" actions={rescue}>
      {subject && <strong>{subject}: </strong>}
      {shell.storageProblems[status === 'failed' ? 'failed' : problem]}
    </Notice>
  );
}
