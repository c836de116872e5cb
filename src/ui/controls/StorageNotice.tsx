import { useState, type ReactNode } from 'react';
import type { StorageProblem } from '../../state/storage/storageProblem.ts';
import { useMessages, useServices } from '../services.ts';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';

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
  const [downloaded, setDownloaded] = useState(false);

  async function download(): Promise<void> {
    const text = rawText ? rawText() : JSON.stringify(await database.dump());
    files.download('arcade-night-rescued.json', 'application/json', text);
    setDownloaded(true);
  }

  const rescue = (problem === 'unreadable' || problem === 'newer') && (
    <>
      <Button icon="download" onClick={() => void download()}>
        {shell.downloadData}
      </Button>
      {downloaded && problem === 'unreadable' && onDiscard && (
        <Button icon="trash" onClick={onDiscard}>
          {shell.discardData}
        </Button>
      )}
    </>
  );

  return (
    <Notice tone="bad" actions={rescue}>
      {subject && <strong>{subject}: </strong>}
      {shell.storageProblems[problem]}
    </Notice>
  );
}
